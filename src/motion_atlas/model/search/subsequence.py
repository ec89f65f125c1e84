"""Subsequence DTW: where in a long series a short one fits best, at half to double its tempo.

A step advances the query and the series by (1, 1), (1, 2) or (2, 1), and each frame of the query is paid for once.
No step stays in its row, so a whole row is a few operations on arrays, and nothing needs compiling.
"""

from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np

from motion_atlas.arrays import Floats, Ints, dot

_QUERY_FRAMES_AT_ONCE = 64


def frame_costs(query: Floats, series: Floats, penalty: Floats) -> Iterator[Floats]:
    """For each frame of the query (frame, channel), its distance to every frame of the series (channel, frame).

    `penalty` (frame,) is added to the squares; infinity bars a frame. Small whole numbers give exact squares.
    """
    of_series = np.einsum("ct,ct->t", series, series) + penalty
    for start in range(0, len(query), _QUERY_FRAMES_AT_ONCE):
        part = query[start : start + _QUERY_FRAMES_AT_ONCE]
        for squares, own in zip((-2 * part) @ series, dot(part, part), strict=True):
            squares += of_series
            squares += own
            yield np.sqrt(np.abs(squares, out=squares), out=squares)


def totals(costs: Iterable[Floats]) -> Iterator[Floats]:
    """Row by row, the cheapest total of a path that starts anywhere and ends at each frame of the series."""
    rows = iter(costs)
    last = next(rows)
    stalled = last  # the totals if the next row of the query stays on this frame
    yield last
    for cost in rows:
        # A barred frame must not be skipped over, so series are kept two frames apart.
        arriving = np.full_like(last, np.inf)
        arriving[1:2] = last[:1]
        np.minimum(last[1:-1], last[:-2], out=arriving[2:])
        last = np.minimum(arriving, stalled)
        last += cost
        arriving += cost
        stalled = arriving
        yield last


def end_costs(query: Floats, series: Floats, penalty: Floats) -> Floats:
    """(frame,): the mean cost of the best match that ends at each frame of the series."""
    [last] = deque(totals(frame_costs(query, series, penalty)), maxlen=1)
    return last / len(query)


def best_path(query: Floats, series: Floats, penalty: Floats) -> Ints:
    """For each frame of the query, its frame of the series on the best match that ends at the series' last."""
    costs = list(frame_costs(query, series, penalty))
    table = list(totals(costs))

    def arriving(row: int, column: int) -> tuple[float, int]:
        """The cheapest total of the row before, and its frame."""
        earlier = [(table[row - 1][back], back) for back in (column - 1, column - 2) if back >= 0]
        return min(earlier, default=(np.inf, 0), key=lambda option: option[0]) if row else (0.0, 0)

    path, row, column = np.empty(len(query), int), len(query) - 1, series.shape[1] - 1
    while row >= 0:
        stalls = row > 0 and arriving(row - 1, column)[0] + costs[row - 1][column] < arriving(row, column)[0]
        path[row - stalls : row + 1] = column
        row, column = row - stalls - 1, arriving(row - stalls, column)[1]
    return path
