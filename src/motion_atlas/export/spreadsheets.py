"""CSV files in which text stays text, and large blocks of numbers are written quickly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from motion_atlas.arrays import Floats
from motion_atlas.files import replacing


def as_text(cell: object) -> object:
    """Keep a spreadsheet from running a name as a formula. A negative number is left as it is."""
    is_formula = isinstance(cell, str) and re.match(r"\s*(?!-[0-9.,]+$)[-=+@]", cell)
    return f"'{cell}" if is_formula else cell


def write_csv(
    path: Path,
    header: Iterable[str],
    rows: Iterable[Sequence[object]],
    numbers: Floats | None = None,
    *,
    encoding: str = "utf-8-sig",
) -> None:
    """Each row goes on with its row of `numbers`, to seven digits. Without the byte order mark, Excel garbles Thai."""
    line = csv.writer(_Echo())
    template = "" if numbers is None else ",%.7g" * numbers.shape[1]
    with replacing(path) as binary, io.TextIOWrapper(binary, encoding, "replace", newline="") as file:
        file.write(line.writerow(map(as_text, header)))
        for row, cells in enumerate(rows):
            rest = "" if numbers is None else template % tuple(numbers[row].tolist())
            file.write(f"{line.writerow(map(as_text, cells))[:-2]}{rest}\r\n")


class _Echo:
    """A file for which a CSV writer returns each line."""

    write = staticmethod(str)
