"""Reading and sampling the median clip of a folder, against only loading the file with a general library."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import pygltflib

from harness import Bench, Figure, best_seconds
from large_collections import short_bvh
from motion_atlas import read_clip
from motion_atlas.atlas.collection import find_clips


def measure(bench: Bench) -> Iterator[Figure]:
    if not bench.bvh:
        short_bvh(bench.scratch / "cuts", 24)
    for kind, folder, name, load in (
        ("GLB", bench.project / "data" / "clips", "pygltflib's `load`", pygltflib.GLTF2().load),
        ("BVH", bench.bvh or bench.scratch / "cuts", "`numpy.loadtxt` on its rows", _load_rows),
    ):
        values = _milliseconds(read_clip, folder, bench.repeats), _milliseconds(load, folder, 1)
        yield Figure(f"`read_clip`, {kind}", "ms", values, name)


def _load_rows(path: Path) -> object:
    return np.loadtxt(path.read_text().partition("Frame Time:")[2].splitlines()[1:])


def _milliseconds(read: Callable[[Path], object], folder: Path, repeats: int) -> float:
    return 1000 * median(best_seconds(partial(read, clip.path), repeats) for clip in find_clips(folder)[0])
