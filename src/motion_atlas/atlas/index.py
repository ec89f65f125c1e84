"""`index.json`: the little of `embedding.json` that opening an atlas needs. The whole takes seconds to parse."""

from typing import Any

from motion_atlas.arrays import Floats
from motion_atlas.atlas.labels import NAME_FIELDS

_ROWS_CHECKED = 50
_COPIED = ("settings", "up_axis", "same_motion_distance")
_OF_A_CLIP = ("id", *NAME_FIELDS, "metadata", "quality", "issues", "findings", "timeseries", "timeseries_crc32")


def index_of(catalog: dict[str, Any]) -> dict[str, Any]:
    """From the `embedding.json` of any release. `samples` are (row, column, distance), to recognise the matrix by."""
    movements = catalog["movements"]
    row_of = {movement["id"]: row for row, movement in enumerate(movements)}
    samples = [
        (row, row_of[neighbor["id"]], neighbor["distance"])
        for row in range(0, len(movements), 1 + len(movements) // _ROWS_CHECKED)
        for neighbor in movements[row]["neighbors"]
    ]
    clips = [{key: movement.get(key) for key in _OF_A_CLIP} for movement in movements]
    return {key: catalog.get(key) for key in _COPIED} | {"clips": clips, "samples": samples}


def matrix_agrees(index: dict[str, Any], matrix: Floats) -> bool:
    """Whether the two are from one build. Only a few of the matrix's pages are read."""
    return matrix.shape == (len(index["clips"]),) * 2 and all(
        abs(matrix[row, column] - distance) < 1e-4 for row, column, distance in index["samples"]
    )
