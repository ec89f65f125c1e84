"""The cuts that a build found, as a table of segments."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from motion_atlas.atlas.segments import segments_between
from motion_atlas.export.spreadsheets import write_csv


def write_cuts(path: Path, takes: Mapping[str, Sequence[float]]) -> None:
    """Write a table that the user can correct, label and hand back as `segments`.

    Args:
        path: The CSV file.
        takes: By its path within the clips folder, the seconds at which each take's segments end; none if it is whole.

    Example:
        `write_cuts(Path("cuts.csv"), {"solo.bvh": [4.25, 9.0]})` writes two rows.
    """
    rows: list[list[object]] = []
    for take, ends in takes.items():
        segments = segments_between(ends[-1], ends[:-1]) if ends else []
        rows += [[take, each.start, each.end, ""] for each in segments] or [[take, 0, "", ""]]
    write_csv(path, ["file", "start", "end", "label"], rows)
