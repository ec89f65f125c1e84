"""The DTW engines on one set of random walks, against dtaidistance, tslearn and the processor's own limit."""

import math
from collections.abc import Callable, Iterator

import numba
import numpy as np
from dtaidistance import dtw_ndim
from tslearn.metrics import dtw_path_from_metric

from harness import Bench, Figure, best_seconds
from motion_atlas.arrays import Floats
from motion_atlas.model.dtw.pairs import pair_distances
from motion_atlas.model.dtw.vectors import LANES, add, add_squared_difference, filled, load, store

CLIPS, FEW, FRAMES, FEATURES, RADIUS = 2000, 300, 64, 24, 9
UNIT = "µs a pair"


def measure(bench: Bench) -> Iterator[Figure]:
    walks = np.random.default_rng(0).normal(size=(CLIPS, FRAMES, FEATURES)).cumsum(axis=1)

    def microseconds(fill: Callable[[Floats], object], clips: int) -> float:
        fill(walks[:2])  # compiles
        return 1e6 * best_seconds(lambda: fill(walks[:clips]), bench.repeats) / math.comb(clips, 2)

    def ours(clips: int, engine: str = "simd", threads: int = 1) -> float:
        return microseconds(lambda some: pair_distances(some, len(some), RADIUS, engine=engine, threads=threads), clips)

    def public(some: Floats) -> None:
        for pair in zip(*np.triu_indices(len(some), 1), strict=True):
            dtw_path_from_metric(*some[list(pair)], global_constraint="sakoe_chiba", sakoe_chiba_radius=RADIUS)

    # Its window counts the diagonal too.
    rival = microseconds(lambda some: dtw_ndim.distance_matrix_fast(some, window=RADIUS + 1, parallel=False), FEW)
    few, one, two = ours(FEW), ours(CLIPS), ours(CLIPS, threads=2)
    peak = _peak_microseconds(bench.repeats)
    yield Figure(f"DTW, `simd`, {FEW} clips", UNIT, (few, rival), "dtaidistance", f"{rival / few:.0f} times as fast")
    yield Figure(f"DTW, `simd`, {CLIPS:,} clips", UNIT, (one, peak), "arithmetic peak", f"{peak / one:.0%} of the peak")
    yield Figure("The same on two cores", UNIT, (two, one), "one core", f"{one / two:.2f} times as fast")
    yield Figure(
        "DTW, `tslearn`, 40 clips", UNIT, (ours(40, "tslearn"), microseconds(public, 40)), "`dtw_path_from_metric`"
    )


def _peak_microseconds(repeats: int) -> float:
    """For only a pair's subtractions and multiply-adds, with their sums in registers."""
    values, rounds = np.ones((9, LANES), np.float32), 10**8
    _sum_squares(values, 1)
    terms = FEATURES * (FRAMES * (2 * RADIUS + 1) - RADIUS * (RADIUS + 1))
    return 1e6 * terms * best_seconds(lambda: _sum_squares(values, rounds), repeats) / (5 * LANES * rounds)


@numba.njit
def _sum_squares(values: Floats, rounds: int) -> None:
    a, b, c, d, e = filled(1), filled(2), filled(3), filled(4), filled(5)
    s0 = s1 = s2 = s3 = s4 = filled(0)
    for turn in range(rounds):
        other = load(values, turn % 8)
        s0, s1 = add_squared_difference(s0, other, a), add_squared_difference(s1, other, b)
        s2, s3 = add_squared_difference(s2, other, c), add_squared_difference(s3, other, d)
        s4 = add_squared_difference(s4, other, e)
    store(values, 8, add(add(add(s0, s1), add(s2, s3)), s4))
