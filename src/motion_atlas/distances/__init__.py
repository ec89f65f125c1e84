"""The distance matrix: sharing its pairs out, putting it together, and reading it."""

import math

import numpy as np

from motion_atlas.arrays import Floats, Ints

MOST_CHUNKS = 64
_SHORTEST_DURATION = 1e-3  # seconds; a single pose has none, and no ratio to any other


def band_radius(phase_frames: int, band: float) -> int:
    """The frames that a band, given as a fraction of the sequence, lets DTW stray."""
    return math.floor(phase_frames * band + 1e-9)


def chunk_count(clip_count: int, pairs_per_chunk: int) -> int:
    return min(max(math.ceil(math.comb(clip_count, 2) / pairs_per_chunk), 1), MOST_CHUNKS)


def chunk_pairs(clip_count: int, chunk: int, chunks: int) -> Ints:
    """One of `chunks` equal runs of the pairs i < j, in row order, as (pair, 2)."""
    total = math.comb(clip_count, 2)
    index = np.arange(total * chunk // chunks, total * (chunk + 1) // chunks)
    row_starts = np.concatenate([[0], np.cumsum(np.arange(clip_count - 1, 0, -1))])
    rows = np.searchsorted(row_starts, index, side="right") - 1
    return np.stack([rows, index - row_starts[rows] + rows + 1], axis=1)


def duration_scale(warped: Floats, weight: float, relative: bool) -> float:
    """The weight of duration in units of distance; a `relative` one is a share of the median DTW distance."""
    return weight * float(np.median(warped)) if relative and len(warped) else weight


def duration_penalty(duration: float, others: Floats, scale: float) -> Floats:
    return scale * np.log(np.maximum(others, _SHORTEST_DURATION) / max(duration, _SHORTEST_DURATION))


def distance_matrix(warped: Floats, durations: Floats, scale: float) -> Floats:
    """The symmetric matrix, from every pair's DTW distance in row order and a term for unequal duration."""
    matrix = np.zeros((len(durations), len(durations)), np.float32)
    start = 0
    for row in range(len(durations) - 1):
        penalty = duration_penalty(durations[row], durations[row + 1 :], scale)
        matrix[row, row + 1 :] = matrix[row + 1 :, row] = np.hypot(warped[start : start + len(penalty)], penalty)
        start += len(penalty)
    return matrix


def nearest(distances: Floats, clip: int, count: int) -> Ints:
    """The `count` other clips closest to `clip`, closest first, given its distance to every clip."""
    order = np.argsort(distances, kind="stable")
    return order[order != clip][:count]


def first_with_same_motion(matrix: Floats, ratio: float) -> Ints:
    """For each clip, the earliest that is within `ratio` of the median distance of it; usually itself."""
    first = np.arange(len(matrix))
    if len(matrix) > 1:
        same = matrix <= ratio * np.median(matrix[np.tri(len(matrix), k=-1, dtype=bool)])
        for clip, earliest in enumerate(same.argmax(axis=1)):
            first[clip] = first[earliest]
    return first
