"""Labels as a table, in the ways that people and spreadsheets really save one."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from zipfile import BadZipFile

from motion_atlas.collection import match_key
from motion_atlas.errors import AtlasError
from motion_atlas.readers import CLIP_SUFFIXES

Label = dict[str, str]
_Row = tuple[int, Sequence[object]]  # with its line number

_SEPARATORS = ",;\t|"
_FILE_COLUMNS = ("file", "filename", "file name", "file_name")


def _text(cell: object) -> str:
    """One line with single spaces, and a spreadsheet's dates without their midnight."""
    text = re.sub(r"[\s\x00-\x1f\u200b]+", " ", "" if cell is None else str(cell)).strip()
    return unicodedata.normalize("NFC", text) if isinstance(cell, str) else text.removesuffix(" 00:00:00")


def _column(cell: object) -> str:
    return _text(cell).casefold()


def to_label(cells: Iterable[tuple[object, object]]) -> Label:
    return {_column(name): _text(cell) for name, cell in cells if _text(name) and _text(cell)}


def _key_columns(cells: Iterable[object], id_column: str | None) -> list[str]:
    """Those of a row's cells that could head the ids, best first; none if the row is not a header."""
    names = {_column(cell) for cell in cells} - {""}
    return [name for name in (_column(id_column), "id", *_FILE_COLUMNS) if name in names]


def _no_header(id_column: str | None) -> AtlasError:
    named = f"`{id_column}`, " if id_column else ""
    return AtlasError(f"no header row has an {named}`id` or `file` column; name yours in `labels_id_column`")


def read_delimited(text: str, id_column: str | None) -> dict[str, Label]:
    lines = list(io.StringIO(text))
    headers = (
        (start, separator)
        for start, line in enumerate(lines)
        for separator in _SEPARATORS
        if separator in line and _key_columns((cell.strip().strip('"') for cell in line.split(separator)), id_column)
    )
    start, separator = next(headers, (None, ""))
    if start is None:
        raise _no_header(id_column)
    # The extra line is a row of its own unless an open quotation mark swallows it.
    reader = csv.reader([*lines[start:], "\n", "end"], delimiter=separator, skipinitialspace=True)
    rows: list[_Row] = []
    line = start + 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise AtlasError(f"line {line} cannot be read: {error}") from error
    if (last := rows.pop())[1] != ["end"]:
        raise AtlasError(f"the quotation mark on line {last[0]} is never closed")
    for line, row in rows:
        if any(map(_text, row[len(rows[0][1]) :])):
            raise AtlasError(f"line {line} has more cells than the header; put text with {separator!r} in quotes")
    return _from_rows(rows, id_column)


def read_workbook(path: Path, id_column: str | None) -> dict[str, Label]:
    """From the first sheet that has a header row."""
    import openpyxl  # slow to load, and seldom needed

    try:
        workbook = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
    except (BadZipFile, KeyError, SyntaxError) as error:
        raise AtlasError("the file is not a readable Excel workbook; save it again as .xlsx") from error
    for sheet in workbook.worksheets:
        sheet.reset_dimensions()  # some programs record a wrong size
        rows: list[_Row] = list(enumerate(sheet.iter_rows(values_only=True), 1))
        for start, (_, cells) in enumerate(rows):
            if _key_columns(cells, id_column):
                return _from_rows(rows[start:], id_column)
    raise _no_header(id_column)


def _from_rows(rows: list[_Row], id_column: str | None) -> dict[str, Label]:
    """The first row is the header."""
    header = [_column(cell) for cell in rows[0][1]]
    if repeated := {name for name in header if name and header.count(name) > 1}:
        raise AtlasError(f"two columns are named {min(repeated)!r}")
    table = [(line, to_label(zip(header, cells, strict=False))) for line, cells in rows[1:]]
    keys = _key_columns(header, id_column)
    # Beside a column of clip files, `id` is often a mere row number.
    of_clips = [key for key in keys if any(row.get(key, "").lower().endswith(CLIP_SUFFIXES) for _, row in table)]
    key_column = keys[0] if keys[0] == _column(id_column) else (of_clips or keys)[0]

    labels: dict[str, Label] = {}
    for line, label in table:
        key = label.pop(key_column, "")
        if _column(key) == key_column or not (key or label):
            continue  # the header again, or an empty row
        # A row with no id, such as one of units or totals, is reported like any label without a clip.
        if labels.setdefault(match_key(key) or f"line {line}", label) != label:
            raise AtlasError(f"line {line} is a second, different row for clip {key}")
    return labels
