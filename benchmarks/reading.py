"""Reading and sampling a clip, against only loading the file with a general library."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import pygltflib

from format_writers import to_acclaim, to_fbx
from harness import Bench, Figure, best_seconds
from large_collections import short_bvh
from motion_atlas import read_clip
from motion_atlas.atlas.collection import find_clips
from motion_atlas.demo.puppet import standing
from motion_atlas.motion.rotations import from_rotation_vector
from motion_atlas.motion.tracks import Track

_TAKE_SECONDS, _TAKE_RATE = 60, 120
_UFBX_KEYS = """
import os, sys, ufbx
scene = ufbx.load_file(sys.argv[1])
baked = ufbx.bake_anim(scene, scene.anim)
nodes = list(baked.nodes)
keys = [[(key.time, key.value) for key in node.rotation_keys] for node in nodes]
os._exit(0)
"""


def measure(bench: Bench) -> Iterator[Figure]:
    if not bench.bvh:
        short_bvh(bench.scratch / "cuts", 24)
    for kind, folder, name, load in (
        ("GLB", bench.project / "data" / "clips", "pygltflib's `load`", pygltflib.GLTF2().load),
        ("BVH", bench.bvh or bench.scratch / "cuts", "`numpy.loadtxt` on its rows", _load_rows),
    ):
        values = _milliseconds(read_clip, folder, bench.repeats), _milliseconds(load, folder, 1)
        yield Figure(f"`read_clip`, {kind}", "ms", values, name)
    yield from _long_takes(bench)


def _long_takes(bench: Bench) -> Iterator[Figure]:
    """One minute of the demo's dancer, in which every joint moves in every frame."""
    dance, times = standing(), np.arange(_TAKE_SECONDS * _TAKE_RATE + 1) / _TAKE_RATE
    sway, random = np.arange(_TAKE_SECONDS + 1.0), np.random.default_rng(0)
    turns = from_rotation_vector(random.normal(0, 0.3, (len(dance.joint_names), len(sway), 3)))
    dance = replace(dance, tracks=[Track(joint, "rotation", sway, keys) for joint, keys in enumerate(turns)])
    take = bench.scratch / "take"
    take.with_suffix(".fbx").write_bytes(to_fbx({"take": dance}, times))
    for suffix, text in zip((".asf", ".amc"), to_acclaim(dance, times), strict=True):
        take.with_suffix(suffix).write_text(text)
    for suffix, name, load in (
        (".fbx", "listing its keys with ufbx, in a new process", _list_keys),
        (".amc", "splitting its lines into floats", _split_lines),
    ):
        path = take.with_suffix(suffix)
        ours, theirs = (1000 * best_seconds(partial(read, path), bench.repeats) for read in (read_clip, load))
        remark = f"{len(dance.joint_names)} joints at {_TAKE_RATE} Hz"
        yield Figure(f"`read_clip`, {_TAKE_SECONDS} s of {suffix[1:].upper()}", "ms", (ours, theirs), name, remark)


def _list_keys(path: Path) -> object:
    return subprocess.run([sys.executable, "-c", _UFBX_KEYS, path], check=True)


def _split_lines(path: Path) -> object:
    return [list(map(float, line.split()[1:])) for line in path.read_text().splitlines()]


def _load_rows(path: Path) -> object:
    return np.loadtxt(path.read_text().partition("Frame Time:")[2].splitlines()[1:])


def _milliseconds(read: Callable[[Path], object], folder: Path, repeats: int) -> float:
    return 1000 * median(best_seconds(partial(read, clip.path), repeats) for clip in find_clips(folder)[0])
