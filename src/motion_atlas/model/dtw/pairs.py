"""Banded dynamic time warping between sequences of equal length, by either of two engines.

Sequences are (clip, frame, feature). A distance is the mean Euclidean cost along the cheapest
warping path, which strays at most `radius` frames from the diagonal.
"""

import math
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import numpy as np

from motion_atlas.arrays import Floats, Ints

TSLEARN_UP_TO = 5000  # pairs; what `auto` gives to tslearn
MOST_CHUNKS = 200
_ONE_CHUNK_UP_TO = 1000  # pairs
_SECONDS_A_TERM = {"simd": 2e-11, "tslearn": 6e-10}  # for one feature of one cell, on one core; roughly


def band_radius(phase_frames: int, band: float) -> int:
    """The frames that a band, given as a fraction of the sequence, lets DTW stray."""
    return math.floor(phase_frames * band + 1e-9)


def choose_engine(engine: str, clips: int) -> str:
    return engine if engine != "auto" else "tslearn" if math.comb(clips, 2) <= TSLEARN_UP_TO else "simd"


def chunk_count(clips: int, terms_a_pair: int, engine: str, seconds: float) -> int:
    """How many jobs fill the matrix, if each is to take one core about `seconds`."""
    pairs = math.comb(clips, 2)
    wanted = math.ceil(pairs * terms_a_pair * _SECONDS_A_TERM[engine] / seconds)
    return max(min(wanted, MOST_CHUNKS, clips - 1), 1 if pairs <= _ONE_CHUNK_UP_TO else 2)


def split_rows(rows: range, clips: int, parts: int) -> list[range]:
    """Runs of the matrix's rows that hold about equally many of the pairs i < j."""
    pairs_before = np.cumsum([0, *(clips - 1 - row for row in rows)])
    cuts = np.searchsorted(pairs_before, pairs_before[-1] * np.arange(parts) / parts).tolist()
    return [rows[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True)]


def cross_distances(firsts: Floats, others: Floats, radius: int, engine: str = "simd") -> Floats:
    """(first, other)"""
    return _mean_costs(firsts, others, np.zeros(len(firsts), int), radius, engine).reshape(len(firsts), len(others))


def closer_images(firsts: Floats, others: Floats, clips: int, radius: int) -> tuple[Floats, np.ndarray]:
    """(first, clip): the distance, and whether a mirror image gave it. Any of those follow the `clips` in `others`."""
    return _closer([cross_distances(firsts, side, radius) for side in np.split(others, len(others) // clips)])


def _closer(by_side: list[Floats]) -> tuple[Floats, np.ndarray]:
    return np.minimum(by_side[0], by_side[-1]), by_side[-1] < by_side[0]


def pair_distances(
    sequences: Floats, clips: int, radius: int, *, rows: range | None = None, engine: str = "simd", threads: int = 1
) -> Floats:
    """The pairs i < j in row order, for i in `rows`, by default all.

    Where the mirror images of `clips` follow them in `sequences`, a pair is as close as the closer of the two.
    """
    sides = np.split(np.ascontiguousarray(sequences, np.float32), len(sequences) // clips)

    def fill(share: range) -> Floats:
        firsts, starts = sides[0][share.start : share.stop], np.arange(share.start, share.stop) + 1
        return _closer([_mean_costs(firsts, side, starts, radius, engine) for side in sides])[0]

    rows = range(clips) if rows is None else rows
    if threads == 1:
        return fill(rows)
    with ThreadPoolExecutor(threads) as pool:
        return np.concatenate(list(pool.map(fill, split_rows(rows, clips, threads))))


def _mean_costs(firsts: Floats, others: Floats, starts: Ints, radius: int, engine: str) -> Floats:
    module = import_module(f"{__package__}.{'simd' if engine == 'simd' else 'reference'}")  # each takes a while to load
    firsts, others = np.ascontiguousarray(firsts, np.float32), np.ascontiguousarray(others, np.float32)
    return module.mean_costs(firsts, others, starts, radius)
