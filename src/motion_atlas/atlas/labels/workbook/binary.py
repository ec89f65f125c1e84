"""Excel's old format, .xls, read with xlrd because calamine cannot tell which of its columns are hidden."""

import io
from collections.abc import Iterator

from motion_atlas.atlas.labels.workbook.grid import Grid, check_size


def xls_grids(content: bytes) -> Iterator[Grid]:
    """The visible sheets, in order."""
    import xlrd

    book = xlrd.open_workbook(file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO())

    def value(kind: int, stored: float) -> object:
        if kind == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(stored, book.datemode)
            return moment.time() if stored < 1 else moment
        return bool(stored) if kind == xlrd.XL_CELL_BOOLEAN else stored

    for sheet in book.sheets():
        if sheet.visibility == 0:
            cells = {
                (row, column): value(kind, sheet.cell_value(row, column))
                for row in range(sheet.nrows)
                for column, kind in enumerate(sheet.row_types(row))
                if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK, xlrd.XL_CELL_ERROR)
            }
            check_size(len(cells))
            yield Grid(
                cells,
                {column for column, info in sheet.colinfo_map.items() if info.hidden or not info.width},
                [(range(top, bottom), range(left, right)) for top, bottom, left, right in sheet.merged_cells],
            )
