"""`Atlas`, fitted in memory and opened from a build."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from numpy.testing import assert_allclose

from motion_atlas import Atlas, AtlasError, Clip, Model, read_clip
from motion_atlas.cli import query
from motion_atlas.clip import repose, sample_clip
from motion_atlas.motion import rotations
from motion_atlas.motion.kinematics import Transforms
from motions import demo_animation, demo_glb


def with_left_arm_altered(clip, start, end):
    rotation, during = clip.local_rotation_xyzw.copy(), (clip.time_seconds >= start) & (clip.time_seconds <= end)
    shoulder = clip.landmarks["left_shoulder"]
    turn = rotations.from_rotation_vector(np.array([0.9, 0, 0.9]))
    rotation[during, shoulder] = rotations.multiply(rotation[during, shoulder], turn)
    return repose(clip, Transforms(clip.local_translation, rotation, clip.local_scale))


def test_fitting_in_memory_gives_what_the_workflow_gave(demo):
    opened = Atlas.open(demo.folder)
    fitted = Atlas.fit(demo.results / "demo" / "clips", labels=demo.results / "demo" / "labels.csv")
    assert fitted.ids == opened.ids and fitted.labels.equals(opened.labels) and fitted.audit.equals(opened.audit)
    assert_allclose(fitted.distances, opened.distances, atol=1e-4)
    assert_allclose(fitted.tree.linkage, opened.tree.linkage, atol=1e-4)
    assert fitted.tree.clades.support.tolist() == opened.tree.clades.support.tolist()
    assert_allclose(fitted.maps["faithful"], opened.maps["faithful"], atol=1e-5)
    assert_allclose(fitted.embedding, opened.embedding, atol=1e-5)


def test_a_distance_needs_no_umap_and_the_command_no_pandas(demo):
    program = """
import sys
from pathlib import Path
from motion_atlas import Atlas, read_clip
from motion_atlas.cli.query import compare
compare(Path(), "results/demo/clips/1.glb", "2", None, False)
assert not {"pandas", "tslearn", "sklearn", "matplotlib"} & set(sys.modules)
Atlas.fit({n: read_clip(f"results/demo/clips/{n}.glb") for n in (1, 2)}, dtw_engine="simd").distances
assert "umap" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], cwd=demo.folder, check=True)


@pytest.mark.parametrize("settings", [{}, {"preset": "dynamic", "mirror_invariant": True}, {"compare": "landmarks"}])
def test_an_id_a_file_and_a_clip_get_the_same_answer(tmp_path, settings):
    for number in range(1, 8):
        (tmp_path / f"{number}.glb").write_bytes(demo_glb(number))
    atlas = Atlas.fit(tmp_path, dtw_engine="simd", **settings)
    by_id, path = atlas.neighbors("01", n=3), tmp_path / "1.glb"
    assert by_id.id[0] == 7 and by_id.distance.tolist() == atlas.distances.loc[1, by_id.id].tolist()
    for query_ in (path, str(path), read_clip(path)):
        found = atlas.neighbors(query_, n=4)
        assert found.id.tolist() == [1, *by_id.id]
        assert_allclose(found.distance, [0, *by_id.distance], atol=1e-4)
    assert atlas.compare(path, 1).same_motion and atlas.compare(path, 7).distance == pytest.approx(
        by_id.distance[0], abs=1e-4
    )
    atlas.model.save(str(tmp_path / "model"))
    loaded = Model.load(tmp_path / "model")
    assert loaded.distances(*(loaded.features(atlas.clip(n)) for n in (1, 7))) == pytest.approx(
        by_id.distance[0], abs=1e-4
    )


def test_a_take_on_another_rig_is_compared_on_the_common_body(demo):
    names = [name.replace("Chest", "Spine1") for name in demo_animation(9).joint_names]
    found = Atlas.open(demo.folder).neighbors(sample_clip(replace(demo_animation(9), joint_names=names)))
    assert found.id[0] == 9 and found.attrs["on_common_body"]


def test_the_commands_answer_in_words_json_and_a_picture(demo, tmp_path, capsys):
    before = demo.snapshot("results", "web/data")
    query.neighbors(demo.folder, str(demo.results / "demo" / "clips" / "2.glb"), 2, as_json=True)
    assert json.loads(capsys.readouterr().out)[0] == {
        "id": 2,
        "names": ["Gentle march"],
        "verified": True,
        "distance": pytest.approx(0, abs=1e-4),
    }
    query.compare(demo.folder, "1", "2", tmp_path / "plot.svg", as_json=False)
    assert "1 and 2 differ most in the" in capsys.readouterr().out and (tmp_path / "plot.svg").stat().st_size > 10_000
    query.compare(demo.folder, "1", "1", None, as_json=True)
    assert json.loads(capsys.readouterr().out)["sentence"] == "1 and 1 are the same motion."
    assert demo.snapshot("results", "web/data") == before


def test_results_from_two_builds_are_refused(demo, tmp_path):
    shutil.copytree(demo.results, tmp_path / "results")
    atlas = Atlas.open(tmp_path)
    atlas.clip(2).save(str(tmp_path / "results" / "timeseries" / "01.npz"))
    with pytest.raises(AtlasError, match="not the one that the atlas was built from"):
        atlas.clip(1)
    for matrix in (demo.matrix[1:, 1:], demo.matrix[::-1, ::-1]):
        np.save(tmp_path / "results" / "distance-matrix.npy", matrix)
        with pytest.raises(AtlasError, match="from different builds"):
            Atlas.open(tmp_path)


@pytest.mark.parametrize("write", [np.savez, np.save, lambda file, _: file.write(b"text")])
def test_a_foreign_file_is_no_archive_and_no_model(tmp_path, write):
    with (tmp_path / "other.npz").open("wb") as file:
        write(file, np.zeros(3))
    for kind in (Clip, Model):
        with pytest.raises(AtlasError, match=r"other\.npz: not a"):
            kind.load(tmp_path / "other.npz")


def test_an_altered_arm_is_found_with_its_dance_and_its_moment(standard):
    atlas = Atlas.open(standard.folder)
    take = with_left_arm_altered(atlas.clip(46), 20, 25)
    comparison = atlas.compare(take, 46)
    assert atlas.neighbors(take).id[0] == 46 and comparison.region == "left-arm"
    assert comparison.interval == pytest.approx((20, 25), abs=0.75)  # one frame of the comparison


def test_every_sentence_agrees_with_its_chart(standard):
    atlas, named = Atlas.open(standard.folder), 0
    for pair in combinations(atlas.ids, 2):
        comparison = atlas.compare(*pair)
        if comparison.same_motion:
            assert pair in ((20, 21), (31, 32))
            continue
        chart = comparison.difference
        totals, strongest = chart.sum(), chart[comparison.region]
        assert comparison.region == totals.idxmax()
        assert f"({100 * totals.max() / totals.sum():.0f}% of" in comparison.sentence
        thirds = strongest.groupby(np.minimum((3 * chart.index / chart.index[-1] + 1e-9).astype(int), 2)).mean()
        if comparison.interval:
            start, end = np.array(comparison.interval) * 3 / chart.index[-1]
            assert (
                comparison.alignment.third == thirds.idxmax() and start < thirds.idxmax() + 1 and end > thirds.idxmax()
            )
            named += 1
        else:
            assert thirds.max() < 1.2 * thirds.mean() and "evenly" in comparison.sentence
    assert 500 < named < 1600


def test_settings_for_files_are_not_ignored_beside_clips_in_memory():
    with pytest.raises(AtlasError, match="`exclude` applies while files are read"):
        Atlas.fit({1: sample_clip(demo_animation(1))}, exclude=[1])
