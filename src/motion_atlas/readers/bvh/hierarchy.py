"""The skeleton at the top of a BVH file, and which column of a row moves what."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.errors import AtlasError
from motion_atlas.motion import rotations
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.readers.bvh.rows import numbers
from motion_atlas.readers.source import check_size, distinct

_STATEMENT = re.compile(
    r"""(?ix) \s*+ (?:
        (?: (?P<end_site>End(?:\s*Site|\b)[^{}\n]*+) | (?:ROOT|JOINT)\b(?P<name>[^{}\n]*+) ) \s*\{
      | OFFSET (?P<offset>(?:\s*[-+]?(?:[.\d]|nan|inf)[^\s{}]*+){1,3})
      | CHANNELS \s+(?P<count>\d{1,3}) (?P<channels>(?:\s+[XYZ](?:position|rotation|scale))*)
      | (?P<close>\}) | HIERARCHY | (?:\#|//|;).* | (?P<unknown>\S+) | \Z)"""
)


class Channels(NamedTuple):
    """The joints that have one kind of channel on the same axes, in the same order."""

    kind: str  # position, rotation or scale
    axes: str  # such as "zxy"
    joints: Ints
    columns: Ints  # (joint, axis)


class Hierarchy(NamedTuple):
    """Shared by the files that spell it alike, so its arrays are never changed."""

    names: list[str]
    parents: Ints
    rest: Transforms
    end_site_parents: Ints
    end_site_offsets: Floats
    euler_orders: tuple[str, ...]
    channels: list[Channels]
    width: int  # the values in a row


@dataclass
class _Joint:
    name: str
    parent: int
    offset: list[float] = field(default_factory=lambda: [0.0] * 3)
    columns: dict[str, dict[str, int]] = field(default_factory=dict)  # by kind, then by axis in the file's order


@lru_cache(maxsize=64)  # a collection has few performers, and reading this takes as long as 200 frames
def read_hierarchy(text: str, start: int) -> Hierarchy:
    """From the text before MOTION, in which the hierarchy begins at `start`."""
    joints, end_sites, width = _read_statements(text, start)
    if not any(joint.columns for joint in joints):
        raise AtlasError("the file holds no animation: no joint has channels")
    alike = defaultdict[tuple[str, str], dict[int, list[int]]](dict)
    for index, joint in enumerate(joints):
        for kind, columns in joint.columns.items():
            alike[kind, "".join(columns)][index] = list(columns.values())
    offsets = np.array([joint.offset for joint in joints])
    hierarchy = Hierarchy(
        names=distinct([joint.name for joint in joints]),
        parents=np.array([joint.parent for joint in joints]),
        rest=Transforms(offsets, np.tile(rotations.IDENTITY, (len(joints), 1)), np.ones_like(offsets)),
        end_site_parents=np.array([site.parent for site in end_sites], int),
        end_site_offsets=np.reshape([site.offset for site in end_sites], (-1, 3)),
        euler_orders=tuple("".join(dict.fromkeys([*joint.columns.get("rotation", ()), *"zyx"])) for joint in joints),
        channels=[
            Channels(kind, axes, np.array([*members]), np.array([*members.values()]))
            for (kind, axes), members in alike.items()
        ],
        width=width,
    )
    for array in (hierarchy.parents, *hierarchy.rest, hierarchy.end_site_parents, hierarchy.end_site_offsets):
        array.flags.writeable = False
    return hierarchy


def _read_statements(text: str, start: int) -> tuple[list[_Joint], list[_Joint], int]:
    """The joints, the end sites, and the number of channels."""
    joints, end_sites, width = list[_Joint](), list[_Joint](), 0
    open_blocks: list[tuple[_Joint, int]] = []  # each with the index that its children have as their parent
    for statement in _STATEMENT.finditer(text, start):
        kind = statement.lastgroup
        if kind in ("name", "end_site") and (open_blocks or kind == "name"):
            parent = open_blocks[-1][1] if open_blocks else -1
            joint = _Joint((statement["name"] or "").strip() or f"node_{len(joints)}", parent)
            open_blocks.append((joint, len(joints) if kind == "name" else parent))
            (joints if kind == "name" else end_sites).append(joint)
            check_size(len(joints), 0)
        elif kind == "offset" and open_blocks:
            joint = open_blocks[-1][0]
            joint.offset = numbers(statement["offset"], f"the OFFSET of {joint.name}")
            if len(joint.offset) != 3:
                raise AtlasError(f"the OFFSET of {joint.name} does not have three numbers")
        elif kind == "channels" and open_blocks:
            joint, channels = open_blocks[-1][0], statement["channels"].lower().split()
            if not len(channels) == len(set(channels)) == int(statement["count"]):
                raise AtlasError(
                    f"{joint.name} does not list {statement['count']} different positions, rotations and scales"
                )
            for column, channel in enumerate(channels, width):
                joint.columns.setdefault(channel[1:], {})[channel[0]] = column
            width += len(channels)
        elif kind == "close" and open_blocks:
            open_blocks.pop()
        elif kind:
            line, word = text.count("\n", 0, statement.start(kind)) + 1, statement[0].strip()[:30]
            raise AtlasError(f"line {line} has {word!r}, which does not belong there in a BVH hierarchy")
    if open_blocks:
        raise AtlasError(f"the brace after {open_blocks[-1][0].name} is never closed")
    return joints, end_sites, width
