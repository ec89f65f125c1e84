"""`index.json`: the little of `embedding.json` that opening an atlas needs. The whole takes seconds to parse."""

from typing import Any

from motion_atlas.arrays import Floats

_ROWS_CHECKED = 50
_COPIED = ("settings", "up_axis", "same_motion_distance")


def index_of(catalog: dict[str, Any]) -> dict[str, Any]:
    """From the `embedding.json` of any release. `samples` are (row, column, distance), to recognise the matrix by."""
    movements = catalog["movements"]
    row_of = {movement["id"]: row for row, movement in enumerate(movements)}
    samples = [
        (row, row_of[neighbor["id"]], neighbor["distance"])
        for row in range(0, len(movements), 1 + len(movements) // _ROWS_CHECKED)
        for neighbor in movements[row]["neighbors"]
    ]
    return {key: catalog.get(key) for key in _COPIED} | {"ids": list(row_of), "samples": samples}


def matrix_agrees(index: dict[str, Any], matrix: Floats) -> bool:
    """Whether the two are from one build. Only a few of the matrix's pages are read."""
    return matrix.shape == (len(index["ids"]),) * 2 and all(
        abs(matrix[row, column] - distance) < 1e-4 for row, column, distance in index["samples"]
    )
