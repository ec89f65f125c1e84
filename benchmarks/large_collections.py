"""Large collections, made by varying the clips of a small one, or the demo's. Each variant is a distinct motion."""

import io
import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from bvh_writer import to_bvh
from motion_atlas.atlas.collection import find_clips
from motion_atlas.demo import demo_clips
from motion_atlas.demo.puppet import perform
from motion_atlas.motion import rotations
from motion_atlas.readers.gltf.container import read_container

_DEGREES = 4  # by which each joint is turned, as a deviation


def short_bvh(folder: Path, count: int, source: Path | None = None) -> None:
    """Variants of the BVH files in `source`, or of three-second cuts of the demo: another cut, tempo and carriage."""
    if source:
        texts = [clip.path.read_text() for clip in find_clips(source)[0]]
    else:
        texts = [_demo_cut(number, start) for start in (0, 36, 72) for number in range(len(demo_clips()))][:count]
    originals = [_parse(text) for text in texts[:count]]
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        random = np.random.default_rng(number)
        hierarchy, frame_time, rows = originals[number % len(originals)]
        start, end = (random.uniform(0, 0.15, 2) * len(rows)).astype(int)
        rows = rows[start : len(rows) - end]
        is_angle = np.array(re.findall(r"[XYZ](position|rotation)", hierarchy)) == "rotation"
        offsets = random.normal(0, _DEGREES / 2**0.5, (2, rows.shape[1])) * is_angle
        rows = rows + offsets[0] + offsets[1] * np.linspace(-1, 1, len(rows))[:, None]
        header = f"{hierarchy}MOTION\nFrames: {len(rows)}\nFrame Time: {frame_time * random.uniform(0.85, 1.15):.7f}"
        np.savetxt(folder / f"{number + 1}.bvh", rows, "%.3f", header=header, comments="")


def _demo_cut(number: int, start: int) -> str:
    dance, keys = perform(demo_clips()[number]), slice(start, start + 36)
    tracks = [track._replace(times=track.times[keys], values=track.values[keys]) for track in dance.tracks]
    return to_bvh(replace(dance, tracks=tracks))


def _parse(text: str) -> tuple[str, float, np.ndarray]:
    hierarchy, motion = text.split("MOTION")
    frame_time, rows = motion.partition("Frame Time:")[2].split("\n", 1)
    return hierarchy, float(frame_time), np.loadtxt(io.StringIO(rows))


def long_glb(folder: Path, count: int, source: Path) -> None:
    """Variants of the GLB files in `source`, with each joint's keys turned a little. All else stays byte for byte."""
    originals = [clip.path for clip in find_clips(source)[0]]
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        path, random = originals[number % len(originals)], np.random.default_rng(number)
        (document, binary), content = read_container(path), bytearray(path.read_bytes())
        binary_start = content.index(binary or b"")
        for animation in document["animations"]:
            turning = (each["sampler"] for each in animation["channels"] if each["target"]["path"] == "rotation")
            for accessor in (document["accessors"][animation["samplers"][sampler]["output"]] for sampler in turning):
                offset = document["bufferViews"][accessor["bufferView"]].get("byteOffset", 0)
                offset += binary_start + accessor.get("byteOffset", 0)
                keys = np.ndarray((accessor["count"], 4), np.float32, content, offset)
                turn = rotations.from_rotation_vector(random.normal(0, np.radians(_DEGREES), 3))
                keys[:] = rotations.multiply(keys, turn)
        (folder / f"take {number + 1}.glb").write_bytes(content)
