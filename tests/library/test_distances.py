import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import pdist, squareform
from tslearn.metrics import dtw_path_from_metric

from motion_atlas.atlas.maps.fits import embed, to_unit_square
from motion_atlas.atlas.tree.clustering import cluster, describe_tree
from motion_atlas.model.dtw.pairs import band_radius, chunk_count, cross_distances, pair_distances, split_rows
from motion_atlas.model.dtw.paths import warping_path
from motion_atlas.model.matrix import distance_matrix, first_with_same_motion, nearest, same_motion_within


@given(st.integers(0, 1000), st.integers(2, 20), st.integers(0, 8), st.booleans(), st.sampled_from(["tslearn", "simd"]))
def test_dtw_is_tslearns_cost_over_its_path_length(seed, frames, radius, with_ties, engine):
    sequences = np.random.default_rng(seed).normal(size=(2, frames, 3)).astype(np.float32).astype(float)
    if with_ties:
        sequences = np.sign(sequences[..., :1])
    path, cost = dtw_path_from_metric(*sequences, global_constraint="sakoe_chiba", sakoe_chiba_radius=radius)
    assert pair_distances(sequences, 2, radius, engine=engine, threads=2) == pytest.approx([cost / len(path)], rel=1e-5)
    assert_array_equal(warping_path(*sequences.astype(np.float32), radius), path)


@given(
    st.integers(0, 1000), st.integers(1, 150), st.integers(1, 30), st.integers(1, 40), st.integers(0, 40), st.booleans()
)
def test_the_two_engines_agree_on_any_pairs(seed, clips, frames, features, radius, with_ties):
    random = np.random.default_rng(seed)
    sequences = (
        random.integers(3, size=(clips, frames, 1)) if with_ties else random.normal(size=(clips, frames, features))
    )
    firsts, rows = sequences[random.integers(clips, size=2)], range(*sorted(random.integers(clips + 1, size=2)))[:3]
    ours, theirs = (
        [
            *cross_distances(firsts, sequences, radius, name).ravel(),
            *pair_distances(sequences, clips, radius, rows=rows, engine=name),
        ]
        for name in ("simd", "tslearn")
    )
    assert_allclose(ours, theirs, atol=1e-4)


def test_the_kernel_gives_the_same_on_a_processor_with_narrow_vectors(tmp_path):
    sequences = np.random.default_rng(0).normal(size=(70, 20, 7))
    np.save(tmp_path / "in.npy", sequences)
    program = """
import numpy as np
from motion_atlas.model.dtw import pairs as dtw, vectors
np.save("out.npy", dtw.pair_distances(np.load("in.npy"), 70, 4))
print(vectors.LANES)
"""
    plain = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, env=plain, text=True) == "8\n"
    assert_allclose(np.load(tmp_path / "out.npy"), pair_distances(sequences, 70, 4), rtol=1e-5)


def test_the_band_in_frames():
    assert [band_radius(64, 0.15), band_radius(100, 0.29), band_radius(4, 0)] == [9, 29, 0]


@given(st.integers(1, 70), st.integers(1, 9), st.integers(1, 3))
def test_chunks_are_even_and_hold_every_pair_once_in_row_order(clips, chunks, threads):
    points = np.random.default_rng(clips).normal(size=(clips, 1, 2))
    parts = [
        pair_distances(points, clips, 0, rows=rows, threads=threads) for rows in split_rows(range(clips), clips, chunks)
    ]
    assert_allclose(np.concatenate(parts), pdist(points[:, 0]), atol=1e-5)
    assert np.ptp([len(part) for part in parts]) <= 2 * clips


def test_chunks_follow_the_work_within_bounds():
    terms = 64 * 19 * 24
    assert [chunk_count(clips, terms, "simd", 5) for clips in (1, 40, 60, 3000, 10_000)] == [1, 1, 2, 2, 6]
    assert chunk_count(10_000, 16 * terms, "simd", 5) == 94
    assert chunk_count(10_000, 16 * terms, "tslearn", 5) == 200


@given(st.lists(st.integers(0, 4), min_size=1, max_size=20), st.integers(0, 25))
def test_the_nearest_are_sorted_with_the_earlier_of_equals_first(distances, count):
    clip = len(distances) // 2
    expected = sorted(set(range(len(distances))) - {clip}, key=lambda other: (distances[other], other))[:count]
    assert nearest(np.array(distances), clip, count).tolist() == expected


def test_the_duration_term():
    matrix = distance_matrix(np.array([3.0, 0, 1]), np.array([1, np.e**8, 1]), 0.5)
    assert_allclose(matrix, squareform([5, 0, np.sqrt(17)]), rtol=1e-6)


def line(*positions):
    return squareform(pdist(np.array(positions, float)[:, None])).astype(np.float32)


def test_same_motion_is_relative_to_the_median():
    matrix = line(0, 10, 0.001, 20, 10, 20.5)
    assert first_with_same_motion(matrix, same_motion_within(matrix, 1e-3)).tolist() == [0, 1, 0, 3, 1, 5]
    assert nearest(matrix[4], 4, 2).tolist() == [1, 2]


@pytest.mark.parametrize("distinct", [1, 2, 3, 4, 5, 10, 18, 19])
@pytest.mark.parametrize("dimensions", [2, 16])
def test_any_number_of_clips_embeds_and_copies_coincide(distinct, dimensions):
    matrix = line(*np.arange(distinct) ** 1.5, 0)
    same_as = first_with_same_motion(matrix, same_motion_within(matrix, 1e-3))
    points = embed(matrix, same_as, dimensions=dimensions, neighbors=8, min_dist=0.1, seed=1)
    assert points.shape == (distinct + 1, dimensions)
    assert_array_equal(points[0], points[-1])
    assert len(np.unique(points, axis=0)) == distinct
    square = to_unit_square(points, (1, 99))
    assert square.min() >= 0 and square.max() <= 1


@given(st.integers(0, 1000), st.integers(1, 14))
def test_each_tree_node_has_its_mean_distance_medoid_and_energy(seed, count):
    random = np.random.default_rng(seed)
    matrix, energy = squareform(pdist(random.normal(size=(count, 3)))), random.dirichlet(np.ones(6), count)
    tree = describe_tree(cluster(matrix, "average"), matrix, list(range(count)), energy)
    nodes = {node["id"]: node for node in tree["nodes"]}
    assert sorted(tree["leaf_order"]) == list(range(count))
    for node in tree["nodes"][count:]:
        left, right, members = nodes[node["left"]], nodes[node["right"]], node["members"]
        assert left["parent"] == right["parent"] == node["id"]
        assert node["height"] == pytest.approx(matrix[np.ix_(left["members"], right["members"])].mean(), abs=1e-6)
        assert matrix[node["medoid"], members].sum() == pytest.approx(matrix[np.ix_(members, members)].sum(1).min())
        assert_allclose(list(node["body_energy"].values()), energy[members].mean(axis=0), atol=1e-5)
        assert tree["leaf_order"][slice(*node["leaf_range"])] == members == left["members"] + right["members"]


def test_a_deep_large_tree_has_ranges_in_place_of_members():
    count = 2500
    matrix = line(*np.arange(count) ** 1.5)
    tree = describe_tree(cluster(matrix, "single"), matrix, list(range(count)), np.ones((count, 6)))
    for size, node in enumerate(tree["nodes"][count:], 2):
        assert "members" not in node
        assert set(tree["leaf_order"][slice(*node["leaf_range"])]) == set(range(size))
