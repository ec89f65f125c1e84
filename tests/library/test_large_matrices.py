"""What reads the matrix in blocks, against what reads it whole."""

import io
import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform
from sklearn import manifold

from motion_atlas.atlas.index import index_of, matrix_agrees
from motion_atlas.atlas.maps.faithful import faithful_map
from motion_atlas.atlas.maps.fidelity import closest_on_map
from motion_atlas.atlas.tree.chain import chain_linkage
from motion_atlas.atlas.tree.clustering import cluster, describe_tree
from motion_atlas.atlas.validation import check_matrix
from motion_atlas.export.evaluation.pictures import cophenetic_correlation, score_map, trustworthiness
from motion_atlas.model import frames
from motion_atlas.model import matrix as matrices
from motion_atlas.model.matrix import distance_matrix, duration_scale, first_with_same_motion, same_motion_within

seeds = st.integers(0, 1000)


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(matrices, "_BLOCK", 100)
    monkeypatch.setattr(matrices, "_TILE", 3)


def scattered(seed, clips, with_ties=False):
    points = np.random.default_rng(seed).normal(size=(clips, 4))
    return squareform(pdist(points.round() if with_ties else points)).astype(np.float32)


@given(seeds, st.integers(2, 40), st.booleans(), st.sampled_from([np.float32, np.float64]))
def test_the_median_and_the_gathered_matrix_are_exact(seed, clips, with_ties, precision):
    matrix = scattered(seed, clips, with_ties).astype(precision)
    pairs = squareform(matrix)
    assert same_motion_within(matrix, 1) == duration_scale(pairs, 1, True) == np.median(pairs)
    assert_array_equal(distance_matrix(pairs, np.ones(clips), 1), matrix)


@given(seeds, st.integers(1, 40), st.sampled_from([np.nan, np.inf, -1, 99]))
def test_one_bad_distance_is_found_anywhere(seed, clips, value):
    matrix = scattered(seed, clips)
    assert not list(check_matrix(matrix, clips))
    matrix[tuple(np.random.default_rng(seed).integers(clips, size=2))] = value
    [problem] = check_matrix(matrix, clips)
    assert ("symmetric" if value == 99 else "negative") in problem


@given(seeds, st.integers(2, 40), st.booleans(), st.sampled_from(["average", "complete", "single", "weighted"]))
def test_the_chain_gives_scipys_tree(seed, clips, with_ties, method):
    matrix = scattered(seed, clips, with_ties)
    ours, theirs = chain_linkage(matrix, method), hierarchy.linkage(squareform(matrix), method)
    assert hierarchy.is_valid_linkage(ours)
    assert_allclose(hierarchy.cophenet(ours), hierarchy.cophenet(theirs), rtol=1e-12)
    if not with_ties:
        assert_array_equal(ours, theirs)


@given(seeds, st.integers(12, 40))
def test_the_scores_are_those_of_scipy_and_scikit_learn(seed, clips):
    matrix, points = scattered(seed, clips), np.random.default_rng(seed).random((clips, 2))
    theirs = manifold.trustworthiness(matrix, points, metric="precomputed")
    assert trustworthiness(matrix, closest_on_map(points, 5)) == pytest.approx(theirs)
    merges = cluster(matrix, "average")
    assert cophenetic_correlation(merges, matrix) == pytest.approx(
        hierarchy.cophenet(merges, squareform(matrix))[0], abs=1e-4
    )


def test_nothing_copies_a_mapped_matrix(tmp_path, monkeypatch):
    monkeypatch.setattr(matrices, "_BLOCK", 2**15)
    monkeypatch.setattr(matrices, "_TILE", 64)

    def peak(clips):
        np.save(tmp_path / f"{clips}.npy", scattered(0, clips))
        matrix = np.load(tmp_path / f"{clips}.npy", mmap_mode="r")
        merges = chain_linkage(matrix, "average")
        tracemalloc.start()
        points = faithful_map(matrix, first_with_same_motion(matrix, same_motion_within(matrix, 1e-3)), 0)
        describe_tree(merges, matrix, range(clips), np.ones((clips, 6)))
        score_map(matrix, [points, points]), cophenetic_correlation(merges, matrix), list(check_matrix(matrix, clips))
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most / matrix.nbytes

    peak(20)  # loads the compiled code
    assert peak(1500) < 0.7


def test_frames_in_single_precision_keep_a_channel_that_hardly_varies(monkeypatch):
    monkeypatch.setattr(frames, "_DOUBLE_UP_TO", 0)
    clips, file = 100 + np.random.default_rng(0).normal(size=(3, 4, 2)) * 1e-5, io.BytesIO()
    store = frames.FrameStore(file, 3, (4, 2))
    for row in (0, 2, 1):
        store[row] = clips[row]
    assert len(file.getvalue()) == 4 * clips.size
    assert_allclose(list(store), clips, rtol=0, atol=1e-10)


def test_the_index_knows_its_own_matrix(demo):
    index = index_of(demo.embedding)
    assert [clip["id"] for clip in index["clips"]] == list(demo.movements) and matrix_agrees(index, demo.matrix)
    assert not matrix_agrees(index, demo.matrix[::-1, ::-1]) and not matrix_agrees(index, demo.matrix[1:, 1:])
