"""Growing a pair of alike moments into the longest stretches that stay alike.

Each pair of moments earns what it is allowed to differ by, less what it does differ by. A path takes the steps of
subsequence DTW, and ends where its earnings peaked, once they have fallen well below that peak.
"""

import numba
import numpy as np

from motion_atlas.arrays import Floats, Ints

_ALLOWED = 0.62  # the distance between two held poses that are still the same
_ALLOWED_FOR_MOVEMENT = 0.25  # more, for each unit of shared movement, since no two performances agree on its timing
_WIDEST = (_ALLOWED + _ALLOWED_FOR_MOVEMENT) ** 2
_GIVE_UP_AFTER = 2.0  # lost earnings: a few moments that plainly differ
_HELD = 0.04  # the share that a held pose earns: enough to stay in a phrase, and too little to make one
_SEEDS_A_MOMENT = 3

Grown = tuple[int, int, int, int, float, float]  # both spans' first and last moments, the earnings, the mean distance


@numba.njit(cache=True, nogil=True)
def grow_phrases(first: Floats, second: Floats, poses: int, seeds: Ints, squares: Floats, is_same: bool) -> list[Grown]:
    """The clips are (moment, channel), with so many channels of `poses` before those of movement.

    `squares` is (seed, the second's moment): the squared distance from each of the first's `seeds`.
    If the clips are the same one, a phrase's first span ends before its second starts.
    """
    found = [(0, 0, 0, 0, 0.0, 0.0)][:0]
    for place, i in enumerate(seeds):
        for j in _closest_dips(squares[place], i + 1 if is_same else 0):
            if _is_covered(found, i, j) or _gain(first[i], second[j], poses)[0] <= 0:
                continue
            rows = min(j - i - 1 if is_same else len(first), len(first) - 1 - i)
            ahead = _extend(first, second, poses, i, j, 1, rows, len(second) - 1 - j)
            behind = _extend(first, second, poses, i, j, -1, i, j - i - ahead[0] - 1 if is_same else j)
            distance = (ahead[3] + behind[3]) / (ahead[0] + behind[0] + 2)
            found.append((i - behind[0], i + ahead[0], j - behind[1], j + ahead[1], ahead[2] + behind[2], distance))
    return found


@numba.njit(cache=True, nogil=True)
def _closest_dips(squares: Floats, start: int) -> list[int]:
    dips = [0][:0]
    for j in range(start, len(squares)):
        if squares[j] < _WIDEST and squares[j] <= min(squares[max(j - 1, 0)], squares[min(j + 1, len(squares) - 1)]):
            place = len(dips)
            while place and squares[dips[place - 1]] > squares[j]:
                place -= 1
            dips.insert(place, j)
            del dips[_SEEDS_A_MOMENT:]
    return dips


@numba.njit(cache=True, nogil=True)
def _is_covered(found: list[Grown], i: int, j: int) -> bool:
    for first, last, other_first, other_last, _, _ in found:
        if first <= i <= last and other_first <= j <= other_last:
            return True
    return False


@numba.njit(cache=True, nogil=True, fastmath={"reassoc", "contract"})
def _gain(first: Floats, second: Floats, poses: int) -> tuple[float, float]:
    """What two moments earn, and their distance. Only movement in the same direction earns much."""
    squared = together = np.float32(0)
    for channel in range(len(first)):
        squared += (first[channel] - second[channel]) ** 2
    movement, other_movement = first[poses:], second[poses:]
    for channel in range(len(movement)):
        together += movement[channel] * other_movement[channel]
    cost, shared = np.sqrt(squared), max(float(together), 0.0)
    gain = _ALLOWED + _ALLOWED_FOR_MOVEMENT * np.sqrt(shared) - cost
    return gain * (min(_HELD + 3 * shared, 1.0) if gain > 0 else 1.0), cost


@numba.njit(cache=True, nogil=True)
def _extend(
    first: Floats, second: Floats, poses: int, i: int, j: int, way: int, rows: int, columns: int
) -> tuple[int, int, float, float]:
    """From (i, j), forwards or backwards: how far each clip gets, the earnings, and the summed distance."""
    # By column, for the last row and this one: the earnings and summed distance, and the same without a stall.
    last, this = np.full((4, columns + 3), -np.inf), np.full((4, columns + 3), -np.inf)
    last[0, 1], last[1, 1] = 0, 0  # columns are shifted by two, so that a step can look back
    best, low, high, last_low, last_high = (0, 0, -np.inf, 0.0), 0, 0, 0, 0
    for row in range(rows + 1):
        alive_from, alive_to = columns + 1, -1
        for column in range(low, min(high, columns) + 1):
            gain, cost = _gain(first[i + way * row], second[j + way * column], poses)
            back = column + 1 if last[0, column + 1] >= last[0, column] else column
            this[2, column + 2], this[3, column + 2] = last[0, back] + gain, last[1, back] + cost
            stalls = last[2, column + 2] > last[0, back]
            earned = (last[2, column + 2] if stalls else last[0, back]) + gain
            summed = (last[3, column + 2] if stalls else last[1, back]) + cost
            this[0, column + 2], this[1, column + 2] = earned, summed
            if earned > best[2]:
                best = (row, column, earned, summed)
            if earned > best[2] - _GIVE_UP_AFTER:
                alive_from, alive_to = min(alive_from, column), column
        if alive_to < 0:
            break
        last[:, last_low : last_high + 3] = -np.inf
        last, this, last_low, last_high, low, high = this, last, low, high, alive_from, alive_to + 2
    return best
