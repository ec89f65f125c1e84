"""The numbers of a BVH file, as exporters write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, pairwise

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.errors import AtlasError
from motion_atlas.readers.source import check_size

_COMMENT = re.compile(r"(?<!\S)(?:#|//).*")
_GLUED_MINUS = re.compile(r"-(?<=[\d.]-)")  # a column of fixed width that its number has filled
_SEPARATING_COMMA = re.compile(r",(?!\S)")
_PADDING = "\0\x1a \t\n"
_LARGEST = float(np.finfo(np.float32).max)


def numbers(text: str, place: str) -> list[float]:
    """The finite numbers in `text`. An error names `place`."""
    try:
        values = [float(word) for word in _tidied(text).split()]
    except ValueError as error:
        raise AtlasError(f"{place} holds something that is not a number ({error})") from None
    if not sum(map(abs, values)) < _LARGEST:
        raise AtlasError(f"{place} holds NaN or infinite values")
    return values


def read_rows(blocks: Iterable[str], width: int, joint_count: int, first_line: int) -> Floats:
    """(frame, channel) in single precision, from runs of whole lines that start at line number `first_line`."""
    values, total = bytearray(), 0  # grows in place, where joining arrays would need the room twice
    for passed, block in pairwise(chain([""], blocks)):
        first_line += passed.count("\n")
        if text := block.rstrip(_PADDING):
            part = _read_block(text, width, total % width, first_line)
            values += part.data
            total += len(part)
            check_size(joint_count, total // width * joint_count)
    if not total:
        raise AtlasError("the file holds no animation: it has no frames")
    if total % width:
        raise AtlasError(f"the file is truncated: its last frame has {total % width} of {width} values")
    return np.frombuffer(values, np.float32).reshape(-1, width)


def _tidied(text: str) -> str:
    """Without comments, with a space between any two numbers, and with points for decimal commas."""
    if "#" in text or "/" in text:
        text = _COMMENT.sub("", text)
    return _GLUED_MINUS.sub(" -", _SEPARATING_COMMA.sub(" ", text).replace(",", "."))


def _read_block(text: str, width: int, filled: int, first_line: int) -> Floats:
    """Its values, end to end. The block before it left a frame with `filled` of them."""
    for spelling in () if filled else (str, _tidied):
        with suppress(ValueError):
            if (spelled := spelling(text)) and not spelled.isspace():
                rows = np.loadtxt(spelled.split("\n"), np.float32, ndmin=2, comments=None)
                if rows.shape[1] == width and np.isfinite(rows).all():
                    return rows.ravel()
    # Slower, but it finds the line at fault, and takes frames that run over several lines.
    values = []
    for number, line in enumerate(text.split("\n"), first_line):
        values += (found := numbers(line, f"line {number}"))
        if filled + len(found) > width:
            raise AtlasError(f"the frame that reaches line {number} does not have the hierarchy's {width} values")
        filled = (filled + len(found)) % width
    return np.array(values, np.float32)
