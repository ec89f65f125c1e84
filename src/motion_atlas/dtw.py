"""Banded dynamic time warping between sequences, on tslearn's kernels."""

from concurrent.futures import ThreadPoolExecutor

import numba
import numpy as np

# tslearn's public functions compile these anew in every process, and spend most of each call in Python.
# Calling them from one cached function avoids both. A test holds the result to `dtw_path_from_metric`.
from tslearn.metrics._dtw import _njit_acc_matrix_from_dist_matrix
from tslearn.metrics._masks import _njit_sakoe_chiba_mask
from tslearn.metrics.utils import _njit_compute_path

from motion_atlas.arrays import Floats, Ints


def dtw_distances(sequences: Floats, pairs: Ints, radius: int, threads: int = 1) -> Floats:
    """The mean Euclidean cost along the cheapest warping path, for each of (pair, 2).

    `sequences` is (clip, frame, feature); the path strays at most `radius` frames from the diagonal.
    """
    sequences = np.ascontiguousarray(sequences, dtype=np.float32)
    shares = np.array_split(np.ascontiguousarray(pairs, dtype=np.int64), threads)
    with ThreadPoolExecutor(threads) as pool:
        return np.concatenate(list(pool.map(lambda share: _mean_costs(sequences, share, radius), shares)))


@numba.njit(cache=True, nogil=True)
def _mean_costs(sequences: Floats, pairs: Ints, radius: int) -> Floats:
    _, frames, features = sequences.shape
    band = _njit_sakoe_chiba_mask(frames, frames, radius)
    cost = np.zeros((frames, frames))
    distances = np.empty(len(pairs))
    for pair in range(len(pairs)):
        first, second = sequences[pairs[pair, 0]], sequences[pairs[pair, 1]]
        for a in range(frames):
            for b in range(max(a - radius, 0), min(a + radius + 1, frames)):
                squared = 0.0
                for feature in range(features):
                    squared += (np.float64(first[a, feature]) - second[b, feature]) ** 2
                cost[a, b] = np.sqrt(squared)
        accumulated = _njit_acc_matrix_from_dist_matrix(cost, band)
        distances[pair] = accumulated[-1, -1] / len(_njit_compute_path(accumulated))
    return distances
