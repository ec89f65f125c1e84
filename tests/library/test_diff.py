"""Two atlases compared."""

import json
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import cdist, pdist

from motion_atlas import AtlasError
from motion_atlas.atlas.tree.tree import Tree
from motion_atlas.cli import diff as command
from motion_atlas.export.diff.difference import compare_atlases


def atlas(points, ids=None, **settings):
    points, ids = np.array(points, float).reshape(len(points), -1), ids or list(range(len(points)))
    tree, labels = (
        Tree(ids, linkage(points, "average"), [None] * (len(ids) - 1)),
        [{"english": f"$Dance {clip}$"} for clip in ids],
    )
    return SimpleNamespace(
        ids=ids, matrix=cdist(points, points), tree=tree, labels=labels, settings={"seed": 0, **settings}
    )


@settings(max_examples=25)
@given(st.integers(3, 30), st.integers(0, 1000))
def test_the_order_and_scale_of_an_atlas_change_nothing(count, seed):
    random = np.random.default_rng(seed)
    points, order = random.normal(size=(count, 3)), random.permutation(count)
    answer = compare_atlases(atlas(points), atlas(2 * points[order], order.tolist())).to_json()
    assert answer["correlation"] == {"clips": count, "pearson": 1, "spearman": 1}
    assert answer["neighbors"]["changed"] == [] and answer["neighbors"]["share_kept"] == 1
    assert answer["trees"]["clades_shared"] == answer["trees"]["clades"] == count - 2
    assert answer["trees"]["leaf_orders"][0] == answer["trees"]["leaf_orders"][1]


@settings(max_examples=25)
@given(st.integers(0, 1000))
def test_only_the_common_clips_count(seed):
    random = np.random.default_rng(seed)
    points = random.integers(0, 9, (16, 2))
    others = points + random.integers(0, 2, points.shape)
    first, second = atlas(points[:14]), atlas(others[3:], list(range(3, 16)))
    answer = compare_atlases(first, second).to_json()
    assert (answer["clips"], answer["only_in_a"], answer["only_in_b"]) == (11, [0, 1, 2], [14, 15])
    pairs = pdist(points[3:14]), pdist(others[3:14])
    assert answer["correlation"]["pearson"] == pytest.approx(stats.pearsonr(*pairs)[0], abs=1e-6)
    assert answer["correlation"]["spearman"] == pytest.approx(stats.spearmanr(*pairs)[0], abs=1e-6)
    clades = [
        {frozenset(members) & {*range(3, 14)} for members in each.tree.clades.members} for each in (first, second)
    ]
    assert answer["trees"]["clades_shared"] == sum(1 < len(clade) < 11 for clade in clades[0] & clades[1])


def test_the_command_names_what_changed(monkeypatch, capsys, tmp_path):
    atlases = {
        "hands": atlas([0, 1, 3, 10, 12], preset="standard"),
        "legs": atlas([0, 1, 15, 10, 12], preset="dynamic"),
    }
    monkeypatch.setattr(command, "Stored", lambda folder: atlases[folder.name])
    folders = tmp_path / "hands", tmp_path / "legs"
    command.diff(*folders, 1, tmp_path / "trees.svg", as_json=True)
    changed = json.loads(capsys.readouterr().out)["neighbors"]["changed"]
    assert changed == [{"id": 2, "nearest": [1, 4], "lost": [1], "gained": [4]}]
    assert (tmp_path / "trees.svg").read_text("utf-8").count("3 $Dance 3$") == 2
    command.diff(*folders, 1, None, as_json=False)
    text = capsys.readouterr().out
    assert all(
        each in text for each in ("4 of 5 clips keep", "2 lost 1 and gained 4", "differ in preset.", "2 of 3 clades")
    )
    with pytest.raises(AtlasError, match="saved as"):
        command.diff(*folders, 1, tmp_path / "trees.bvh", as_json=False)


def test_atlases_of_other_clips_are_refused():
    with pytest.raises(AtlasError, match="1 clip ids in common"):
        compare_atlases(atlas([0, 1, 3]), atlas([0, 1, 3], [2, "a", "b"]))
