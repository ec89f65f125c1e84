"""The few moments that stand for a clip: its key poses, and the one pose that is most its own."""

import numpy as np

from motion_atlas.arrays import Floats, Ints, dot, length
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.moments import PARTS, RATE
from motion_atlas.model.threads import one_thread

_BODY = PARTS["body"]
_MOST_LOOKED_AT = 300  # moments of a clip, spread evenly, since the work grows with their square
_CROWD = 600  # moments that stand for a collection
_ALIKE = 0.3  # the distance within which two poses look much the same
_ON_TIME = 0.02  # the distance that a second is worth, so that of like poses the timely one is chosen
_STILLNESS = 0.5  # how much a pose is marked down for being passed through, and not held


def crowd_of(index: MomentIndex) -> Ints:
    """(channel, moment): a sample of a collection's moments, with as many from a short clip as from a long one."""
    rows, phases = np.divmod((np.arange(_CROWD) + 0.5) * len(index.bounds) / _CROWD, 1)
    starts, ends = index.bounds[rows.astype(int)].T
    return index.table[:-1, starts + (phases * (ends - starts)).astype(int)]


def characteristic_pose(moments: Ints, crowd: Ints | None = None) -> float:
    """The time of a pose that the clip dwells in or returns to, and that sets it apart from others.

    Args:
        moments: (channel, moment), from `moments_of` or `MomentIndex.moments`.
        crowd: What it is to stand out from, from `crowd_of`. Without it, that is the clip's first and last pose.

    Returns:
        Seconds from the clip's start.

    Example:
        >>> characteristic_pose(index.moments(3), crowd_of(index))
        14.25
    """
    places, poses, speeds = _sampled(moments)
    others = poses[[0, -1]] if crowd is None else _sampled(crowd, _CROWD)[1]
    dwelling = np.exp(-_squares(poses, poses) / (2 * _ALIKE**2)).mean(axis=1)
    # The nearest tenth, so that neither the clip's own part of the crowd nor a copy of it decides.
    apart = np.sqrt(np.sort(_squares(poses, others))[:, : 1 + len(others) // 10].mean(axis=1))
    score = dwelling**0.25 * (apart + 1e-3) * (1 - _STILLNESS * speeds)
    return float(places[score.argmax()] / RATE)


def key_poses(moments: Ints, count: int, start: float = 0, end: float | None = None) -> list[float]:
    """The times of the poses that tell a clip best: it is cut into runs of like poses, and each run gives one.

    Args:
        moments: (channel, moment), from `moments_of` or `MomentIndex.moments`.
        count: How many. A span with fewer moments gives them all.
        start: Seconds from the clip's start, to look at a phrase alone.
        end: The same. None is the clip's end.

    Returns:
        Seconds from the clip's start, rising.

    Example:
        >>> key_poses(index.moments(3), 3, start=10, end=16)
        [10.5, 13.0, 15.25]
    """
    first = min(max(round(start * RATE), 0), moments.shape[1] - 1)
    last = moments.shape[1] - 1 if end is None else max(round(end * RATE), first)
    places, poses, speeds = _sampled(moments[:, first : last + 1])
    times = []
    for run in _runs(poses, min(count, len(poses))):
        off_centre = length(poses[run] - poses[run].mean(axis=0))
        best = ((off_centre + _ALIKE / 2) / (1 - _STILLNESS * speeds[run])).argmin()
        times.append(float((first + places[run][best]) / RATE))
    return times


def matching_poses(poses: Ints, moments: Ints, guesses: Floats, start: float, end: float) -> list[float]:
    """When a clip comes closest to each of some poses, in their order.

    Args:
        poses: (channel, pose), as moments of another clip.
        moments: (channel, moment) of the clip.
        guesses: (pose,) rising seconds. Each pose is sought nearer to its own guess than to any other.
        start: Seconds from the clip's start, before which nothing is sought.
        end: The same, for the other end.

    Example:
        >>> matching_poses(index.moments(3)[:, [12, 48]], index.moments(4), np.array([6.0, 9.0]), 5, 10)
        [6.25, 8.5]
    """
    edges = np.rint(np.array([start, *(guesses[1:] + guesses[:-1]) / 2, end]) * RATE).astype(int)
    times = []
    for pose, guess, first, last in zip(_sampled(poses)[1], guesses, edges[:-1], edges[1:], strict=True):
        places, candidates, _ = _sampled(moments[:, first : last + 1])
        seconds = (first + places) / RATE
        times.append(float(seconds[(length(candidates - pose) + _ON_TIME * np.abs(seconds - guess)).argmin()]))
    return times


def _sampled(moments: Ints, most: int = _MOST_LOOKED_AT) -> tuple[Ints, Floats, Floats]:
    """Which moments are looked at, their poses (moment, channel), and their speeds from 0 to 1."""
    places = np.linspace(0, moments.shape[1] - 1, min(most, moments.shape[1])).round().astype(int)
    frames = moments[np.ix_(_BODY.rows, places)].T * _BODY.weights
    speeds = length(frames[:, ~_BODY.is_pose])
    return places, frames[:, _BODY.is_pose], speeds / (speeds.max() or 1)


def _squares(poses: Floats, others: Floats) -> Floats:
    with one_thread():
        return np.maximum(dot(poses, poses)[:, None] + dot(others, others) - 2 * poses @ others.T, 0)


def _runs(poses: Floats, count: int) -> list[slice]:
    """The cuts that leave the least variance within runs, by dynamic programming."""
    # A little of the clock is added, so that a clip that stands still is cut evenly.
    frames = np.column_stack([poses, np.linspace(0, _ALIKE, len(poses))])
    sums = np.vstack([np.zeros(frames.shape[1]), frames.cumsum(axis=0)])
    sizes = np.arange(len(sums)) - np.arange(len(sums))[:, None]  # (start, end)
    gains = np.where(sizes > 0, _squares(sums, sums) / sizes.clip(1), -np.inf)
    best, starts = gains[0], [np.zeros(len(sums), int)]
    for _ in range(count - 1):
        totals = best[:, None] + gains
        best = totals.max(axis=0)
        starts.append(totals.argmax(axis=0))
    runs, end = list[slice](), len(poses)
    for start in reversed(starts[:count]):
        runs.insert(0, slice(start[end], end))
        end = start[end]
    return runs
