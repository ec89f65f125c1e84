"""Names and other facts about clips, from a table or a TypeScript list."""

import csv
import io
import re
from pathlib import Path, PureWindowsPath

import json5

from motion_atlas.collection import ClipId, clip_id
from motion_atlas.errors import AtlasError, blame
from motion_atlas.readers import CLIP_SUFFIXES

Label = dict[str, str]
NAME_FIELDS = ("thai", "english", "pronounce")

_KEY_COLUMNS = ("id", "file", "filename")
_SEPARATORS = ",;\t|"


def read_labels(path: Path, encoding: str = "utf-8") -> dict[ClipId, Label]:
    """Each clip id's cells by column name, in lower case. Empty cells are left out."""
    with blame(path):
        try:
            text = path.read_text(encoding).removeprefix("\ufeff")
        except UnicodeError as error:
            raise AtlasError(
                f"the file is not {encoding} text; save it as CSV in UTF-8, "
                "or set `labels_encoding` (for example cp874, cp1252 or utf-16)"
            ) from error
        return _from_script(text) if path.suffix.lower() in (".ts", ".js") else _from_table(text)


def match_key(clip: ClipId) -> str:
    """Equal for ids that a person would take for the same."""
    return str(clip).casefold()


def _from_script(text: str) -> dict[ClipId, Label]:
    """An array of objects, which are numbered from 1. It is parsed, never run."""
    start = re.search(r"(?:=|export\s+default)\s*\[", text)
    if not start:
        raise AtlasError("there is no list in it such as `export const names = [{ english: '...' }]`")
    # The same number of lines in front keeps the parser's line numbers true.
    literal = "\n" * text.count("\n", 0, start.end()) + text[start.end() - 1 :]
    try:
        entries = json5.loads(literal, consume_trailing=False)
    except ValueError as error:
        raise AtlasError(f"its list cannot be read: {str(error).replace('<string>:', 'line ')}") from error
    if not all(isinstance(entry, dict) for entry in entries):
        raise AtlasError("every entry of its list must be an object such as { english: '...' }")
    return {number: _label(entry) for number, entry in enumerate(entries, 1)}


def _from_table(text: str) -> dict[ClipId, Label]:
    separator, header_line = _find_header(text)
    rows = csv.reader(list(io.StringIO(text))[header_line:], delimiter=separator, skipinitialspace=True)
    header = [_column_name(cell) for cell in next(rows)]
    if repeated := {name for name in header if name and header.count(name) > 1}:
        raise AtlasError(f"two columns are named {min(repeated)!r}")
    key_column = next(name for name in _KEY_COLUMNS if name in header)
    if text.count('"') % 2 and re.search(rf'(^|\n|{re.escape(separator)}) *"[^"]*\n[^"]*\Z', text):
        line = text.count("\n", 0, text.rindex('"')) + 1
        raise AtlasError(f"the quotation mark on line {line} is never closed")

    labels: dict[ClipId, Label] = {}
    for cells in rows:
        line = header_line + rows.line_num
        if any(cell.strip() for cell in cells[len(header) :]):
            raise AtlasError(f"line {line} has more cells than the header; put text with {separator!r} in quotes")
        label = _label(dict(zip(header, cells, strict=False)))
        key = label.pop(key_column, "")
        if label and not key:
            raise AtlasError(f"line {line} has nothing in the column {key_column!r}")
        is_repeated_header = _column_name(key) == key_column
        if key and not is_repeated_header and labels.setdefault(_id_of(key), label) != label:
            raise AtlasError(f"line {line} is a second, different row for clip {key}")
    return labels


def _find_header(text: str) -> tuple[str, int]:
    """The separator and the index of the first line that has a key column; titles may stand above it."""
    for index, line in enumerate(io.StringIO(text)):
        for separator in _SEPARATORS:
            cells = [_column_name(cell.strip().strip('"')) for cell in line.split(separator)]
            if len(cells) > 1 and {*cells} & {*_KEY_COLUMNS}:
                return separator, index
    raise AtlasError("no header row has an `id` or `file` column beside the labels")


def _column_name(cell: str) -> str:
    name = " ".join(cell.split()).casefold()
    return "filename" if name in ("file name", "file_name") else name


def _label(cells: dict[str, object]) -> Label:
    texts = {_column_name(name): " ".join(str(cell).split()) for name, cell in cells.items() if cell is not None}
    return {name: text for name, text in texts.items() if name and text}


def _id_of(cell: str) -> ClipId:
    """`7`, `07`, `7.0` and `clips/7.glb` are one clip."""
    path = PureWindowsPath(cell)
    stem = path.stem if path.suffix.lower() in CLIP_SUFFIXES else cell
    return clip_id(re.sub(r"^([0-9]+)[.,]0+$", r"\1", stem))
