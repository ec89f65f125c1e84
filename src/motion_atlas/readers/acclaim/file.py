"""An AMC file, with its skeleton, as a source of motion."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from motion_atlas.arrays import Floats, unit
from motion_atlas.clip.positions import frame_times
from motion_atlas.errors import AtlasError, blame
from motion_atlas.motion import rotations
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.tracks import Track
from motion_atlas.readers.acclaim.frames import read_frames, split_header
from motion_atlas.readers.acclaim.pairing import find_skeleton
from motion_atlas.readers.acclaim.skeleton import Bone, read_skeleton
from motion_atlas.readers.bvh.rows import numbers
from motion_atlas.readers.source import BareSource, ReadOptions, check_file

USUAL_FRAME_RATE = 120.0  # of the CMU and HDM05 archives


class AmcFile(BareSource):
    """One take. Each bone gives its name to the joint at its start, so `ltibia` is the left knee."""

    def __init__(self, path: Path, folder: Path | None, options: ReadOptions) -> None:
        check_file(path)
        self.animation_names = [""]
        self._path, self._options = path, options
        skeleton = find_skeleton(path, folder)
        with blame(f"its skeleton {skeleton.name}"):
            check_file(skeleton)
            self._skeleton = read_skeleton(skeleton.read_text("utf-8-sig", "replace"))

    def animation(self, index: int) -> Animation:
        bones, position, in_degrees = self._skeleton
        header, frame_numbers, values = self._read()
        if unit_stated := re.search(r"(?im)^\s*:(DEGREES|RADIANS)", header):
            in_degrees = unit_stated[1].upper() == "DEGREES"
        rate_stated = re.search(r"(?im)^\s*:SAMPLES-PER-SECOND[ \t]+([\d.]+)", header)
        rate = numbers(rate_stated[1], "SAMPLES-PER-SECOND")[0] if rate_stated else self._options.frame_rate
        # Numbers that skip mean dropped frames. Numbers that start again mean takes that were joined.
        frames = (
            frame_numbers - frame_numbers[0] if (np.diff(frame_numbers) > 0).all() else np.arange(len(frame_numbers))
        )
        times = frame_times(frames, USUAL_FRAME_RATE if rate is None else rate)

        offsets = np.array([position, *(bones[bone.parent].reach for bone in bones[1:])])
        channels = [
            dict(zip(bone.channels, values.get(bone.name.lower(), np.zeros(0)).T, strict=False)) for bone in bones
        ]
        tracks = [
            Track(node, name, times, keys)
            for node, bone in enumerate(bones)
            for name, keys in _keys(
                bone, channels[node], channels[bone.parent] if node else {}, offsets[node], in_degrees
            )
        ]
        if not tracks:
            raise AtlasError("the file holds no animation: its frames move no bone")
        tips = sorted({*range(len(bones))} - {bone.parent for bone in bones})
        return Animation(
            name="",
            node_parents=np.array([bone.parent for bone in bones]),
            rest=Transforms(offsets, np.tile(rotations.IDENTITY, (len(bones), 1)), np.ones_like(offsets)),
            tracks=tracks,
            joint_nodes=np.arange(len(bones)),
            joint_names=[bone.name for bone in bones],
            end_site_parents=np.array(tips),
            end_site_offsets=np.array([bones[tip].reach for tip in tips]),
        )

    def _read(self) -> tuple[str, Floats, dict[str, Floats]]:
        """Apart from the rest, so that the text is freed before the tracks are made."""
        content = "\n{}\n".format(self._path.read_text("utf-8-sig", "replace").rstrip("\0\x1a \t\n"))
        header, starts = split_header(content)
        return header, *read_frames(content, starts, self._skeleton.bones)


def _keys(
    bone: Bone, own: dict[str, Floats], above: dict[str, Floats], offset: Floats, in_degrees: bool
) -> Iterator[tuple[str, Floats]]:
    """A joint's rotation and translation, from the channels of its own bone and of the one above."""
    if order := "".join(channel[1] for channel in reversed(own) if channel[0] == "r"):
        angles = np.array([own[f"r{axis}"] for axis in order]).T
        turns = rotations.from_euler(np.radians(angles) if in_degrees else angles, order)
        turns[:, :3] = np.einsum("ij,tj->ti", bone.axes, turns[:, :3])  # C R inverse(C): the same turn about C's axes
        yield "rotation", turns
    directions = np.eye(3) if bone.parent < 0 else bone.axes.T
    moves = [np.outer(own[f"t{axis}"], way) for axis, way in zip("xyz", directions, strict=True) if f"t{axis}" in own]
    if "l" in above:
        moves.append(np.outer(above["l"], unit(offset)))
    if moves:
        yield "translation", offset + sum(moves)
