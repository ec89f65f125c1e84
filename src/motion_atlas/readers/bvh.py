"""BVH files: a hierarchy of joints, then one row of channel values a frame."""

import io
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.errors import AtlasError
from motion_atlas.motion import rotations
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.tracks import Track
from motion_atlas.readers.source import check_size, distinct, refuse_placeholder

_MOTION = re.compile(r"(?i)\bMOTION\s+Frames\s*:?\s*(\d{1,18})\s+Frame\s*Time\s*:?\s*(\S+)[^\S\n]*\n?")
_STATEMENT = re.compile(
    r"""(?ix) (?: (?P<end_site>End\s*Site\b[^{}\n]*) | (?:ROOT|JOINT)\b(?P<name>[^{}\n]*) ) \s*\{
      | OFFSET (?P<offset>(?:\s+[^\s{}]+){3})
      | CHANNELS \s+(?P<count>\d{1,3}) (?P<channels>(?:\s+[XYZ](?:position|rotation))*)
      | (?P<close>\}) | HIERARCHY | (?P<unknown>\S+)"""
)


@dataclass
class _Joint:
    name: str
    parent: int
    offset: Floats = field(default_factory=lambda: np.zeros(3))
    columns: dict[str, int] = field(default_factory=dict)  # by channel, such as "xposition", in the file's order

    def axes(self, kind: str) -> str:
        return "".join(channel[0] for channel in self.columns if channel[1:] == kind)


class BvhFile:
    def __init__(self, path: Path) -> None:
        refuse_placeholder(content := path.read_bytes())
        self.animation_names = [""]
        # Only joint names can be other than ASCII, and a garbled name still identifies its joint.
        self._text = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", "backslashreplace").read()
        if not self._text.lstrip()[:9].upper().startswith(("HIERARCHY", "ROOT")):
            raise AtlasError("not a BVH file in UTF-8 or ASCII: it does not start with HIERARCHY")

    def skin(self) -> None:
        return None

    def for_browser(self, animations: Sequence[int]) -> None:
        return None

    def animation(self, index: int) -> Animation:
        motion = _MOTION.search(self._text)
        if not motion:
            raise AtlasError("the file holds no animation: MOTION, Frames and Frame Time do not follow the hierarchy")
        joints, end_sites, width = _read_hierarchy(self._text[: motion.start()])
        declared, frame_time = int(motion[1]), float(_numbers([motion[2]], "Frame Time")[0])
        check_size(len(joints), declared * len(joints))
        rows = _read_rows(self._text[motion.end() :], width, first_line=self._text.count("\n", 0, motion.end()) + 1)
        if len(rows) < declared - 1:
            raise AtlasError(f"the file is truncated: it has {len(rows):,} of its {declared:,} frames")
        if not 1e-6 < frame_time < 1e6 and len(rows) > 1:
            raise AtlasError(f"its Frame Time of {motion[2]} is not a possible number of seconds")
        offsets = np.array([joint.offset for joint in joints])
        return Animation(
            name="",
            node_parents=np.array([joint.parent for joint in joints]),
            rest=Transforms(offsets, np.tile(rotations.IDENTITY, (len(joints), 1)), np.ones_like(offsets)),
            tracks=_tracks(joints, rows, np.arange(len(rows)) * frame_time),
            joint_nodes=np.arange(len(joints)),
            joint_names=distinct([joint.name for joint in joints]),
            end_site_parents=np.array([site.parent for site in end_sites], int),
            end_site_offsets=np.reshape([site.offset for site in end_sites], (-1, 3)),
            euler_orders=tuple("".join(dict.fromkeys(joint.axes("rotation") + "zyx")) for joint in joints),
            notes=(f"declares {declared} frames and holds {len(rows)}, which are all used",) * (declared != len(rows)),
        )


def _numbers(words: list[str], place: str) -> Floats:
    """Exporters in some locales write decimal commas."""
    try:
        values = np.array([word.replace(",", ".") for word in words], float)
    except ValueError as error:
        raise AtlasError(f"{place} holds something that is not a number ({error})") from None
    if not np.isfinite(values).all():
        raise AtlasError(f"{place} holds NaN or infinite values")
    return values


def _read_hierarchy(text: str) -> tuple[list[_Joint], list[_Joint], int]:
    """The joints, the end sites, and the number of channels."""
    joints, end_sites, width = list[_Joint](), list[_Joint](), 0
    open_blocks: list[tuple[_Joint, int]] = []  # each with the index that its children have as their parent
    for statement in _STATEMENT.finditer(text):
        kind = statement.lastgroup
        if kind in ("name", "end_site") and (open_blocks or kind == "name"):
            parent = open_blocks[-1][1] if open_blocks else -1
            joint = _Joint((statement["name"] or "").strip() or f"node_{len(joints)}", parent)
            open_blocks.append((joint, len(joints) if kind == "name" else parent))
            (joints if kind == "name" else end_sites).append(joint)
            check_size(len(joints), 0)
        elif kind == "offset" and open_blocks:
            joint = open_blocks[-1][0]
            joint.offset = _numbers(statement["offset"].split(), f"the OFFSET of {joint.name}")
        elif kind == "channels" and open_blocks:
            joint, channels = open_blocks[-1][0], statement["channels"].lower().split()
            if not len(channels) == len(set(channels)) == int(statement["count"]):
                raise AtlasError(f"{joint.name} does not list {statement['count']} different positions and rotations")
            joint.columns = {channel: width + place for place, channel in enumerate(channels)}
            width += len(channels)
        elif kind == "close" and open_blocks:
            open_blocks.pop()
        elif kind:
            line = text.count("\n", 0, statement.start()) + 1
            raise AtlasError(f"line {line} has {statement[0][:30]!r}, which does not belong there in a BVH hierarchy")
    if open_blocks:
        raise AtlasError(f"the brace after {open_blocks[-1][0].name} is never closed")
    if not any(joint.columns for joint in joints):
        raise AtlasError("the file holds no animation: no joint has channels")
    return joints, end_sites, width


def _read_rows(text: str, width: int, first_line: int) -> Floats:
    lines = text.replace(",", ".").rstrip("\0\x1a \t\n").split("\n")
    if lines == [""]:
        raise AtlasError("the file holds no animation: it has no frames")
    try:
        rows = np.loadtxt(lines, ndmin=2, comments=None)
        if rows.shape[1] == width and np.isfinite(rows).all():
            return rows
    except ValueError:
        pass
    # Slower, but it finds the line at fault, and takes frames that run over several lines.
    by_line = [_numbers(line.split(), f"line {number}") for number, line in enumerate(lines, first_line)]
    filled = 0
    for number, values in enumerate(by_line, first_line):
        if filled + len(values) > width:
            raise AtlasError(f"the frame that reaches line {number} does not have the hierarchy's {width} values")
        filled = (filled + len(values)) % width
    if filled or not any(map(len, by_line)):
        raise AtlasError(f"the file is truncated: its last frame has {filled} of {width} values")
    return np.concatenate(by_line).reshape(-1, width)


def _tracks(joints: list[_Joint], rows: Floats, times: Floats) -> list[Track]:
    tracks, by_order = [], defaultdict(list)
    for index, joint in enumerate(joints):
        if axes := joint.axes("position"):
            # A position channel replaces its part of the offset; it is not added to it.
            positions = np.tile(joint.offset, (len(rows), 1))
            positions[:, ["xyz".index(axis) for axis in axes]] = rows[:, [joint.columns[f"{a}position"] for a in axes]]
            tracks.append(Track(index, "translation", times, positions))
        if order := joint.axes("rotation"):
            by_order[order].append(index)
    for order, indices in by_order.items():
        columns = [[joints[index].columns[f"{axis}rotation"] for axis in order] for index in indices]
        turns = rotations.from_euler(np.radians(rows[:, columns]), order)
        tracks += [Track(index, "rotation", times, turns[:, place]) for place, index in enumerate(indices)]
    return tracks
