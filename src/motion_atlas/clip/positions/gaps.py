"""Filling the frames in which a joint or a marker was not seen."""

from collections.abc import Sequence

import numpy as np

from motion_atlas.arrays import Floats, Ints, length, unit
from motion_atlas.errors import AtlasError, abridged

LONGEST_SHORT_GAP = 0.25  # seconds; in a longer one a limb can go somewhere and come back
_PROBES = 200
_FARTHEST = 1e12  # beyond any unit of length


def with_gaps_marked(positions: np.ndarray) -> Floats:
    """A copy in which a point that is unknown in any way is NaN in all three. Trackers write zeros for a lost body."""
    with np.errstate(invalid="ignore", over="ignore"):
        marked = np.array(positions, float)
    marked[~np.isfinite(marked).all(axis=-1) | ~marked.any(axis=-1).any(axis=-1, keepdims=True)] = np.nan
    if (np.abs(marked) > _FARTHEST).any():
        raise AtlasError("its joints are at impossibly large distances")
    return marked


def interpolate(frames: Ints, known: Ints, vectors: Floats) -> Floats:
    """The (known, xyz) `vectors` at other frames, on straight lines between them."""
    return np.column_stack([np.interp(frames, known, axis) for axis in vectors.T])


def ever_seen(points: Floats, names: Sequence[str]) -> tuple[Floats, list[str]]:
    """The points that are not hidden throughout, and their names."""
    seen = np.flatnonzero(~np.isnan(points[..., 0]).all(axis=0))
    return points[:, seen], [names[point] for point in seen.tolist()]


def fill_gaps(points: Floats) -> Floats:
    """(time, point, xyz) with each NaN replaced. Every point must be seen at some time.

    A hidden point travels with the one that it stays closest to, so that a dancer does not leave a hand behind.
    """
    hidden = np.isnan(points[..., 0])
    if not hidden.any():
        return points
    filled, counts = points.copy(), hidden.sum(axis=0)
    whole = np.flatnonzero(counts == 0).tolist()
    for point in np.argsort(counts, kind="stable")[len(whole) :]:
        seen, gaps = np.flatnonzero(~hidden[:, point]), np.flatnonzero(hidden[:, point])
        if whole:
            probes = filled[seen[:: 1 + len(seen) // _PROBES]]
            anchor = filled[:, whole[length(probes[:, whole] - probes[:, point, None]).max(axis=0).argmin()]]
            offsets = points[seen, point] - anchor[seen]
            reach = np.interp(gaps, seen, length(offsets))[:, None]
            filled[gaps, point] = anchor[gaps] + reach * unit(interpolate(gaps, seen, offsets))
        else:
            filled[gaps, point] = interpolate(gaps, seen, points[seen, point])
        whole.append(point)
    return filled


def seen_span(points: Floats, times: Floats) -> tuple[slice, tuple[str, ...]]:
    """The frames from when most of the body is first seen to when it last is, and a note if that leaves out much."""
    counts = (~np.isnan(points[..., 0])).sum(axis=1)
    if not counts.any():
        raise AtlasError("it holds no positions: there are no frames, or all are NaN or zero")
    first, last = np.flatnonzero(2 * counts >= counts.max())[[0, -1]]
    lost = times[first] - times[0] + times[-1] - times[last]
    note = f"shows the body only from {times[first]:.2f} s to {times[last]:.2f} s, and the rest is left out"
    return slice(first, last + 1), (note,) * bool(lost > LONGEST_SHORT_GAP)


def long_gaps(points: Floats, names: Sequence[str], times: Floats) -> tuple[str, ...]:
    """A note on the longest gap of each point that has a long one, the worst first."""
    step = times[1] - times[0] if len(times) > 1 else 0
    gaps = []
    for name, hidden in zip(names, np.isnan(points[..., 0]).T, strict=True):
        starts, ends = np.flatnonzero(np.diff(hidden, prepend=False, append=False)).reshape(-1, 2).T
        if len(starts) and (seconds := (ends - starts).max() * step) > LONGEST_SHORT_GAP * (1 + 1e-9):
            gaps.append((-seconds, f"{name} for {seconds:.2f} s from {times[starts[(ends - starts).argmax()]]:.2f} s"))
    worst = abridged([text for _, text in sorted(gaps)], 5)
    return (f"has long gaps, in which positions are only estimates: {worst}",) * bool(gaps)
