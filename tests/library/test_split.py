"""The train and test split, and what leaks across one that the labels have."""

import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st

from motion_atlas.export.split.division import divide
from motion_atlas.export.split.leaks import find_leaks
from motion_atlas.export.split.ties import find_ties


def movements(count, findings=None, files=None):
    return [
        {"id": row, "glb": (files or {}).get(row, f"{row}.bvh"), "animation_name": "", "findings": found}
        for row in range(count)
        for found in [(findings or {}).get(row, [])]
    ]


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from(["", *"abcdefgh"]), st.sampled_from(["", *"xyz"])), min_size=2, max_size=30))
def test_no_tie_crosses_the_split(cells):
    performers, classes = zip(*cells, strict=True)
    copies = {row: [{"other_id": str(row // 3)}] for row in range(5, len(cells), 5)}
    ties = find_ties(movements(len(cells), copies), performers)
    split = divide(ties, classes, 0)
    crossing = find_leaks(ties, split.parts, range(len(cells)))["crossing"]
    assert set(split.parts) == {"train", "test"} and not any(crossing[kind] for kind in split.kept_together)
    assert "performer" in split.kept_together + split.not_kept_together or not any(performers)


def test_each_class_gives_a_fifth():
    classes = ["walk"] * 50 + ["run"] * 20 + ["hop"] * 5
    ties = find_ties(movements(75), [""] * 75)
    described = divide(ties, classes, 0).describe(classes)
    assert {name: each["test"] for name, each in described["classes"].items()} == {"walk": 10, "run": 4, "hop": 1}
    assert divide(ties, classes, 0) == divide(ties, classes, 0) != divide(ties, classes, 1)


def test_the_performer_who_has_every_class_is_tested():
    performers, classes = [*"aaaabbbbccccddddeeee"], [*"xxxxyyyyxxyyxxxxyyyy"]
    split = divide(find_ties(movements(20), performers), classes, 0)
    assert [name for name, part in zip(performers, split.parts, strict=True) if part == "test"] == [*"cccc"]


def test_one_performer_is_divided_by_take_and_that_is_said(tmp_path):
    split = divide(
        find_ties(movements(10, files={row: f"{row // 2}.bvh" for row in range(10)}), ["Ann"] * 10), [""] * 10, 0
    )
    assert (split.kept_together, split.not_kept_together) == (["recording", "take"], ["performer"])
    split.write(tmp_path / "split.csv", range(10))
    table = pd.read_csv(tmp_path / "split.csv")
    assert table.group.tolist() == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
    assert table.query("split == 'test'").group.value_counts().tolist() == [2]


def test_leaks_are_named():
    findings = {1: [{"other_id": "0"}], 2: [{"other_id": "0"}], 4: [{"overlaps_id": "3"}]}
    ties = find_ties(movements(7, findings, {5: "6.bvh"}), ["", "Ann", "", "", "", "ann", "Bo"])
    leaks = find_leaks(ties, ["", "train", "test", "Train", "train", "val", "test"], range(7))
    assert leaks["parts"] == {"train": 3, "test": 2, "val": 1}
    assert leaks["crossing"] == {
        "recording": [{"name": "0", "clips": {"train": [1], "test": [2]}}],
        "take": [{"name": "6.bvh", "clips": {"val": [5], "test": [6]}}],
        "performer": [{"name": "Ann", "clips": {"train": [1], "val": [5]}}],
    }
