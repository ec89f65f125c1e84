"""Segments from rows of cells."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from motion_atlas.atlas.labels.reading import read_sheets
from motion_atlas.atlas.labels.table import Label, Row, cells_by_heading, find_header
from motion_atlas.atlas.segments.segment import Segment
from motion_atlas.atlas.segments.takes import Takes
from motion_atlas.atlas.segments.times import FRAMES, Heading, Time, decimal_marks, read_heading, read_time, read_unit
from motion_atlas.errors import AtlasError, blame
from motion_atlas.readers import CLIP_SUFFIXES

_SOURCES = ("file", "take", "recording", "source", "path", "clip", "motion", "trial", "video", "media")
_TAKE_COLUMNS = (*(source + word for source in _SOURCES for word in ("", "name", "file", "path", "id")), "id")
_TAKES_END = ("end", "the end")
_DASHES = "-\u2013\u2014"  # which people put in a cell that they leave empty
_TOTAL = re.compile(r"(?:grand |sub)?(?:totals?|sum):?", re.IGNORECASE)


class _TimeFinder:
    """Finds a header by its columns of times, since the table of a single take needs no other."""

    def columns(self, row: Row) -> dict[str, int]:
        places = {cell.casefold(): place for place, cell in row.cells.items()}
        return {name: places[name] for name in _time_columns(list(places))}

    def is_data(self, cell: str) -> bool:
        return cell[:1].isdecimal()


def table_segments(path: Path, takes: Takes, encoding: str) -> Iterator[tuple[str, Segment]]:
    """Each row of every visible sheet that has a header, with what it calls its take."""
    finder, has_header = _TimeFinder(), False
    for number, rows in enumerate(read_sheets(path, encoding, finder), 1):
        if header := find_header(rows, finder):
            has_header = True
            table = cells_by_heading(header, [row for row in rows if row.line > header.line], finder)
            headings = [cell.casefold() for cell in header.cells.values()]
            yield from _segments(path, f", sheet {number}" if number > 1 else "", headings, table, takes)
    if not has_header:
        raise AtlasError("no visible header row has `start` and `end` columns, or `start_frame` and `end_frame`")


def _time_columns(names: Sequence[str]) -> dict[str, Heading]:
    """The columns of starts, then those of ends or durations, with seconds before frames; none unless both exist."""
    headings = {name: heading for name in names if (heading := read_heading(name))}
    chosen: dict[str, Heading] = {}
    for is_start in (True, False):
        side = {name: heading for name, heading in headings.items() if (heading.role == "start") == is_start}
        if not side:
            return {}
        surest = min(heading.rank for heading in side.values())
        in_order = sorted(side.items(), key=lambda item: item[1].unit == FRAMES)
        chosen |= {name: heading for name, heading in in_order if heading.rank == surest}
    return chosen


def _take_column(headings: Sequence[str], table: dict[int, Label], takes: Takes) -> str | None:
    """The column that names the takes: the first with a usual heading that does, or else one that holds their files."""
    by_letters = {re.sub(r"[\W_]+", "", name): name for name in headings}
    usual = [by_letters[name] for name in _TAKE_COLUMNS if name in by_letters]
    cells = {name: {row[name] for row in table.values() if name in row} for name in headings}
    files = [name for name in headings if any(cell.lower().endswith(CLIP_SUFFIXES) for cell in cells[name])]
    # A column that is plainly of files is never passed over for numbers that happen to be takes' names.
    plain = [name for name in usual if name in files or name.startswith("file")] or files
    named = [name for name in plain or usual if any(map(takes.candidates, cells[name]))]
    return next(iter(named or plain or [name for name in usual if name != "id"]), None)


def _segments(
    path: Path, sheet: str, headings: Sequence[str], table: dict[int, Label], takes: Takes
) -> Iterator[tuple[str, Segment]]:
    columns = _time_columns(headings)
    take_column = _take_column([name for name in headings if name not in columns], table, takes)
    marks = decimal_marks(row.get(name, "") for row in table.values() for name in columns)
    take, last_start = "" if take_column else _only_take(path, takes), float("inf")
    for line, row in table.items():
        named = row.pop(take_column or "", "")
        cells = {name: cell for name in columns if (cell := row.pop(name, "")).strip(_DASHES)}
        units = {name: unit for name, cell in cells.items() if (unit := read_unit(cell)) is not None}
        if cells and len(units) == len(cells):
            columns |= {name: columns[name]._replace(unit=unit) for name, unit in units.items()}
            continue  # a row of units
        is_remark = not cells or _TOTAL.fullmatch(named)
        if is_remark and not takes.candidates(named) and not named.lower().endswith(CLIP_SUFFIXES):
            continue
        with blame(f"{sheet.removeprefix(', ')} line {line}".strip()):
            start, end = _times(cells, columns, marks)
            # People write a take's name once, and its later segments below it.
            if take_column and not named and start.value <= last_start:
                raise AtlasError(f"the column `{take_column}` is empty; name the take")
        take, last_start = named or take, start.value
        yield take, Segment(f"{path}{sheet}", line, start.value, end, start.in_frames, row)


def _only_take(path: Path, takes: Takes) -> str:
    if take := takes.paths[0] if len(takes.paths) == 1 else takes.find(path.stem):
        return take
    raise AtlasError("there is no `file` column to say which take each row belongs to")


def _times(cells: Label, columns: dict[str, Heading], marks: set[str]) -> tuple[Time, float | None]:
    """A row's start, and its end in the same unit. A row with no times is the whole take."""
    start_column = next((name for name in cells if columns[name].role == "start"), None)
    end_column = next((name for name in cells if columns[name].role != "start"), None)
    if cells and not start_column:
        raise AtlasError("the start is empty; write 0 for the start of the take")
    start = read_time(cells[start_column], columns[start_column].unit, marks) if start_column else Time(0.0, False)
    if not end_column or cells[end_column].casefold() in _TAKES_END:
        return start, None
    end = read_time(cells[end_column], columns[end_column].unit, marks)
    if start.value and start.in_frames != end.in_frames:
        raise AtlasError("one of the start and the end is in frames, and the other in seconds; use one unit")
    value = round(start.value + end.value, 6) if columns[end_column].role == "duration" else end.value
    if value <= start.value:
        raise AtlasError(f"the end ({cells[end_column]}) is not after the start ({cells[start_column or '']})")
    return Time(start.value, end.in_frames), value
