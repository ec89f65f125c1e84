"""Answers from a built atlas."""

import json
import sys
from pathlib import Path

from motion_atlas.atlas.labels import names_in
from motion_atlas.atlas.queries import Queries
from motion_atlas.atlas.stored import Stored
from motion_atlas.export.long_form import write_long_form
from motion_atlas.ownership import Ownership


def neighbors(folder: Path, query: str, count: int, as_json: bool) -> None:
    atlas = Stored(folder)
    found = Queries(atlas).neighbors(query, count)
    rows = [
        _identity(atlas, row) | {"distance": distance}
        for row, distance in zip(found.rows, found.distances, strict=True)
    ]
    if found.on_common_body:
        print("The take is on another rig, so it is compared on the common body.", file=sys.stderr)
    if as_json:
        _print_json(rows)
    for row in () if as_json else rows:
        print(row["id"], f"{row['distance']:.3f}", _shown(row), sep="\t")


def compare(folder: Path, query: str, other: str, plot: Path | None, as_json: bool) -> None:
    comparison = Queries(Stored(folder)).compare(query, other)
    if plot:
        comparison.plot(plot)
    if as_json:
        _print_json(comparison.to_json())
    else:
        print(comparison)


def export_csv(folder: Path, clip: str) -> None:
    atlas = Stored(folder)
    row = Queries(atlas).row_of(clip)
    name = f"results/csv/{Path(atlas.catalog['movements'][row]['timeseries']).stem}.csv"
    with Ownership(folder).writing(name):
        write_long_form(atlas.clip(row), folder / name)
    print(folder / name)


def _identity(atlas: Stored, row: int) -> dict:
    names, verified = names_in(atlas.labels[row]), atlas.audit[row]["quality"] == "verified"
    return {"id": atlas.ids[row], "names": names, "verified": verified}


def _shown(identity: dict) -> str:
    return " ".join([*identity["names"], *["(unverified)"] * (not identity["verified"])])


def _print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))
