"""Takes that stand beside a collection."""

import json

import pytest

from bvh_writer import to_bvh
from motions import demo_animation, demo_glb

GUESTS_ONLY = {"guests": 1, "open_site": 1}
COLLECTION = ("results/embedding.json", "results/distance-matrix.npy", "web/data/collection.json", "web/data/index")


def test_guests_come_and_go_and_change_nothing_else(five):
    folder = five.folder / "students"
    folder.mkdir()
    (folder / "3.glb").write_bytes(demo_glb(2))
    alone, collection = five.snapshot("web"), five.snapshot(*COLLECTION)
    assert five.build(guests=folder).jobs == GUESTS_ONLY | {"provenance": 1}  # which records the settings
    with_one = five.snapshot("web/data")

    (folder / "มะลิ.bvh").write_text(to_bvh(demo_animation(4)))
    (folder / "broken.bvh").write_text("Not a take")
    build = five.build(guests=folder)
    assert build.jobs == GUESTS_ONLY and five.snapshot(*COLLECTION) == collection
    summary = (five.results / "summary.txt").read_text("utf-8")
    assert "2 guests" in summary and "Guest broken.bvh is left out: " in summary and summary in build.output
    copy, student = json.loads((five.results / "guests.json").read_bytes())
    assert (copy["id"], student["id"]) == ("guest:3", "guest:มะลิ")
    assert copy["neighbors"][0] == {"id": 2, "row": 1, "distance": pytest.approx(0, abs=1e-2)}
    assert copy["faithful_map"] == pytest.approx(five.movements[2]["faithful_map"], abs=1e-2)
    assert student["neighbors"][0]["id"] == 4

    (folder / "มะลิ.bvh").write_text(to_bvh(demo_animation(5)))
    five.build(guests=folder)
    assert json.loads((five.results / "guests.json").read_bytes())[1]["neighbors"][0]["id"] == 5

    (folder / "มะลิ.bvh").unlink()
    five.build(guests=folder)
    assert five.snapshot("web/data") == with_one
    five.build()
    assert five.snapshot("web") == alone and not (five.results / "guests.json").exists()
    assert "guest" not in (five.results / "summary.txt").read_text("utf-8")
