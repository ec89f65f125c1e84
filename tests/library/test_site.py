import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from motion_atlas.atlas.tree.hierarchy import Hierarchy
from motion_atlas.export.site import colorings
from motion_atlas.export.site.crown import EXPANSION, GOLDEN_ANGLE, backbone, grow_crown
from motion_atlas.export.site.data import page_data
from motion_atlas.export.site.folds import fold_tree
from motion_atlas.export.site.titles import titles
from motion_atlas.model.alignment import region_costs
from motion_atlas.model.space import Space
from motion_atlas.skeleton import REGIONS


def chain(leaves):
    return Hierarchy([(leaves + step - 1 if step else 0, step + 1) for step in range(leaves - 1)])


def balanced(leaves):
    return Hierarchy([(2 * step, 2 * step + 1) for step in range(leaves - 1)])


def random_tree(seed, leaves):
    random, free, merges = np.random.default_rng(seed), list(range(leaves)), []
    for node in range(leaves, 2 * leaves - 1):
        merges.append(tuple(free.pop(random.integers(len(free))) for _ in range(2)))
        free.append(node)
    return Hierarchy(merges)


def azimuth(curve):
    x, _, z = curve[3] - curve[0]
    return np.arctan2(z, x)


def test_the_published_crown_follows_the_rules(cybersubin):
    nodes = json.loads((cybersubin / "published" / "embedding.json").read_bytes())["lineage_tree"]["nodes"]
    tree = Hierarchy.from_nodes(nodes)
    crown, spine = grow_crown(tree), backbone(tree)
    assert len(spine) - 1 == 15 and [tree.sizes[child] for child in tree.by_size(spine[-1])] == [12, 10]
    assert crown.trunk == spine[:11]
    assert_allclose(crown.curves[crown.trunk][..., ::2], 0, atol=1e-9)

    sides = [tree.by_size(node)[1] for node in spine]
    launches = np.sort([azimuth(crown.curves[node]) for node in (*sides[10:], tree.by_size(spine[-1])[0])])
    assert len(launches) == 7 and np.diff(launches, append=launches[0] + 2 * np.pi).max() < 1.6
    turns = np.diff([azimuth(crown.curves[node]) for node in sides[:10]])
    assert_allclose(np.abs(np.angle(np.exp(1j * turns))), GOLDEN_ANGLE, atol=0.41)

    def rise(node):
        chord = (crown.curves[node, 3] - crown.curves[node, 0]) / (EXPANSION, 1, EXPANSION)
        return chord[1] / np.linalg.norm(chord)

    assert 0.992 <= rise(tree.by_size(spine[-1])[0]) <= 0.996
    assert all(0.58 <= rise(node) <= 0.74 for node in sides)


@given(st.builds(random_tree, st.integers(0, 99), st.integers(1, 40)) | st.sampled_from([chain(80), balanced(64)]))
def test_any_hierarchy_grows_upwards_in_one_piece_and_in_proportion(tree):
    curves = grow_crown(tree).curves
    assert (curves[:, 3, 1] > curves[:, 0, 1]).all()
    for node, children in enumerate(tree.children):
        assert all(np.allclose(curves[child, 0], curves[node, 3]) for child in children)
    if tree.leaf_count > 4:
        tips = curves[: tree.leaf_count, 3]
        assert 0.6 < np.ptp(tips[:, 0]) / tips[:, 1].max() < 3.5
        assert tips[:, 0].min() < 0 < tips[:, 0].max()


@given(st.builds(random_tree, st.integers(0, 99), st.integers(1, 70)))
def test_groups_are_even_runs_and_clades_are_real(tree):
    groups = np.array(colorings.by_branch_group(tree)["classOf"])
    assert (np.diff(groups[tree.leaf_order]) >= 0).all() and np.ptp(np.bincount(groups)) <= 1
    clades, real = colorings.by_clade(tree), [sorted(tree.leaves(node)) for node in range(len(tree.sizes))]
    for index in range(len(clades["classes"])):
        assert np.flatnonzero(np.equal(clades["classOf"], index)).tolist() in real


@pytest.mark.parametrize(
    ("cells", "classes", "ordered"),
    [
        (["b 10", "", "a", "b 9"], ["a", "b 9", "b 10"], False),
        (["1,200.5", "-3", "1e2", "9 %"], ["-3", "9 %", "1e2", "1,200.5"], True),
        (["1.200,5", "12,25", "12,5"], ["12,25", "12,5", "1.200,5"], True),
        ([str(n) for n in range(10)], [f"{n}\N{EN DASH}{n + 1}" for n in range(0, 10, 2)], True),
    ],
)
def test_a_column_becomes_classes(cells, classes, ordered):
    coloring = colorings.by_column(cells)
    assert (coloring["classes"], coloring["ordered"]) == (classes, ordered)
    assert [index == -1 for index in coloring["classOf"]] == [not cell for cell in cells]


def test_the_regions_share_out_the_whole_cost():
    random = np.random.default_rng(0)
    directions = np.linalg.qr(random.normal(size=(12, 12)))[0]
    metrics = Space(np.zeros(12), np.ones(12), np.arange(12) // 2, directions).region_metrics(REGIONS)
    change = np.zeros((1, 12))
    change[0, [0, 11]] = 3, 4
    assert_allclose(region_costs(change @ directions.T, metrics), [[1.8, 0, 0, 0, 0, 3.2]], atol=1e-5)


@pytest.mark.parametrize(
    "tree", [chain(1), chain(150), chain(3000), balanced(1024), random_tree(0, 151), random_tree(1, 3000)]
)
def test_folds_fit_a_screen_and_show_every_dance_and_merge_once(tree):
    folds = fold_tree(tree)
    assert (len(folds) == 1) == (tree.leaf_count <= 150)
    assert sorted([tree.root, *(node for fold in folds for node in fold.nodes[:-1])]) == list(range(tree.root + 1))
    for nodes, piece in folds:
        assert piece.leaf_count <= (150 if len(folds) == 1 else 90)
        assert [leaf for tip in piece.leaf_order for leaf in tree.leaves(nodes[tip])] == tree.leaves(nodes[-1])


def test_a_column_of_very_many_values_keeps_the_commonest():
    coloring = colorings.by_column([f"take {number}" for number in range(500)] + ["take 499"])
    assert len(coloring["classes"]) == 100 and coloring["classOf"][-3:] == [-1, 99, 99]


@pytest.mark.parametrize(
    ("ids", "cells", "shown"),
    [
        ([3, 4], ["run", "run"], ["03 run", "04 run"]),
        (["a_1", "b_2"], ["Bow", "Leap"], ["Bow", "Leap"]),
        (["set_ann_1_120", "set_bo_2_120"], ["run", "run"], ["run ann_1", "run bo_2"]),
        (["set_Run_1", "set_Run_2", "set_x"], ["run", "run", ""], ["Run_1", "Run_2", "x"]),
    ],
)
def test_no_two_clips_have_one_title(ids, cells, shown):
    titled = titles(ids, [{"label": cell} if cell else {} for cell in cells], "english")
    assert [f"{title['number']} {title['name']}".strip() for title in titled] == shown


def test_a_title_leads_with_the_kind_of_name_asked_for():
    label = {"title": "T", "pronounce": "Ram", "english": "Dance", "thai": "รำ"}
    assert titles([1], [label], "english") == [{"number": "01", "name": "Dance", "others": ["รำ", "Ram", "T"]}]
    assert titles([1], [label], "thai")[0]["others"] == ["Dance", "Ram", "T"]


def test_the_pages_open_on_the_truest_view_and_judge_distances_by_the_matrix(demo):
    def data(columns=("thai", "english", "family"), label_column=None, **changes):
        return page_data(demo.embedding | changes, [{}] * len(demo.matrix), columns, label_column)

    opening = data()["opening"]
    assert (opening["layout"], opening["coloring"], opening["names"]["en"]) == ("faithful", "column:family", "english")
    assert data(columns=["english"])["opening"]["coloring"] == "clade"
    assert data(preset="published")["opening"]["coloring"] == "branch"

    pairs = demo.matrix[~np.eye(len(demo.matrix), dtype=bool)].reshape(len(demo.matrix), -1)
    nearest, mean = np.median(pairs.min(axis=1)), pairs.mean()
    assert_allclose(data()["closeness"], [nearest, (nearest + mean) / 2, 1.1 * mean], rtol=1e-4)

    advice = {"kind": "faces-away", "text": "a; b.bvh faces away; set `remove_facing: true`."}
    movements = [each | {"findings": [advice], "metadata": {"style": "x"}} for each in demo.embedding["movements"]]
    movements[1]["up_axis"] = "z"
    changed = data(["style"], " Style", movements=movements)
    assert changed["dances"][0]["findings"][0]["text"] == "a; b.bvh faces away."
    assert [dance["upAxis"] for dance in changed["dances"][:3]] == ["y", "z", "y"]
    assert changed["opening"]["coloring"] == "column:style"
