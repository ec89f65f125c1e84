"""What the columns of a BVH file mean."""

import numpy as np

from motion_atlas.arrays import Floats, length
from motion_atlas.motion import rotations
from motion_atlas.motion.tracks import Track
from motion_atlas.readers.bvh.hierarchy import Channels, Hierarchy

_PROPERTIES = {"position": "translation", "rotation": "rotation", "scale": "scale"}
_NEAR_ZERO = 0.1  # of a bone's length: a position channel this small cannot be the bone itself
_BLOCK_KEYS = 50_000  # converted at a time, which bounds the temporaries


def to_tracks(hierarchy: Hierarchy, rows: Floats, times: Floats) -> tuple[list[Track], list[str]]:
    """The tracks of (frame, channel) `rows` at `times`, and notes on what had to be put right."""
    changes = (rows != rows[0]).any(axis=0)
    changes[0] = True  # so that one track keeps every frame's time, even in a motionless take
    left_out = _offsets_left_out(hierarchy, rows[0], changes)
    tracks, clocks = [], (times, times[:1])
    for group in hierarchy.channels:
        moves = changes[group.columns].any(axis=1)
        for chosen, clock in zip((moves, ~moves), clocks, strict=True):
            if chosen.any():
                part = group._replace(joints=group.joints[chosen], columns=group.columns[chosen])
                keys = zip(part.joints.tolist(), _values(hierarchy, part, rows[: len(clock)], left_out), strict=True)
                tracks += [Track(joint, _PROPERTIES[group.kind], clock, values) for joint, values in keys]
    return tracks, ["has position channels that leave out the bones' offsets, which were added"] * bool(left_out.any())


def _values(hierarchy: Hierarchy, group: Channels, rows: Floats, left_out: Floats) -> Floats:
    if group.kind == "rotation":
        return _rotations(group, rows)
    if group.kind == "position":
        return _over(hierarchy.rest.translation, group, rows) + left_out[group.joints, None]
    scales = _over(hierarchy.rest.scale, group, rows)
    return scales + ~scales.any(axis=1, keepdims=True)  # zeros throughout are a filler, not a body shrunk away


def _rotations(group: Channels, rows: Floats) -> Floats:
    """(joint, frame, xyzw)"""
    turns = np.empty((len(group.joints), len(rows), 4), np.float32)
    step = max(_BLOCK_KEYS // len(turns), 1)
    for first in range(0, len(rows), step):
        degrees = rows[first : first + step].T[group.columns.T].transpose(1, 2, 0)
        turns[:, first : first + step] = rotations.from_euler(degrees * (np.pi / 180), group.axes)
    return turns


def _over(rest: Floats, group: Channels, rows: Floats) -> Floats:
    """(joint, frame, xyz). A channel replaces its part of the rest value; it is not added to it."""
    values = np.repeat(rest[group.joints, None].astype(np.float32), len(rows), axis=1)
    for axis, columns in zip(group.axes, group.columns.T, strict=True):
        values[..., "xyz".index(axis)] = rows.T[columns]
    return values


def _offsets_left_out(hierarchy: Hierarchy, first_row: Floats, changes: np.ndarray) -> Floats:
    """(joint, xyz) to add to the position channels.

    Some exporters write how far a joint is from its offset, mostly zeros, which would fold the body to a point.
    """
    offsets, first = np.zeros((2, len(hierarchy.names), 3), np.float32)
    moves = np.zeros(len(offsets), bool)
    for group in hierarchy.channels:
        if group.kind == "position":
            places = group.joints[:, None], ["xyz".index(axis) for axis in group.axes]
            offsets[places], first[places] = hierarchy.rest.translation[places], first_row[group.columns]
            moves[group.joints] = changes[group.columns].any(axis=1)
    offsets[hierarchy.parents < 0] = 0
    bones, written = length(offsets), length(first)
    is_relative = (written == 0) & ~moves
    if np.count_nonzero(written < _NEAR_ZERO * bones) > max(np.count_nonzero(bones) / 2, 1):
        is_relative |= written < length(first - offsets)
    return offsets * is_relative[:, None]
