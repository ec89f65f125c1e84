"""A workbook's rows, whichever format its bytes turn out to have."""

import io
from collections.abc import Iterator
from zipfile import ZipFile

from motion_atlas.atlas.labels.table import Row
from motion_atlas.atlas.labels.workbook.binary import xls_grids
from motion_atlas.atlas.labels.workbook.zipped import zipped_grids
from motion_atlas.errors import AtlasError

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")


def visible_sheets(content: bytes) -> Iterator[list[Row]]:
    """The rows of each visible sheet, which is read only when it is asked for."""
    try:
        for grid in zipped_grids(ZipFile(io.BytesIO(content))) if content.startswith(b"PK") else xls_grids(content):
            yield grid.rows()
    except (AtlasError, MemoryError):
        raise
    except Exception as error:  # the parsers share no kind of error for a damaged file
        raise AtlasError(
            "the file is not a readable Excel or OpenDocument workbook; save it again as .xlsx, without a password"
        ) from error
