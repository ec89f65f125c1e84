"""The cuts that a build found, as a table of segments."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from motion_atlas.atlas.segments import segments_between
from motion_atlas.export.spreadsheets import write_csv


def write_cuts(path: Path, takes: Mapping[str, tuple[float, Iterable[float]]]) -> None:
    """Write a table that the user can correct, label and hand back as `segments`.

    Args:
        path: The CSV file.
        takes: By its path within the clips folder, each take's duration and cuts, in seconds from its start.

    Example:
        `write_cuts(Path("cuts.csv"), {"solo.bvh": (9.0, [4.25])})` writes two rows.
    """
    rows = ([take, each.start, each.end, ""] for take, found in takes.items() for each in segments_between(*found))
    write_csv(path, ["file", "start", "end", "label"], rows)
