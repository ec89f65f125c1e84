"""The warping path itself. A test holds it to tslearn's, which takes too long to load for a single question."""

import numba
import numpy as np

from motion_atlas.arrays import Floats, Ints


@numba.njit(cache=True, nogil=True)
def warping_path(first: Floats, second: Floats, radius: int) -> Ints:
    """(step, the first's frame | the second's), for two (frame, feature) sequences of equal length."""
    frames = len(first)
    totals = np.full((frames + 1, frames + 1), np.inf)
    totals[0, 0] = 0
    for a in range(frames):
        for b in range(max(a - radius, 0), min(a + radius + 1, frames)):
            squared = 0.0
            for feature in range(first.shape[1]):
                squared += (np.float64(first[a, feature]) - second[b, feature]) ** 2
            totals[a + 1, b + 1] = np.sqrt(squared) + min(totals[a, b], totals[a, b + 1], totals[a + 1, b])

    path, step, a, b = np.zeros((2 * frames, 2), np.int64), 2 * frames - 1, frames - 1, frames - 1
    while a or b:
        path[step, 0], path[step, 1] = a, b
        both, along_first, along_second = totals[a, b], totals[a, b + 1], totals[a + 1, b]
        takes_both = both <= min(along_first, along_second)
        a, b = a - int(takes_both or along_first <= along_second), b - int(takes_both or along_first > along_second)
        step -= 1
    return path[step:]
