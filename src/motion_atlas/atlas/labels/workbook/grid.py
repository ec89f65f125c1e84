"""A sheet as every format gives it: only the cells that hold something, however far apart they lie."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import product

from motion_atlas.atlas.labels.table import Row, to_row
from motion_atlas.errors import AtlasError

Place = tuple[int, int]  # row and column, from 0
MOST_CELLS = 1_000_000


def check_size(cells: int) -> None:
    """Refuse a sheet with more filled cells than a table of labels has."""
    if cells > MOST_CELLS:
        raise AtlasError(f"a sheet has more than {MOST_CELLS:,} filled cells; save the labels alone, or as CSV")


@dataclass
class Grid:
    cells: dict[Place, object] = field(default_factory=dict)
    hidden_columns: set[int] = field(default_factory=set)
    merged: list[tuple[range, range]] = field(default_factory=list)  # rows and columns

    def rows(self) -> list[Row]:
        """The visible cells as text, row by row."""
        cells = {
            place: _as_shown(cell)
            for place, cell in self.cells.items()
            if place[1] not in self.hidden_columns and cell != ""
        }
        # A merge may run to the sheet's edge, so it fills only the rows and columns that are in use.
        used_rows, used_columns = (sorted({place[axis] for place in cells}) for axis in (0, 1))
        filled = 0
        for rows, columns in self.merged:
            if (first := (rows.start, columns.start)) in cells:
                down, across = _within(used_rows, rows), _within(used_columns, columns)
                check_size(filled := filled + len(down) * len(across))
                cells |= dict.fromkeys(product(down, across), cells[first])
        by_row = defaultdict(list)
        for row, column in sorted(cells):
            by_row[row].append((column, cells[row, column]))
        return [line for row, pairs in by_row.items() if (line := to_row(row + 1, pairs)).cells]


def _as_shown(cell: object) -> object:
    """A number with the digits that a spreadsheet keeps, and a duration in hours, however many days they make."""
    if isinstance(cell, timedelta) and cell.days > 0:
        hours, rest = divmod(cell, timedelta(hours=1))
        return f"{hours}{str(rest).removeprefix('0')}"
    return f"{cell:.15g}" if isinstance(cell, float) else cell


def _within(ordered: list[int], span: range) -> list[int]:
    return ordered[bisect_left(ordered, span.start) : bisect_left(ordered, span.stop)]
