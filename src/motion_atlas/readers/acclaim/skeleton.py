"""ASF files: each bone's direction, length, axes and degrees of freedom, and then their hierarchy."""

import re
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.errors import AtlasError
from motion_atlas.motion import rotations
from motion_atlas.readers.bvh.rows import numbers
from motion_atlas.readers.source import check_size

_CHANNELS = {"tx", "ty", "tz", "rx", "ry", "rz", "l"}
_Fields = dict[str, list[str]]


class Bone(NamedTuple):
    """A bone starts where its parent ends. At rest, every bone has the scene's axes."""

    name: str
    parent: int
    reach: Floats  # (3,) from its start to its end
    axes: Floats  # (3, 3) about which its angles turn
    channels: list[str]  # in the order of an AMC file's values


class Skeleton(NamedTuple):
    bones: list[Bone]  # the root first, then depth first
    position: Floats  # of the root
    in_degrees: bool


def read_skeleton(text: str) -> Skeleton:
    """Parse the text of an ASF file."""
    sections: dict[str, list[list[str]]] = {}
    lines: list[list[str]] = []
    for line in text.splitlines():
        words = re.sub(r"[(),]\s|[()]", " ", line.partition("#")[0]).split()
        if words and words[0].startswith(":"):
            lines = sections.setdefault(words[0][1:].lower(), [])
        elif words:
            lines.append(words)
    if missing := [name for name in ("root", "bonedata", "hierarchy") if name not in sections]:
        raise AtlasError(f"not an ASF file, or a truncated one: it has no :{missing[0]} section")
    in_degrees = not "".join(_fields(sections.get("units", [])).get("angle", [])).lower().startswith("rad")
    root = _fields(sections["root"])
    axes = _axes(root.get("orientation", ["0"] * 3)[:3] + root.get("axis", []), "root", in_degrees)
    bones = [Bone("root", -1, np.zeros(3), axes, _channels(root.get("order", []), "root"))]
    described, children = _described(sections["bonedata"]), _children(sections["hierarchy"])
    waiting = [(name, 0) for name in reversed(children.pop("root", []))]
    while waiting:
        name, parent = waiting.pop()
        if name not in described:
            raise AtlasError(f"its hierarchy names {name[:40]!r} twice, or without describing that bone")
        waiting += [(child, len(bones)) for child in reversed(children.pop(name, []))]
        bones.append(_bone(described.pop(name), parent, in_degrees))
    if described:
        raise AtlasError(f"its hierarchy does not join {next(iter(described))[:40]!r} to the root")
    return Skeleton(bones, _vector(root.get("position", ["0"] * 3), 3, "the position of root"), in_degrees)


def _fields(lines: list[list[str]]) -> _Fields:
    return {words[0].lower(): words[1:] for words in lines}


def _described(lines: list[list[str]]) -> dict[str, _Fields]:
    starts = [index for index, words in enumerate(lines) if words[0].lower() == "begin"]
    check_size(len(starts), 0)
    blocks = [_fields(lines[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=False)]
    described = {block["name"][0].lower(): block for block in blocks if block.get("name")}
    if len(described) < len(blocks) or "root" in described:
        raise AtlasError("one of its bones has no name, or the name of another")
    return described


def _children(lines: list[list[str]]) -> dict[str, list[str]]:
    children: dict[str, list[str]] = {}
    for parent, *names in lines:
        children.setdefault(parent.lower(), []).extend(name.lower() for name in names)
    return children


def _bone(fields: _Fields, parent: int, in_degrees: bool) -> Bone:
    name = fields["name"][0]
    direction = _vector(fields.get("direction", []), 3, f"the direction of {name}")
    reach = direction * _vector(fields.get("length", []), 1, f"the length of {name}")
    axes = _axes(fields.get("axis", ["0"] * 3), name, in_degrees)
    return Bone(name, parent, reach, axes, _channels(fields.get("dof", []), name))


def _vector(words: list[str], size: int, place: str) -> Floats:
    found = numbers(" ".join(words[:size]), place)
    if len(found) != size:
        raise AtlasError(f"{place} is missing or incomplete")
    return np.array(found)


def _axes(words: list[str], name: str, in_degrees: bool) -> Floats:
    """From the angles about x, y and z, and the order in which they apply."""
    angles, order = _vector(words, 3, f"the axis of {name}"), "".join(words[3:4]).lower() or "xyz"
    if sorted(order) != ["x", "y", "z"]:
        raise AtlasError(f"the axis of {name} has the order {order[:20]!r}, which is not one such as XYZ")
    angles = (np.radians(angles) if in_degrees else angles)[["xyz".index(axis) for axis in order[::-1]]]
    return rotations.to_matrix(rotations.from_euler(angles[None], order[::-1]))[0]


def _channels(words: list[str], name: str) -> list[str]:
    channels = [word.lower() for word in words]
    if len(_CHANNELS.intersection(channels)) < len(channels):
        raise AtlasError(f"{name} has a degree of freedom twice, or one that is not among tx to rz and l")
    return channels
