"""Answers from a built atlas."""

from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.atlas.collection import match_key
from motion_atlas.atlas.labels import label_of, names_in
from motion_atlas.clip import Clip
from motion_atlas.errors import AtlasError, abridged
from motion_atlas.export.long_form import write_long_form
from motion_atlas.files import read_json
from motion_atlas.model.matrix import nearest
from motion_atlas.ownership import Ownership


def _look_up(folder: Path, clip: str) -> tuple[list[dict[str, Any]], int]:
    """The movements, and the row of `clip` among them."""
    catalog = folder / "results" / "embedding.json"
    if not catalog.exists():
        raise AtlasError(f"there is no atlas in {folder.absolute()}; name its folder with --out")
    movements = read_json(catalog)["movements"]
    keys = [match_key(movement["id"]) for movement in movements]
    if match_key(clip) not in keys:
        raise AtlasError(f"there is no clip {clip}; the atlas has {abridged([each['id'] for each in movements])}")
    return movements, keys.index(match_key(clip))


def neighbors(folder: Path, clip: str, count: int) -> None:
    movements, row = _look_up(folder, clip)
    matrix = np.load(folder / "results" / "distance-matrix.npy", mmap_mode="r")
    for other in nearest(matrix[row], row, max(count, 0)):
        movement = movements[other]
        names = names_in(label_of(movement)) + ["(unverified)"] * (movement["quality"] != "verified")
        print(movement["id"], f"{matrix[row, other]:.3f}", " ".join(names), sep="\t")


def export_csv(folder: Path, clip: str) -> None:
    movements, row = _look_up(folder, clip)
    archive = folder / movements[row]["timeseries"]
    table = folder / "results" / "csv" / f"{archive.stem}.csv"
    if not archive.exists():
        raise AtlasError(f"{archive} is missing, since the last build did not finish; build again")
    with Ownership(folder).writing(table.relative_to(folder).as_posix()):
        write_long_form(Clip.load(archive), table)
    print(table)
