"""Where a series of frames stops resembling its past.

Two stretches are told apart by the distance from each frame of one to its nearest frame in the other. Unlike a change
of mean, that stays small between repetitions of one action, whatever their phase.
"""

from collections.abc import Callable
from functools import cache
from itertools import accumulate

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from motion_atlas.arrays import Floats, dot
from motion_atlas.model.threads import one_thread

_WINDOW = 4.5  # seconds compared on each side of a moment: a repetition or two of most exercises and steps
_WIDE_WINDOW = 12.0  # the same for a second look, which finds slower repetitions
_SURROUNDINGS = 20.0  # seconds whose spread sets the scale, so that calm and wild parts of a take are judged alike
_SHORTEST = 2.0  # seconds between two changes
_SHORTEST_AT_ENDS = 2.75  # getting ready, and coming to rest, are not activities
_SMOOTHING = 0.13  # seconds
_OWN_MOMENT = 0.3  # the share of a stretch within which a frame resembles its neighbours merely by continuity
_LEAST_CHANGE = 0.45  # as a share of the spread
_LEAST_PROMINENCE = 0.07  # likewise
_LEAST_CONTRAST = 1.2  # how much nearer frames are to their own side than to the other
# A change that happens again nearby may only be the turn of one slow cycle, so it needs plainer sides.
_SLOWEST_CYCLE = 20.0  # seconds
_ECHO = 0.5  # a passage recurs if it comes this close, as a share of the distance between its sides
_LEAST_CONTRAST_IN_CYCLE = 2.0


@one_thread()
def find_changes(frames: Floats, rate: float, least_spread: float) -> list[int]:
    """The frames that start a new activity, in time and memory that grow in step with their number.

    Args:
        frames: (time, feature).
        rate: Frames a second.
        least_spread: The distance between frames below which a series is not magnified, so that noise stays noise.
    """
    from scipy.ndimage import gaussian_filter1d
    from scipy.signal import find_peaks

    margin = _SHORTEST_AT_ENDS * rate
    if len(frames) < 2 * margin:
        return []
    frames = (frames - frames.mean(axis=0)).astype(np.float32)
    scale = np.maximum(_spread(frames, round(_SURROUNDINGS * rate)), least_spread)
    novelty = gaussian_filter1d(_novelty(frames, round(_WINDOW * rate)) / scale, _SMOOTHING * rate)
    peaks, _ = find_peaks(
        novelty, _LEAST_CHANGE, distance=_SHORTEST * rate, prominence=_LEAST_PROMINENCE, wlen=2 * _SURROUNDINGS * rate
    )
    reach = round(_WIDE_WINDOW * rate)

    @cache
    def strength(previous: int, change: int, following: int) -> float:
        """Below 1 if the change is too small, or if its sides are no more like themselves than like each other."""
        sides = frames[max(previous, change - reach) : change], frames[change : min(following, change + reach)]
        across, within = _gap(*sides), (_own_gap(sides[0]) + _own_gap(sides[1])) / 2
        recurs = _echo(frames, change, round(_SHORTEST * rate), round(_SLOWEST_CYCLE * rate)) < _ECHO * across
        contrast = _LEAST_CONTRAST_IN_CYCLE if recurs else _LEAST_CONTRAST
        return across / max(_LEAST_CHANGE * scale[change], contrast * within)

    return _pruned([0, *(int(peak) for peak in peaks if margin <= peak < len(frames) - margin), len(frames)], strength)


def _spread(frames: Floats, width: int) -> Floats:
    """For each frame, the root mean square distance between the `width` frames around it."""
    from scipy.ndimage import uniform_filter1d

    mean = uniform_filter1d(frames, width, axis=0)
    return np.sqrt(2 * np.maximum(uniform_filter1d(dot(frames, frames), width) - dot(mean, mean), 0))


def _novelty(frames: Floats, window: int) -> Floats:
    """For each frame, how far the `window` frames before it lie from those that start with it, and the reverse."""
    count, lags = len(frames), 2 * window
    # By lag and frame, the distance to a later frame, and the same with time running backwards.
    ahead, behind = np.full((2, lags, count), np.inf, np.float32)
    for first in range(0, count, lags):
        block = np.full((lags, 2 * lags - 1), np.inf, np.float32)
        squared = _squared_distances(frames[first : first + lags], frames[first : first + 2 * lags - 1])
        block[: len(squared), : squared.shape[1]] = squared
        ahead[:, first : first + lags] = _root(sliding_window_view(block, lags, axis=1).diagonal())[:, : len(squared)]
    for lag in range(1, min(lags, count)):
        behind[lag, :-lag] = ahead[lag, :-lag][::-1]
    return np.sqrt(_mean_nearest(ahead, window) * _mean_nearest(behind, window)[::-1])[:-1]


def _mean_nearest(ahead: Floats, window: int) -> Floats:
    """For each boundary, ends included, the mean distance from a frame before it to the nearest frame after it."""
    count = ahead.shape[1]
    # Every run of `window` lags includes the lag `window`, so its minimum is that of two running minima.
    shorter, longer = (list(accumulate(rows, np.minimum)) for rows in (ahead[window:0:-1], ahead[window:]))
    total = np.zeros(count + 1)
    for back in range(1, min(window, count - 1) + 1):
        total[back:count] += np.minimum(shorter[window - back], longer[back - 1])[: count - back]
    return total / np.clip(np.arange(count + 1), 1, window)


def _squared_distances(some: Floats, others: Floats) -> Floats:
    squared = (-2 * some) @ others.T
    squared += dot(some, some)[:, None]
    squared += dot(others, others)
    return squared


def _root(squared: Floats) -> Floats:
    """Rounding can leave the square of a distance just below zero."""
    return np.sqrt(np.maximum(squared, 0))


def _gap(before: Floats, after: Floats) -> float:
    """The typical distance from a frame to its nearest in the other stretch."""
    squared = _squared_distances(before, after)
    return float(np.sqrt(_root(squared.min(axis=0)).mean() * _root(squared.min(axis=1)).mean()))


def _own_gap(frames: Floats) -> float:
    """The same within a stretch: small if it repeats or holds still, and large if it only moves on."""
    squared, apart = (
        _squared_distances(frames, frames),
        np.tri(len(frames), k=-round(_OWN_MOMENT * len(frames)), dtype=bool),
    )
    return float(_root(np.where(apart | apart.T, squared, np.inf).min(axis=0)).mean())


def _echo(frames: Floats, change: int, half: int, reach: int) -> float:
    """The mean distance from the passage through a change to the passage most like it, up to `reach` frames away."""
    start, first = change - half, max(change - half - reach, 0)
    distances = _root(_squared_distances(frames[start : change + half], frames[first : change + half + reach]))
    by_start = sliding_window_view(distances, 2 * half, axis=1).trace(axis1=0, axis2=2)
    elsewhere = np.abs(first + np.arange(len(by_start)) - start) >= 2 * half
    return float(by_start[elsewhere].min(initial=np.inf)) / (2 * half)


def _pruned(edges: list[int], strength: Callable[[int, int, int], float]) -> list[int]:
    """The inner edges that hold. The weakest go first, since that lengthens their neighbours' sides."""
    while True:
        strengths = [np.inf, *map(strength, edges, edges[1:], edges[2:]), np.inf]
        weakest = {
            edge
            for edge, before, own, after in zip(edges[1:], strengths, strengths[1:], strengths[2:], strict=False)
            if own < min(before, 1) and own <= after
        }
        if not weakest:
            return edges[1:-1]
        edges = [edge for edge in edges if edge not in weakest]
