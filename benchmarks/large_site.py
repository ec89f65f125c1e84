"""The views at the largest size that a build takes, on a site that is made up in a minute instead of built."""

import gzip
import json
import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

from harness import Bench, Figure
from motion_atlas.atlas.catalog import LAYOUTS, Json
from motion_atlas.atlas.collection.discovery import MOST_CLIPS
from motion_atlas.export.preview.pack import pack
from motion_atlas.export.site.data import page_data
from motion_atlas.export.site.folder import Assets
from motion_atlas.export.site.shards import MOST_OF_A_KIND, publish_packs
from motion_atlas.files import read_json, write_json
from views import measure_site

_CLASSES = 40
_MISLABELLED = 0.05


def measure(bench: Bench) -> Iterator[Figure]:
    web = bench.scratch / "large-site"
    make_up_site(bench.project, web, MOST_CLIPS)
    yield from measure_site(web, f", {MOST_CLIPS:,} made-up clips", bench.repeats)


def make_up_site(project: Path, web: Path, count: int) -> None:
    """A copy of a built project's site, in which its dancers stand in for `count` clips in labelled clusters."""
    shutil.copytree(project / "web", web, ignore=shutil.ignore_patterns("*.glb"))
    data, catalog = web / "data", read_json(project / "results" / "embedding.json")
    content = gzip.decompress((data / read_json(data / "atlas.json")["index"]).read_bytes())
    small, assets = json.loads(content[4 : 4 + int.from_bytes(content[:4], "little")]), Assets(data)
    dances = small["dances"]
    # As many to a file as in a real site. Each clip gets an address of its own, so that no cache helps.
    most_files = len(dances) * MOST_OF_A_KIND // count + 1
    motions = publish_packs(assets, "motion", [data / dance["motion"] for dance in dances], most_files)
    extras = [
        {
            "motion": motions[row % len(dances)].replace(".bin", f".bin?{row // len(dances):x}"),
            "avatar": dances[row % len(dances)]["avatar"],
            "original": None,
        }
        for row in range(count)
    ]
    index = small | page_data(_made_up_catalog(catalog, count), extras, ["label", "performer"])
    write_json(data / "atlas.json", {"index": assets.add("index", pack(index, {}))})


def _made_up_catalog(small: Json, count: int) -> Json:
    random = np.random.default_rng(0)
    classes = random.integers(_CLASSES, size=count)
    points = random.uniform(size=(_CLASSES, 2))[classes] + random.normal(0, 0.035, (count, 2))
    points = ((points - points.min(axis=0)) / np.ptp(points, axis=0)).round(6)
    labels = np.where(random.random(count) < _MISLABELLED, random.integers(_CLASSES, size=count), classes)
    gaps, closest = KDTree(points).query(points, 6)
    movements = [
        (like := small["movements"][row % len(small["movements"])])
        | {"id": row, "glb": f"{row}.npy", "findings": [], "quality": "verified"}
        | {"metadata": {"label": f"action {labels[row]}", "performer": f"p{random.integers(300)}"}}
        | {"metrics": like["metrics"] | {"duration_seconds": round(random.uniform(2, 10), 3)}}
        | {layout: dict(zip("xy", points[row].tolist(), strict=True)) for layout in LAYOUTS}
        | {
            "neighbors": [
                {"id": other, "distance": round(100 * gap, 6)}
                for other, gap in zip(closest[row, 1:].tolist(), gaps[row, 1:].tolist(), strict=True)
            ]
        }
        for row in range(count)
    ]
    energy = [each["metrics"]["body_energy"] for each in movements]
    nodes = [{"id": row, "height": 0, "medoid": row, "body_energy": energy[row]} for row in range(count)]

    def grow(rows: np.ndarray) -> int:
        if len(rows) == 1:
            return int(rows[0])
        extent = np.ptp(points[rows], axis=0)
        rows = rows[points[rows, extent.argmax()].argsort()]
        left, right = map(grow, np.split(rows, [max(int(random.uniform(0.1, 0.6) * len(rows)), 1)]))
        merge = {"id": len(nodes), "left": left, "right": right, "height": round(100 * extent.sum(), 6)}
        nodes.append(nodes[max(left, right)] | merge)
        return len(nodes) - 1

    grow(np.arange(count))
    return small | {"movements": movements, "lineage_tree": {"nodes": nodes}}
