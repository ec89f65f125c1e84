"""The Mantel test and PERMANOVA over the columns of the labels."""

from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import cdist, pdist, squareform
from skbio.stats import distance
from threadpoolctl import threadpool_limits

from motion_atlas.export.statistics import columns
from motion_atlas.export.statistics.columns import score_columns
from motion_atlas.export.statistics.permutation import holm, mantel, permanova


def collection(count, seed, effect=1.0):
    random = np.random.default_rng(seed)
    classes, numbers = random.permutation(np.arange(count) % 4 % 3), random.normal(size=count)
    points = random.normal(size=(count, 4)) + effect * np.stack([classes, numbers, 0 * numbers, 0 * numbers], 1)
    return cdist(points, points).astype(np.float32), classes, numbers


@pytest.mark.parametrize(("count", "effect"), [(8, 1), (25, 0), (40, 0.4)])
@threadpool_limits.wrap(1)  # on a busy machine, its threads spend minutes waiting for each other
def test_both_agree_with_scikit_bio(count, effect):
    matrix, classes, numbers = collection(count, count, effect)
    theirs = distance.DistanceMatrix(matrix.astype(float))
    r, p, _ = distance.mantel(
        theirs.data, squareform(pdist(numbers[:, None])), "pearson", 2999, "greater", seed=1, engine="cython"
    )
    [ours] = mantel(matrix, [numbers], 9999, 0)
    assert ours["r"] == pytest.approx(r, abs=1e-6) and ours["p"] == pytest.approx(p, abs=0.03)
    expected, [ours] = (
        distance.permanova(theirs, classes, permutations=2999, seed=1, engine="cython"),
        permanova(matrix, [classes], 9999, 0),
    )
    assert ours["pseudo_f"] == pytest.approx(expected["test statistic"], rel=1e-6)
    assert ours["p"] == pytest.approx(expected["p-value"], abs=0.03)


def test_shuffles_that_tie_count_against_the_result():
    points = np.array([[0.0], [0.1], [0.3], [5], [5.2], [5.3]])
    matrix, classes = cdist(points, points), np.array([0, 0, 0, 1, 1, 1])
    exact = np.mean([len(set(classes[list(order[:3])])) == 1 for order in permutations(range(6))])
    assert permanova(matrix, [classes], 9999, 0)[0]["p"] == pytest.approx(exact, abs=0.01)
    assert mantel(matrix, [classes * 0.1], 9999, 0)[0]["p"] == pytest.approx(exact, abs=0.01)


@settings(max_examples=15)
@given(st.integers(5, 20), st.integers(0, 1000), st.floats(0.01, 1000))
def test_units_and_other_columns_change_nothing(count, seed, scale):
    matrix, classes, numbers = collection(count, seed)
    [alone], [_, together] = (
        mantel(matrix, [numbers], 99, 0),
        mantel(matrix * scale, [classes, 3 - scale * numbers], 99, 0),
    )
    assert together == pytest.approx(alone, abs=1e-5)
    assert permanova(matrix * scale, [2 - classes], 99, 0)[0] == pytest.approx(
        permanova(matrix, [classes], 99, 0)[0], abs=1e-3
    )


def test_holms_correction():
    assert holm([0.04, 0.01, 0.03, 0.6, 0.005]) == pytest.approx([0.09, 0.04, 0.09, 0.6, 0.025])
    assert holm([0.7, 0.9]) == [1, 1] and holm([]) == []


def test_each_column_gets_its_test_or_a_reason():
    matrix, classes, numbers = collection(24, 0, effect=3)
    labels = [
        {"name": f"clip {row}", "kind": "abc"[kind], "tempo": f"{number:.3f}", "actor": str(row % 2), "place": "hall"}
        for row, (kind, number) in enumerate(zip(classes, numbers, strict=True))
    ]
    labels[0] |= {"note": "blurred", "tempo": "N/A", "kind": labels[0]["kind"].upper()}
    labels[23] |= {"tempo": "1000"}
    scores = score_columns(matrix, labels, [*range(23), 5], 7, of_classes=["actor"])
    kind, tempo, actor = scores["columns"]
    assert (kind["test"], kind["clips"], kind["classes"], kind["p_corrected"]) == ("permanova", 23, 3, 0.0003)
    assert (tempo["test"], tempo["clips"], actor["test"]) == ("mantel", 22, "permanova") and actor["p"] > 0.05
    expected = np.corrcoef(squareform(matrix[1:23, 1:23]), pdist(numbers[1:23, None].round(3)))[0, 1]
    assert tempo["r"] == pytest.approx(expected, abs=1e-5)
    assert set(scores["not_tested"]) == {"name", "place", "note"} and scores["copies_left_out"] == 1
    assert scores == score_columns(matrix, labels, [*range(23), 5], 7, of_classes=["actor"])


def test_a_large_collection_is_sampled_and_says_so(monkeypatch):
    monkeypatch.setattr(columns, "MOST_CLIPS", 20)
    matrix, classes, _ = collection(60, 0, effect=5)
    [result] = score_columns(matrix, [{"kind": "abc"[each]} for each in classes], range(60), 0)["columns"]
    assert (result["clips"], result["clips_labelled"], result["p"]) == (20, 60, 0.0001)


def test_nothing_to_test():
    assert score_columns(np.zeros((2, 2)), [{}, {}], [0, 1], 0)["columns"] == []
    scores = score_columns(1 - np.eye(6), [{"n": str(row)} for row in range(6)], range(6), 0)
    assert scores["not_tested"] == {"n": "its clips are all equally far apart"}
    assert "fewer than" in score_columns(np.zeros((2, 2)), [{}, {"n": "1"}], [0, 0], 0)["not_tested"]["n"]
