"""A file of labels, whatever its format."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from motion_atlas.atlas.labels.delimited import delimited_rows
from motion_atlas.atlas.labels.matching import LabelFile, keys_of
from motion_atlas.atlas.labels.script import read_script
from motion_atlas.atlas.labels.table import HeaderFinder, IdFinder, Label, Row, read_table
from motion_atlas.atlas.labels.workbook import WORKBOOK_SUFFIXES, visible_sheets
from motion_atlas.errors import AtlasError, blame
from motion_atlas.names import ClipId
from motion_atlas.settings import Settings


def read_labels(
    path: Path, encoding: str = "utf-8", id_column: str | None = None, ids: Iterable[ClipId] = ()
) -> dict[str, Label]:
    """Each clip's cells by column name, in lower case. Empty cells are left out.

    Args:
        path: A table as text, a workbook (.xlsx, .xlsm, .xls or .ods), or a TypeScript list.
        encoding: That of a text file with no byte order mark.
        id_column: The column that names the clips, if it is not `id` or `file`.
        ids: The collection's clips, which help to choose when a table has both `id` and `file`.

    Example:
        `read_labels(Path("labels.csv"))` gives `{"1": {"english": "The Beginning"}}`.
    """
    finder = IdFinder(id_column, frozenset(key for clip in ids for key in keys_of(clip)))
    with blame(path):
        if path.suffix.lower() in (".ts", ".js"):
            return read_script(_read_text(path, encoding))
        return read_table(read_sheets(path, encoding, finder), finder)


def read_sheets(path: Path, encoding: str, finder: HeaderFinder) -> Iterable[list[Row]]:
    """The rows of a workbook's visible sheets, or of a text file as its one sheet."""
    suffix = path.suffix.lower()
    if suffix in WORKBOOK_SUFFIXES:
        return visible_sheets(path.read_bytes())
    if suffix in (".numbers", ".xlsb"):
        raise AtlasError(f"{suffix} files cannot be read; save it as .xlsx or as CSV")
    return [delimited_rows(_read_text(path, encoding), finder)]


def read_label_files(paths: Iterable[str | Path], ids: Sequence[ClipId], settings: Settings) -> list[LabelFile]:
    encoding, id_column = settings["labels_encoding"], settings["labels_id_column"]
    files = (Path(path).expanduser() for path in paths)
    return [{"name": path.name, "rows": read_labels(path, encoding, id_column, ids)} for path in files]


def _read_text(path: Path, encoding: str) -> str:
    marked = json.detect_encoding(path.read_bytes())  # plain "utf-8" where there is no byte order mark
    encoding = encoding if marked == "utf-8" else marked
    try:
        text = path.read_text(encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        raise AtlasError(
            f"the file's text encoding is not {encoding}; save it as CSV in UTF-8, "
            "or set `labels_encoding` (for example cp874 or cp1252)"
        ) from error
    if not text.strip():
        raise AtlasError("the file is empty")
    return text
