"""The frames of an AMC file: a number, and then a line of values for each bone."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from operator import methodcaller
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.errors import AtlasError
from motion_atlas.readers.acclaim.skeleton import Bone
from motion_atlas.readers.bvh.rows import numbers
from motion_atlas.readers.source import check_size

_FRAME = re.compile(r"\n[ \t]*+[0-9]++[ \t]*+(?=\n)")
_LARGEST = 1e30
_Frames = tuple[Floats, dict[str, Floats]]


def split_header(content: str) -> tuple[str, list[int]]:
    """The text before the first frame, and the offset at which each frame starts. `content` starts with a newline."""
    starts = [match.start() for match in _FRAME.finditer(content)]
    if not starts:
        raise AtlasError("not an AMC file, or one with no frames: no line holds just a frame's number")
    return content[: starts[0]], starts


def read_frames(content: str, starts: list[int], bones: list[Bone]) -> _Frames:
    """The frames' numbers, and (frame, channel) values by the lower-case name of each bone that has any."""
    check_size(len(bones), len(starts) * len(bones))
    widths = {bone.name.lower(): len(bone.channels) for bone in bones}
    try:
        return _as_table(content, starts, widths)
    except (ValueError, KeyError):
        return _line_by_line(content, starts, widths)


def _frames(content: str, starts: list[int]) -> Iterator[str]:
    return (content[start:end] for start, end in pairwise(chain(starts, [None])))


def _as_table(content: str, starts: list[int], widths: dict[str, int]) -> _Frames:
    """Nearly every file lists the same bones in each frame, so that a frame is a row, and numpy can parse them all."""
    names = [words[0] for line in next(_frames(content, starts)).split("\n")[2:] if (words := line.split())]
    columns: list[Any] = [("frame", float)]
    for name in names:
        columns += [(f"name {name}", f"S{len(name) + 1}"), (f"values {name}", float, (widths[name.lower()],))]
    rows = map(methodcaller("replace", "\n", " "), _frames(content, starts))
    table = np.loadtxt(rows, np.dtype(columns), comments=None, ndmin=1, max_rows=len(starts))
    values = {name.lower(): table[f"values {name}"] for name in names}
    if not all((table[f"name {name}"] == name.encode()).all() for name in names):
        raise ValueError("the frames list different bones")
    if not all((np.abs(each) < _LARGEST).all() for each in (table["frame"], *values.values())):
        raise ValueError("a value is out of range")
    return table["frame"], values


def _line_by_line(content: str, starts: list[int], widths: dict[str, int]) -> _Frames:
    """Slower, but it finds the line at fault, and takes bones in any order. One that is left out keeps its values."""
    frame_numbers, values = np.zeros(len(starts)), dict[str, Floats]()
    line, listed = content.count("\n", 0, starts[0]) + 1, list[int]()
    for frame, text in enumerate(_frames(content, starts)):
        _, number, *lines = text.split("\n")
        frame_numbers[frame] = numbers(number, f"line {line}")[0]
        for each in values.values():
            each[frame] = each[frame - 1]
        listed.append(0)
        for place, words in enumerate((each.partition("#")[0].split(maxsplit=1) for each in lines), line + 1):
            if words and not words[0].startswith(":"):
                name, found = _checked(words, widths, place)
                if name not in values:
                    values[name] = np.zeros((len(starts), widths[name]))
                values[name][frame] = found
                listed[-1] += 1
        line += len(lines) + 1
    if listed[-1] < min(listed[:-1], default=0):
        raise AtlasError(f"the file is truncated: its last frame has {listed[-1]} of {listed[-2]} bones")
    return frame_numbers, values


def _checked(words: list[str], widths: dict[str, int], line: int) -> tuple[str, list[float]]:
    name = words[0].lower()
    if name not in widths:
        raise AtlasError(f"line {line} has {words[0][:30]!r}, which is not a bone of its skeleton")
    found = numbers("".join(words[1:]), f"line {line}")
    if len(found) != widths[name]:
        raise AtlasError(f"line {line} has {len(found)} values for {name}, and its skeleton needs {widths[name]}")
    return name, found
