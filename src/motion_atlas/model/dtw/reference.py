"""DTW on tslearn's kernels, one pair at a time, in double precision."""

import numba
import numpy as np

# tslearn's public functions compile these anew in every process, and spend most of each call in Python.
# Calling them from one cached function avoids both. A test holds the result to `dtw_path_from_metric`.
from tslearn.metrics._dtw import _njit_acc_matrix_from_dist_matrix
from tslearn.metrics._masks import _njit_sakoe_chiba_mask
from tslearn.metrics.utils import _njit_compute_path

from motion_atlas.arrays import Floats, Ints


def mean_costs(firsts: Floats, others: Floats, starts: Ints, radius: int) -> Floats:
    """Each of `firsts` against the `others` from its start on, laid end to end."""
    rows = (_align(first, others[start:], radius) for first, start in zip(firsts, starts, strict=True))
    return np.concatenate([np.zeros(0), *(costs / lengths for costs, lengths in rows)])


@numba.njit(cache=True, nogil=True)
def _align(first: Floats, others: Floats, radius: int) -> tuple[Floats, Ints]:
    count, frames, features = others.shape
    band = _njit_sakoe_chiba_mask(frames, frames, radius)
    cost = np.zeros((frames, frames))
    totals, lengths = np.empty(count), np.empty(count, np.int64)
    for pair, second in enumerate(others):
        for a in range(frames):
            for b in range(max(a - radius, 0), min(a + radius + 1, frames)):
                squared = 0.0
                for feature in range(features):
                    squared += (np.float64(first[a, feature]) - second[b, feature]) ** 2
                cost[a, b] = np.sqrt(squared)
        accumulated = _njit_acc_matrix_from_dist_matrix(cost, band)
        path = _njit_compute_path(accumulated)
        totals[pair], lengths[pair] = accumulated[-1, -1], len(path)
    return totals, lengths
