"""The distance matrix: putting it together from the DTW distances, and reading it."""

import numpy as np

from motion_atlas.arrays import Floats, Ints

_SHORTEST_DURATION = 1e-3  # seconds; a single pose has none, and no ratio to any other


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
    """The `count` other clips closest to `clip`, closest first, given its distance to each. -1 is a new take."""
    # Only those as close as the last one wanted are sorted. Of equals, the earlier comes first.
    last = min(count, len(distances) - 1)
    close = np.flatnonzero(distances <= np.partition(distances, last)[last])
    order = close[np.argsort(distances[close], kind="stable")]
    return order[order != clip][:count]


def same_motion_within(matrix: Floats, ratio: float) -> float:
    """The distance up to which two clips are the same motion: a share of the median distance."""
    pairs = np.concatenate([matrix[row, row + 1 :] for row in range(len(matrix))])
    return ratio * float(np.median(pairs, overwrite_input=True)) if len(pairs) else 0.0


def first_with_same_motion(matrix: Floats, within: float) -> Ints:
    """For each clip, the earliest that is `within` that distance of it; usually itself."""
    first = np.arange(len(matrix))
    for clip in range(len(matrix)):
        first[clip] = first[(matrix[clip, : clip + 1] <= within).argmax()]
    return first
