"""What the columns of a BVH file mean."""

import numpy as np

from motion_atlas.arrays import Floats, length
from motion_atlas.motion import rotations
from motion_atlas.motion.tracks import Track
from motion_atlas.readers.bvh.hierarchy import Channels, Hierarchy

_NEAR_ZERO = 0.1  # of a bone's length: a position channel this small cannot be the bone itself
_BLOCK_KEYS = 50_000  # converted at a time, which bounds the temporaries


def to_tracks(hierarchy: Hierarchy, rows: Floats, times: Floats) -> tuple[list[Track], list[str]]:
    """The tracks of (frame, channel) `rows` at `times`, and notes on what had to be put right."""
    tracks, notes = list[Track](), list[str]()
    for group in hierarchy.channels:
        if group.kind == "rotation":
            field, values = "rotation", _rotations(group, rows)
        elif group.kind == "scale":
            field, values = "scale", _over(hierarchy.rest.scale, group, rows)
            values += ~values.any(axis=1, keepdims=True)  # an exporter's filler, where 0 would shrink the body away
        else:
            field, values = "translation", _over(hierarchy.rest.translation, group, rows)
            if _restore_offsets(hierarchy, group, values) and not notes:
                notes.append("has position channels that leave out the bones' offsets, which were added")
        tracks += [Track(joint, field, times, keys) for joint, keys in zip(group.joints, values, strict=True)]
    return tracks, notes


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


def _restore_offsets(hierarchy: Hierarchy, group: Channels, positions: Floats) -> bool:
    """Some exporters write how far a joint is from its offset, mostly zeros, which would fold the body to a point.

    Adds the offsets to such (joint, frame, xyz) `positions`, and says whether there were any.
    """
    if not (below_root := hierarchy.parents[group.joints] >= 0).any():
        return False
    driven = np.array([axis in group.axes for axis in "xyz"])
    offsets = hierarchy.rest.translation[group.joints] * driven
    first, bones = positions[:, 0] * driven, length(offsets)
    is_bone = below_root & (bones > 0)
    relative = is_bone & ~positions.any(axis=1)[:, driven].any(axis=1)
    if (length(first) < _NEAR_ZERO * bones)[is_bone].sum() > max(is_bone.sum() / 2, 1):
        relative |= is_bone & (length(first) < length(first - offsets))
    positions[relative] += offsets[relative, None]
    return bool(relative.any())
