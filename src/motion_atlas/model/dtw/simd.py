"""DTW of one sequence against many at once, one in each vector lane, in single precision."""

import numba
import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.model.dtw.vectors import (
    LANES,
    add,
    add_squared_difference,
    filled,
    load,
    root,
    smaller,
    store,
    where_less,
)

_AT_ONCE = 5  # frames whose costs are summed side by side; with more, the sums would not fit AVX2's registers


@numba.njit(cache=True, nogil=True, error_model="numpy")
def mean_costs(firsts: Floats, others: Floats, starts: Ints, radius: int) -> Floats:
    """Each of `firsts` against the `others` from its start on, laid end to end."""
    count, frames, features = others.shape
    ends = np.cumsum(count - starts)
    means = np.empty((count - starts).sum(), np.float32)
    block = _aligned(frames * features)
    costs, totals, steps = _aligned(frames + _AT_ONCE), _aligned(frames), _aligned(frames)
    flat = others.reshape(count, -1)
    for end in range(count, starts.min() if len(starts) else count, -LANES):
        start = max(end - LANES, 0)
        for row in range(len(block)):
            for other in range(start, end):
                block[row, other - start] = flat[other, row]
        for first in range(len(firsts)):
            if starts[first] < end:
                _align(firsts[first], block, radius, costs, totals, steps)
                for other in range(max(start, starts[first]), end):
                    means[ends[first] - count + other] = totals[-1, other - start] / steps[-1, other - start]
    return means


@numba.njit(inline="always")
def _aligned(rows: int) -> Floats:
    """(row, lane) zeros that start on a cache line, since a load across two takes twice as long."""
    spare = np.zeros(rows * LANES + 16, np.float32)
    skip = -np.intp(spare.ctypes.data) % 64 // 4
    return spare[skip : skip + rows * LANES].reshape(rows, LANES)


@numba.njit(inline="always")
def _align(first: Floats, block: Floats, radius: int, costs: Floats, totals: Floats, steps: Floats) -> None:
    """Fill the table a column at a time, in place: the cheapest total to each cell, and that path's length."""
    frames, features = first.shape
    zero, one, never = filled(0), filled(1), filled(np.inf)
    for a in range(frames):
        store(totals, a, never)
    for b in range(frames):
        low, high = max(b - radius, 0), min(b + radius + 1, frames)
        for a in range(low, high, _AT_ONCE):
            # Past the band's end the last frame is repeated, and its costs are never read.
            last = high - 1
            f0, f1, f2 = first[a], first[min(a + 1, last)], first[min(a + 2, last)]
            f3, f4 = first[min(a + 3, last)], first[min(a + 4, last)]
            s0 = s1 = s2 = s3 = s4 = zero
            for feature in range(features):
                theirs = load(block, b * features + feature)
                s0 = add_squared_difference(s0, theirs, filled(f0[feature]))
                s1 = add_squared_difference(s1, theirs, filled(f1[feature]))
                s2 = add_squared_difference(s2, theirs, filled(f2[feature]))
                s3 = add_squared_difference(s3, theirs, filled(f3[feature]))
                s4 = add_squared_difference(s4, theirs, filled(f4[feature]))
            store(costs, a, root(s0))
            store(costs, a + 1, root(s1))
            store(costs, a + 2, root(s2))
            store(costs, a + 3, root(s3))
            store(costs, a + 4, root(s4))

        diagonal = load(totals, low - 1) if low else never if b else zero
        diagonal_steps = load(steps, low - 1) if low else zero
        total, length = never, zero
        for a in range(low, high):
            across, across_steps = load(totals, a), load(steps, a)
            # Ties go to the diagonal, then to a step along the first clip, as in tslearn.
            length = where_less(total, diagonal, length, diagonal_steps)
            length = add(where_less(across, smaller(diagonal, total), across_steps, length), one)
            # In this order, each cell waits for only two operations on the one before.
            total = add(smaller(total, smaller(diagonal, across)), load(costs, a))
            store(totals, a, total)
            store(steps, a, length)
            diagonal, diagonal_steps = across, across_steps
