"""Banded dynamic time warping between sequences of equal length, by either of two engines."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from motion_atlas.arrays import Floats, Ints

TSLEARN_UP_TO = 5000  # pairs; what `auto` gives to tslearn


def choose_engine(engine: str, pair_count: int) -> str:
    return engine if engine != "auto" else "tslearn" if pair_count <= TSLEARN_UP_TO else "simd"


def dtw_distances(sequences: Floats, pairs: Ints, radius: int, *, engine: str = "simd", threads: int = 1) -> Floats:
    """The mean Euclidean cost along the cheapest warping path, for each of (pair, 2).

    `sequences` is (clip, frame, feature); the path strays at most `radius` frames from the diagonal.
    """
    # Each engine takes a while to load.
    if engine == "simd":
        from motion_atlas.distances.simd import mean_costs
    else:
        from motion_atlas.distances.reference import mean_costs

    sequences, pairs = np.ascontiguousarray(sequences, np.float32), np.ascontiguousarray(pairs, np.int64)
    if threads == 1:
        return mean_costs(sequences, pairs, radius)
    with ThreadPoolExecutor(threads) as pool:
        shares = pool.map(lambda share: mean_costs(sequences, share, radius), np.array_split(pairs, threads))
        return np.concatenate(list(shares))


def clip_distances(
    sequences: Floats, clips: int, pairs: Ints, radius: int, *, engine: str = "simd", threads: int = 1
) -> Floats:
    """Where the mirror images of `clips` follow them in `sequences`, a pair is as close as the closer of the two."""
    sides = (pairs + np.array([0, offset]) for offset in range(0, len(sequences), clips))
    return np.min([dtw_distances(sequences, side, radius, engine=engine, threads=threads) for side in sides], axis=0)
