"""The rows of a table saved as text."""

import csv
import io

from motion_atlas.atlas.labels.table import HeaderFinder, Row, find_header, is_note, to_row
from motion_atlas.errors import AtlasError

_SEPARATORS = ",;\t|"


def delimited_rows(text: str, finder: HeaderFinder) -> list[Row]:
    """The rows from the first that could be a header, split by the header's separator; none without a header."""
    lines = list(io.StringIO(text))
    headers = [
        (row, separator)
        for number, line in enumerate(lines, 1)
        for separator in _SEPARATORS
        if separator in line
        if finder.columns(row := to_row(number, enumerate(cell.strip().strip('"') for cell in line.split(separator))))
    ]
    if not headers:
        return []
    # A title may have been typed with another separator than the table's.
    uses = {separator: sum(separator in line for line in lines) for separator in _SEPARATORS}
    _, separator = min(headers, key=lambda header: (is_note(header[0]), -uses[header[1]]))
    first_line = next(row.line for row, used in headers if used == separator)
    rows, widths = _parse(lines, first_line, separator)
    if header := find_header(rows, finder):
        for row in rows:
            if row.line > header.line and max(row.cells) >= widths[header.line]:
                raise AtlasError(
                    f"line {row.line} has more cells than the header; put text with {separator!r} in quotes"
                )
    return rows


def _parse(lines: list[str], first_line: int, separator: str) -> tuple[list[Row], dict[int, int]]:
    """The rows that hold something, and the number of cells on each line, empty ones included."""
    # The extra line is a row of its own unless an open quotation mark swallows it.
    reader = csv.reader([*lines[first_line - 1 :], "\n", "end"], delimiter=separator, skipinitialspace=True)
    records: dict[int, list[str]] = {}
    line = first_line
    try:
        for cells in reader:
            records[line] = cells
            line = first_line + reader.line_num
    except csv.Error as error:
        raise AtlasError(f"line {line} cannot be read: {error}") from error
    line, cells = records.popitem()
    if cells != ["end"]:
        raise AtlasError(f"the quotation mark on line {line} is never closed")
    rows = (to_row(line, enumerate(cells)) for line, cells in records.items())
    return [row for row in rows if row.cells], {line: len(cells) for line, cells in records.items()}
