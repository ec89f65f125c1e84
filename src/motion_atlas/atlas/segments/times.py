"""Times as people type them, and the headings that they put over them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from motion_atlas.errors import AtlasError

FRAMES = 0.0  # as a unit; every other is its length in seconds
_UNITS = {
    "frames?|fr?": FRAMES,
    "milliseconds?|millis|msecs?|ms": 0.001,
    "seconds?|secs?|s|\"|''|\u2032\u2032|\u201d": 1.0,
    "minutes?|mins?|m|'|\u2032|\u2019": 60.0,
    "hours?|hrs?|h": 3600.0,
}
# Words such as `from` may head a label, so they count only where nothing plainer does.
_ROLES = (
    ("start", "start(?:s|ing)?|begin(?:s|ning)?|onset"),
    ("end", "end(?:s|ing)?|stop|finish"),
    ("start", "from|in|first|tmin|t0"),
    ("end", "to|out|until|last|offset|tmax|t1"),
    ("duration", "duration|dur|length"),
)
_FILLER = "(?:timestamp|timecode|time|segment|clip|number|index|idx|no|at|in|tc|t){0,2}"
_CLOCK_FORMAT = "(?:h{1,2})?m{1,2}s{1,2}(?:msec|ms|s{1,3}|f{2,3}|0{1,3})?|minsec|ssmsec"
_UNIT = f"({'|'.join((_CLOCK_FORMAT, *_UNITS))})"
_NUMBER = r"(?:\d[\d.,]*|[.,]\d+)(?:e[-+]?\d{1,2})?"
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?")
_CLOCK = re.compile(r"(?:(\d+):(?=[0-5]?\d:))?(\d+):([0-5]?\d(?:[.,]\d+)?)(am|s|min)?")


class Heading(NamedTuple):
    rank: int  # the lower, the surer
    role: str  # start, end or duration
    unit: float


class Time(NamedTuple):
    value: float
    in_frames: bool


def read_heading(text: str) -> Heading | None:
    """What `Start (s)`, `end_frame` or `Begin Time - msec` heads; None for a column that holds no times."""
    letters = re.sub(r"[\W_]+", "", text.casefold())
    for rank, (role, words) in enumerate(_ROLES):
        if match := re.fullmatch(f"{_FILLER}(frames?)?(?:{words}){_FILLER}{_UNIT}??{_FILLER}", letters):
            unit = read_unit(match[1] or match[2] or "")
            return Heading(rank, role, 1.0 if unit is None else unit)
    return None


def read_unit(text: str) -> float | None:
    """The unit that a word such as `ms` or `(frames)` names, if any."""
    word = text.strip("()[]. ").casefold()
    return next((unit for words, unit in _UNITS.items() if re.fullmatch(words, word)), None)


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """Those of the point and the comma that some cell uses in a way that cannot group thousands."""
    numbers = (number for cell in cells if ":" not in cell for number in re.findall(_NUMBER, cell))
    marks = (match[2] if (match := _GROUPED.fullmatch(each)) else each.strip("0123456789") for each in numbers)
    return {mark for mark in marks if mark in (".", ",")}


def read_time(cell: str, unit: float, marks: set[str]) -> Time:
    """A cell's seconds or frames. A bare number is in its column's `unit`; `marks` are the table's `decimal_marks`."""
    text = unicodedata.normalize("NFKC", cell).casefold().replace("\u2212", "-").lstrip("'+")
    text = re.sub(r"(?<=\d)[ '\u2019](?=\d{3}\b)| (?!\d)|(?<!\d) ", "", text)  # 1 200 is one number, and 1 15 none
    sign, text = -1 if text.startswith("-") else 1, text.removeprefix("-")
    if clock := _CLOCK.fullmatch(text):
        hours = int(clock[1] or 0)
        if clock[4] != "am" or clock[1]:
            hours = hours % 12 if clock[4] == "am" else hours  # a spreadsheet shows 0:01:15 as 12:01:15 AM
            return Time(sign * round(3600 * hours + 60 * int(clock[2]) + float(clock[3].replace(",", ".")), 6), False)
    if re.fullmatch(r"\d+(?:[:;]\d+){3}", text):
        raise AtlasError(f"{cell!r} ends in frames of an unknown rate; write the seconds with decimals, as 0:01:15.5")
    parts = re.findall(f"({_NUMBER})([^\\d.,]+\\.?|)", text) if re.match(_NUMBER, text) else []
    units = [read_unit(word) if word else unit for _, word in parts]
    if len(parts) > 1 and not parts[-1][1]:  # 1m15
        units[-1] = units[-2] / 60 if units[-2] in (60, 3600) and units[-2] else None
    known = [each for each in units if each is not None]
    if not parts or "".join(map("".join, parts)) != text or units != sorted(set(known), reverse=True):
        raise _no_time(cell)
    if FRAMES in units and len(units) > 1:
        raise _no_time(cell)
    values = (_number(part[0], each, marks, cell) * (each or 1) for part, each in zip(parts, known, strict=True))
    return Time(sign * round(sum(values), 6), FRAMES in units)


def _number(text: str, unit: float, marks: set[str], cell: str) -> float:
    if grouped := _GROUPED.fullmatch(text):
        mark = grouped[1]
        # Frames and milliseconds are counted in whole numbers, and run into thousands.
        if grouped[2] or text.count(mark) > 1 or (unit < 1 and mark not in marks):
            text = text.replace(mark, "")
        elif mark not in (marks or {"."}):
            whole, decimal = text.replace(mark, ""), text.replace(mark, ".")
            raise AtlasError(f"{cell!r} could be {whole} or {decimal}; write {whole} or {text}0")
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise _no_time(cell) from None


def _no_time(cell: str) -> AtlasError:
    return AtlasError(f"{cell!r} is not a time; write it as 75.5, 1:15.5 or 0:01:15.5")
