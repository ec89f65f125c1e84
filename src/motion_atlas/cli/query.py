"""Answers from a built atlas."""

import json
import sys
from pathlib import Path
from typing import Any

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


def find(folder: Path, query: str, start: float | None, end: float | None, as_json: bool, **options: Any) -> None:
    atlas = Stored(folder)
    queries = Queries(atlas)
    matches = [
        _identity(atlas, queries.row_of(each["id"])) | each for each in queries.find(query, start, end, **options)
    ]
    if as_json:
        return _print_json(matches)
    if all(match["verdict"] == "nothing like it" for match in matches):
        print(f"Nothing here is like it.{' These are the least far off.' * bool(matches)}", file=sys.stderr)
    for match in matches:
        when = f"{match['start']:.1f}" + f" to {match['end']:.1f}" * (match["end"] > match["start"])
        remarks = [match["verdict"], *["mirrored"] * match["mirrored"]]
        remarks += [f"a copy of {match['copy_of']}"] * (match["copy_of"] is not None)
        print(match["id"], f"{when} s", f"{match['distance']:.3f}", ", ".join(remarks), _shown(match), sep="\t")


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
