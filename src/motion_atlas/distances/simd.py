"""DTW of one sequence against many at once, one in each vector lane, in single precision."""

import numba
import numpy as np

from motion_atlas.arrays import Floats, Ints

LANES = 64
_STRIDE = 8  # features summed in registers between trips to memory


def mean_costs(sequences: Floats, pairs: Ints, radius: int) -> Floats:
    """Fastest where pairs share their first clip and have neighbouring second ones, as a matrix's rows do."""
    padded = np.pad(sequences, ((0, 0), (0, 0), (0, -sequences.shape[2] % _STRIDE)))
    blocks, lanes = np.divmod(pairs[:, 1], LANES)
    # Sorted by block, so that each is laid out across the lanes once.
    tasks, task_of = np.unique(blocks * len(sequences) + pairs[:, 0], return_inverse=True)
    return _run(padded, *np.divmod(tasks, len(sequences)), radius)[task_of, lanes].astype(float)


@numba.njit(cache=True, nogil=True, fastmath={"contract"}, error_model="numpy")
def _run(sequences: Floats, blocks: Ints, firsts: Ints, radius: int) -> Floats:
    """(task, lane): the clip `firsts[task]` against each clip of `blocks[task]`."""
    clips, frames, features = sequences.shape
    means = np.empty((len(blocks), LANES), np.float32)
    others = np.zeros((frames, features, LANES), np.float32)
    squares = np.empty(LANES, np.float32)
    # Two columns of the table, each with a cell in front: the cheapest total so far, and that path's length.
    totals, totals_before = np.empty((frames + 1, LANES), np.float32), np.empty((frames + 1, LANES), np.float32)
    steps, steps_before = np.zeros((frames + 1, LANES), np.float32), np.zeros((frames + 1, LANES), np.float32)
    for task in range(len(blocks)):
        if task == 0 or blocks[task] != blocks[task - 1]:
            for lane in range(min(LANES, clips - blocks[task] * LANES)):
                others[:, :, lane] = sequences[blocks[task] * LANES + lane]
        first = sequences[firsts[task]]
        totals[:], totals_before[:] = np.inf, np.inf
        totals[0], steps[0], steps_before[0] = 0, 0, 0
        for b in range(frames):
            totals, totals_before, steps, steps_before = totals_before, totals, steps_before, steps
            low = max(b - radius, 0)
            totals[low] = np.inf
            for a in range(low, min(b + radius + 1, frames)):
                _squared_distances(first, a, others, b, squares)
                for lane in range(LANES):
                    # Ties go to the diagonal, then to a step along the first clip, as in tslearn.
                    best, length = totals_before[a, lane], steps_before[a, lane]
                    along, along_length = totals[a, lane], steps[a, lane]
                    across, across_length = totals_before[a + 1, lane], steps_before[a + 1, lane]
                    length = along_length if along < best else length
                    best = along if along < best else best
                    length = across_length if across < best else length
                    best = across if across < best else best
                    totals[a + 1, lane] = best + np.sqrt(squares[lane])
                    steps[a + 1, lane] = length + np.float32(1)
        means[task] = totals[frames] / steps[frames]
    return means


@numba.njit(inline="always")
def _squared_distances(first: Floats, a: int, others: Floats, b: int, squares: Floats) -> None:
    for lane in range(LANES):
        squares[lane] = 0
    for start in range(0, first.shape[1], _STRIDE):
        for lane in range(LANES):
            total = squares[lane]
            for offset in range(_STRIDE):
                feature = np.uint64(start + offset)
                difference = first[np.uint64(a), feature] - others[np.uint64(b), feature, lane]
                total += difference * difference
            squares[lane] = total
