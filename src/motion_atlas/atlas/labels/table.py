"""Labels from rows of cells: which row is the header, and which column names the clips."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from motion_atlas.atlas.collection import match_key
from motion_atlas.errors import AtlasError
from motion_atlas.readers import CLIP_SUFFIXES

Label = dict[str, str]

_ID_COLUMNS = ("id", "file", "filename", "file name", "file_name")
_FILE_NAME = re.compile(r"\S\.[a-z][a-z0-9]{1,3}$", re.IGNORECASE)
_NUMBER_OR_DATE = re.compile(r"\d[\d .,:/-]*")


class Row(NamedTuple):
    line: int  # from 1
    cells: dict[int, str]  # only those that hold something, by column from 0


class HeaderFinder(Protocol):
    """How to tell one kind of table's header from its title and its data."""

    def columns(self, row: Row) -> dict[str, int]:
        """The headings in a row that mark it as a header, best first, with their places."""

    def is_data(self, cell: str) -> bool:
        """Whether a cell under the best of those headings surely belongs to no title or header."""


class IdFinder(NamedTuple):
    """What is known about the ids before a table is read."""

    named: str | None  # the `labels_id_column` setting
    clips: frozenset[str]  # the keys that would label a clip; empty if the clips are not known

    def columns(self, row: Row) -> dict[str, int]:
        """Those of a row's cells that could head the ids, best first, with their places."""
        places = {cell.casefold(): place for place, cell in row.cells.items()}
        return {name: places[name] for name in (_column(self.named), *_ID_COLUMNS) if name in places}

    def key(self, cell: str) -> str:
        """Where files share a stem, their ids keep some of the path, and so does the key of a row that names one."""
        parts = cell.casefold().replace("\\", "/").split("/")
        tails = ("/".join(parts[start:]) for start in range(len(parts)))
        names = (name for tail in tails for name in (tail, *[tail.rpartition(".")[0]] * tail.endswith(CLIP_SUFFIXES)))
        return next((name for name in names if name in self.clips), match_key(cell))

    def is_data(self, cell: str) -> bool:
        """Whether a cell surely names a clip, and so belongs to no title or header."""
        return cell.isdecimal() or cell.lower().endswith(CLIP_SUFFIXES) or match_key(cell) in self.clips


def _text(cell: object) -> str:
    """One line with single spaces, and a spreadsheet's dates without their midnight."""
    text = re.sub(r"[\s\x00-\x1f\u200b\ufeff]+", " ", "" if cell is None else str(cell)).strip()
    return unicodedata.normalize("NFC", text) if isinstance(cell, str) else text.removesuffix(" 00:00:00")


def _column(cell: object) -> str:
    return _text(cell).casefold()


def to_label(cells: Iterable[tuple[object, object]]) -> Label:
    """A label from pairs of column name and cell."""
    return {_column(name): _text(cell) for name, cell in cells if _text(name) and _text(cell)}


def to_row(line: int, cells: Iterable[tuple[int, object]]) -> Row:
    """A row from pairs of place and cell."""
    return Row(line, {place: text for place, cell in cells if (text := _text(cell))})


def is_note(row: Row) -> bool:
    """Whether a row reads as a remark about the table, such as `File, dances.xlsx` or `ID, 2026-17`."""
    cells = set(row.cells.values())
    return len(cells) == 1 or (
        len(cells) == 2 and any(_FILE_NAME.search(cell) or _NUMBER_OR_DATE.fullmatch(cell) for cell in cells)
    )


def find_header(rows: Sequence[Row], finder: HeaderFinder) -> Row | None:
    """The first row with the headings that are sought, unless a later one shows that it was part of a title."""
    header, id_place, has_clips = None, 0, False
    for row in rows:
        columns = finder.columns(row)
        in_id_column = row.cells.get(id_place, "")
        if header and finder.is_data(in_id_column):
            has_clips = True
        elif columns and (not header or _takes_over(row, header, id_place in columns.values())):
            if header and has_clips and not is_note(header):
                raise AtlasError(f"lines {header.line} and {row.line} both look like a header; keep one table")
            header, id_place, has_clips = row, next(iter(columns.values())), False
    return header


def _takes_over(row: Row, header: Row, heads_same_column: bool) -> bool:
    """False for the header again, and for a row of data that happens to hold a word such as `id`."""
    headings, earlier = ([cell.casefold() for cell in each.cells.values()] for each in (row, header))
    if is_note(row) or headings == earlier:
        return False
    return heads_same_column or is_note(header) or len(headings) > len(earlier)


def read_table(sheets: Iterable[Sequence[Row]], finder: IdFinder) -> dict[str, Label]:
    """The labels on the first sheet that has a header, by `match_key`. A cover sheet is passed over."""
    doubtful = None
    for rows in sheets:
        if header := find_header(rows, finder):
            table = header, [row for row in rows if row.line > header.line]
            if table[1] and not is_note(header):
                return _labels(*table, finder)
            doubtful = doubtful or table
    if doubtful:
        return _labels(*doubtful, finder)
    named = f"`{finder.named}`, " if finder.named else ""
    raise AtlasError(f"no visible header row has an {named}`id` or `file` column; name yours in `labels_id_column`")


def cells_by_heading(header: Row, rows: Sequence[Row], finder: HeaderFinder) -> dict[int, Label]:
    """By line, the cells of the rows under a header."""
    names = {place: cell.casefold() for place, cell in header.cells.items()}
    sought = finder.columns(header)
    table: dict[int, Label] = {}
    for row in rows:
        if any(row.cells.get(place, "").casefold() == name for name, place in sought.items()):
            continue  # the header again
        label = table[row.line] = {}
        for place, cell in row.cells.items():
            # A heading that is merged over two columns names both, which is harmless while they agree.
            if place in names and label.setdefault(names[place], cell) != cell:
                raise AtlasError(f"two columns are named {names[place]!r}, and differ on line {row.line}")
    return table


def _labels(header: Row, rows: Sequence[Row], finder: IdFinder) -> dict[str, Label]:
    table = cells_by_heading(header, rows, finder)
    columns = {name: [label.get(name, "") for label in table.values()] for name in finder.columns(header)}
    id_column = _column(finder.named) if _column(finder.named) in columns else _choose_id_column(columns, finder)

    labels: dict[str, Label] = {}
    for line, label in table.items():
        key = label.pop(id_column, "")
        # A row with no id, such as one of units or totals, is reported like any label without a clip.
        if (key or label) and labels.setdefault(finder.key(key) or f"line {line}", label) != label:
            raise AtlasError(f"line {line} is a second, different row for clip {key}")
    return labels


def _choose_id_column(columns: dict[str, list[str]], finder: IdFinder) -> str:
    """Which of `id`, `file` and the like names the clips, given each one's cells."""
    keys = {name: [match_key(cell) for cell in cells] for name, cells in columns.items()}
    found = {name: len(finder.clips.intersection(keys[name])) for name in columns}
    left = list(columns)
    for is_likelier in (
        lambda name: any(columns[name]),
        lambda name: found[name] > 0,
        lambda name: any(cell.lower().endswith(CLIP_SUFFIXES) for cell in columns[name]),
        lambda name: found[name] > 0 or not any(map(_FILE_NAME.search, columns[name])),  # videos, say
    ):
        left = [name for name in left if is_likelier(name)] or left
    best, *others = sorted(left, key=lambda name: not all(keys[name]))
    if all(key in ("", same) for name in others for key, same in zip(keys[name], keys[best], strict=True)):
        return best
    # A row number gives way, but not to a column that is mostly empty or that fits far fewer clips.
    if left[0] == "id" and len(left) == 2 and _counts_rows(keys["id"]):
        file = left[1]
        if 2 * found[file] >= found["id"] and 2 * sum(map(bool, keys[file])) > sum(map(bool, keys["id"])):
            return file
    raise AtlasError(
        f"the columns `{left[0]}` and `{left[1]}` could both name the clips, and they disagree; "
        "name the right one in `labels_id_column`"
    )


def _counts_rows(keys: Sequence[str]) -> bool:
    numbers = [int(key) for key in keys if key.isdecimal()]
    return bool(numbers) and numbers[0] <= 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
