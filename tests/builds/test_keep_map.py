"""`keep_map` as an input of the build."""

import json
import os

import numpy as np


def places(project):
    return {clip: list(each["faithful_map"].values()) for clip, each in project.movements.items()}


def test_a_kept_map_is_followed_and_a_change_to_it_is_noticed(demo, tmp_path):
    project, earlier, kept = demo.copy(tmp_path), demo.embedding, tmp_path / "map.json"
    for movement in earlier["movements"]:
        movement["faithful_map"]["x"] = 1 - movement["faithful_map"]["x"]
    kept.write_text(json.dumps(earlier))
    assert not {"features", "dtw", "linkage"} & project.build(keep_map="map.json").jobs.keys()
    moves = [
        np.hypot(1 - x - places(project)[clip][0], y - places(project)[clip][1])
        for clip, (x, y) in places(demo).items()
    ]
    assert np.median(moves) < 0.03

    times = kept.stat().st_atime_ns, kept.stat().st_mtime_ns
    kept.write_text(json.dumps(demo.embedding))
    os.utime(kept, ns=times)
    assert "umap" in project.planned(keep_map="map.json")
    assert "copy it" in project.fail("-n", keep_map="results/embedding.json").output
    assert "`keep_map`: gone.json: No such file" in project.fail("-n", keep_map="gone.json").output
