"""`web/data/`: what the pages load. It holds no path of the machine that built it."""

import math
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from motion_atlas.arrays import rounded
from motion_atlas.catalog import Json
from motion_atlas.files import sha256
from motion_atlas.labels import NAME_FIELDS

FORMAT_VERSION = 1


@contextmanager
def replacing_folder(folder: Path) -> Iterator[Path]:
    """Fill a new folder beside `folder`, and swap the two only once the block has finished."""
    new, old = (folder.with_name(f".{folder.name}-{age}") for age in ("new", "old"))
    for leftover in (new, old):
        shutil.rmtree(leftover, ignore_errors=True)
    new.mkdir(parents=True)
    try:
        yield new
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        for leftover in (new, old):
            shutil.rmtree(leftover, ignore_errors=True)


def add_asset(site: Path, kind: str, source: Path) -> str:
    """Copy a file in under the name of its content, so that a browser's cache cannot serve a stale one."""
    name = f"{kind}/{sha256(source)[:16]}{source.suffix.lower()}"
    (site / kind).mkdir(exist_ok=True)
    shutil.copyfile(source, site / name)
    return name


def page_data(catalog: Json, assets: list[Json]) -> Json:
    """`atlas.json`, given the files that belong to each movement."""
    framing = catalog["avatar_framing"]
    return {
        "version": FORMAT_VERSION,
        "collection": catalog["collection"],
        "framing": {
            "playbackSpeed": framing["playback_speed"],
            "cameraDistance": framing["camera_distance_multiplier"],
            "fieldOfView": framing["field_of_view_degrees"],
        },
        "regions": catalog["body_groups"],
        "dances": [_dance(movement) | files for movement, files in zip(catalog["movements"], assets, strict=True)],
    }


def _dance(movement: Json) -> Json:
    skeleton = movement["skeleton"]
    size = skeleton["calibration_head_to_hips_distance"] or skeleton["head_to_hips_distance"]
    return {
        "id": str(movement["id"]),
        **{field: movement[field] for field in NAME_FIELDS},
        "metadata": movement["metadata"],
        "verified": movement["quality"] == "verified",
        "issues": movement["issues"],
        "map": [movement["map"]["x"], movement["map"]["y"]],
        "dominantRegion": movement["metrics"]["dominant_group"],
        "calibrationTime": skeleton["calibration_time_seconds"],
        "bodySize": size,
        "centerTrack": rounded(np.ravel(skeleton["center_track"]), 3 - math.floor(math.log10(size))),
    }
