"""The maps: how true and how steady they are, keeping an earlier one, and placing a guest."""

import json
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import pdist, squareform

from motion_atlas import AtlasError
from motion_atlas.atlas.maps import fits
from motion_atlas.atlas.maps.faithful import faithful_map
from motion_atlas.atlas.maps.fidelity import closest_on_map, map_fidelity
from motion_atlas.atlas.maps.guests import place_guest
from motion_atlas.atlas.maps.kept import KeptMap
from motion_atlas.atlas.maps.scaling import classical_scaling, turned_to
from motion_atlas.atlas.maps.sizes import map_min_dist, umap_neighbors
from motion_atlas.model.matrix import first_with_same_motion, nearest_table, same_motion_within, submatrix
from motion_atlas.settings import DEFAULTS, resolve


def families(clips, seed=0):
    random = np.random.default_rng(seed)
    centres = random.exponential(size=(6, 8)) * np.linspace(6, 1, 8)
    return squareform(pdist(centres[np.arange(clips) % 6] + random.normal(size=(clips, 8)))).astype(np.float32)


def laid_out(matrix, kept=None):
    return faithful_map(matrix, first_with_same_motion(matrix, same_motion_within(matrix, 1e-3)), 42, kept)


def saved(path, matrix, points, ids, field="faithful_map"):
    movements = [
        {"id": clip, field: {"x": x, "y": y}, "neighbors": [{"id": ids[other]} for other in near]}
        for clip, (x, y), near in zip(ids, points.tolist(), nearest_table(matrix, 5)[0], strict=True)
    ]
    path.write_text(json.dumps({"movements": movements}))
    return path


def median_move(before, after):
    return np.median(np.hypot(*(before - after).T))


@given(st.integers(0, 1000), st.integers(1, 60))
def test_classical_scaling_recovers_a_plane(seed, clips):
    random = np.random.default_rng(seed)
    matrix = squareform(pdist(random.exponential(size=(clips + 2, 2))))
    points = classical_scaling(matrix, np.arange(clips + 2), 2)
    assert_allclose(squareform(pdist(points)), matrix, atol=1e-6)
    assert_allclose(turned_to(points @ [[0.6, 0.8], [0.8, -0.6]] + 5, points), points, atol=1e-6)


def test_clips_with_their_mirror_images_do_not_flip_the_map():
    half = np.random.default_rng(0).exponential(size=(40, 2)) * (3, 1)
    matrix = squareform(pdist(np.concatenate([half, half * (-1, 1)])))
    for gone in range(0, 80, 7):
        assert classical_scaling(matrix, np.delete(np.arange(80), gone), 2)[:39, 0].mean() < 0


@given(st.integers(0, 1000), st.integers(2, 40))
def test_of_equally_close_points_the_earlier_comes_first(seed, clips):
    points, count = np.random.default_rng(seed).integers(5, size=(clips, 2)).astype(float), min(5, clips - 1)
    assert_array_equal(closest_on_map(points, count), nearest_table(squareform(pdist(points)), count)[0])


def test_the_real_map_stays_put_when_a_clip_goes(standard, tmp_path):
    matrix, ids = standard.matrix, list(standard.movements)
    whole = laid_out(matrix)
    assert map_fidelity(matrix, whole)["nearest_kept"] >= 50
    for gone in range(0, len(ids), 10):
        rest = np.delete(np.arange(len(ids)), gone)
        kept, fewer = (
            KeptMap.load(standard.results / "embedding.json", [ids[row] for row in rest]),
            submatrix(matrix, rest),
        )
        for points, most in ((laid_out(fewer), 0.12), (laid_out(fewer, kept), 0.03)):
            assert median_move(whole[rest], points) < most and map_fidelity(fewer, points)["nearest_kept"] >= 48


@pytest.mark.parametrize("seed", range(3))
def test_any_map_stays_put_when_a_clip_goes(seed):
    matrix = families(90, seed)
    whole = laid_out(matrix)
    assert median_move(whole[1:], laid_out(matrix[1:, 1:])) < 0.12
    assert map_fidelity(matrix, whole)["nearest_kept"] >= 80


@pytest.mark.parametrize("field", ["faithful_map", "map"])
def test_a_kept_map_takes_in_new_clips_and_one_that_was_replaced(tmp_path, field):
    matrix = families(70)
    before = 1 - laid_out(matrix[:60, :60])  # a way round that no fresh map has
    path = saved(tmp_path / "old.json", matrix[:60, :60], before, list(range(60)), field)
    rows = np.array([*range(3, 59), 60, 61, 62, 63])  # three have gone, three are new, and 59 is another motion
    now = submatrix(matrix, rows)
    after = laid_out(now, KeptMap.load(path, [*map(str, range(3, 60)), "a", "b", "c"]))
    assert median_move(before[3:59], after[:56]) < 0.03
    assert (rows[closest_on_map(after, 1)[56:, 0]] % 6 == rows[56:] % 6).all()


@pytest.mark.parametrize("before", [1, 2, 4, 9])
@pytest.mark.parametrize("after", [1, 3, 4, 30])
def test_a_kept_map_of_any_size_gives_every_clip_a_place_of_its_own(tmp_path, before, after):
    matrix = families(30)
    old = matrix[:before, :before]
    path = saved(tmp_path / "old.json", old, laid_out(old), list(range(before)))
    points = laid_out(matrix[:after, :after], KeptMap.load(path, range(after)))
    assert len(np.unique(points, axis=0)) == after and np.abs(points - 0.5).max() <= 0.5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "No such file"),
        ("id,x,y", "not an atlas's embedding.json"),
        ("[]", "not an atlas's embedding.json"),
        ('{"movements": [{"id": 7}]}', "none of its clips is in this collection; it has 7"),
        ('{"movements": [{"id": 1, "map": {"x": null, "y": 0}, "neighbors": []}]}', "not on the map"),
    ],
)
def test_a_map_that_cannot_be_kept_is_named_with_the_cause(tmp_path, text, cause):
    if text:
        (tmp_path / "old.json").write_text(text)
    with pytest.raises(AtlasError, match=f"`keep_map`: .*old.json: .*{cause}"):
        KeptMap.load(tmp_path / "old.json", [1, 2])


def test_a_guest_stands_beside_its_nearest_clip_and_a_copy_on_it():
    matrix = families(100)
    points = laid_out(matrix[:70, :70])
    untouched = points.copy()
    for distances in matrix[70:, :70]:
        gaps = np.hypot(*(points - place_guest(distances, points)).T)
        assert gaps.argmin() == distances.argmin() and gaps.min() > 0
    assert place_guest(matrix[5, :70], points) == tuple(points[5])
    assert_array_equal(points, untouched)


def test_the_faithful_map_needs_no_umap():
    program = "import sys, motion_atlas.atlas.maps.faithful; print('umap' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_umap_follows_the_size_unless_it_is_set():
    open_, released = DEFAULTS | {"map_min_dist": None}, resolve({"umap_neighbors": "8", "map_min_dist": "0.12"})
    assert [umap_neighbors(open_, clips) for clips in (1, 500, 1200, 30_000)] == [8, 8, 10, 12]
    assert [map_min_dist(open_, clips) for clips in (1, 30_000)] == [0.12, 0.65]
    assert (umap_neighbors(released, 30_000), map_min_dist(released, 30_000)) == (8, 0.12)


@pytest.mark.parametrize("dimensions", [1, 16])
def test_a_large_collection_is_embedded_from_its_neighbours_alone(monkeypatch, dimensions):
    monkeypatch.setattr(fits, "SMALL_UP_TO", 50)
    monkeypatch.setattr(fits, "submatrix", None)
    matrix, settings = families(120), DEFAULTS | {"embedding_dimensions": dimensions}
    points = fits.fit_coordinates(matrix, np.arange(120), settings)
    assert points["embedding"].shape == (120, dimensions) and np.isfinite(points["embedding"]).all()
    assert (closest_on_map(points["map"], 1)[:, 0] % 6 == np.arange(120) % 6).mean() > 0.95
    shape = classical_scaling(matrix, np.arange(120), 2)
    assert all(np.corrcoef(points["map"][:, axis], shape[:, axis])[0, 1] > 0.5 for axis in range(2))
