"""Which clips hold the same recording, even if it was resampled, cut or mirrored.

A performer who repeats a movement is always off by some degrees, and by other degrees at each moment. A copy passes
through the very poses of its original. So a few poses of each clip are looked up among all moments, and the clips
that they lead to are then compared along their whole length.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints, dot, length, unit
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.moments import MIRROR_ROWS, MIRROR_SIGNS, PARTS, RATE
from motion_atlas.model.smoothing import smoothed

# Differences between poses are in degrees, as the root of the mean square over the bones.
_SAME_WITHIN = 1.0  # the closest honest repeats in HDM05 are about 2.5 apart, and copies about 0.3
_OF_BEND = 0.05  # more is allowed where the movement turns too sharply for the moments to follow
_OF_MOVEMENT = 0.2  # the difference must be small beside the movement, since all who stand still are alike
_ROUNDING = 0.1  # of the moments, which no smaller difference can be told from
_SHORTEST = 5  # moments
_DENSE = 0.6  # of the moments in a shared stretch must be the same
_BACKWARDS = 4  # steps back for each step on; a swing that retraces its path has as many of either
_NEARLY_ALL, _ENDS = 0.9, 2  # a clip is within another but for a tenth of it, or but for so many moments
_MOST = 0.75  # of the original is in a copy; with less it is an excerpt
_LEAST_OVERLAP = 0.25  # of the clip
_RUN, _RUNS = RATE // 2, 16  # a long clip is compared in so many runs of so many moments
_FINER = 4  # steps between two moments, since a copy's moments fall between its original's

_PROBES, _PHASES = 4, 3  # poses of a clip that are looked up, and times around each
_HITS, _PARTNERS = 8, 4  # moments that a pose leads to, and clips that a clip is then compared with
_KEY_DIMENSIONS, _KEY_WITHIN, _KEY_EVERY = 12, 3.5, 0.7
_SAMPLED = 5000  # moments, for the keys' axes

# The trunk and the neck are left out, since they lean in the mirror image of a skeleton whose two sides differ.
_LIMBS = np.concatenate([PARTS[part].rows[PARTS[part].is_pose] for part in ("arms", "legs")])
_FINGERS = PARTS["hands"].rows[PARTS["hands"].is_pose & PARTS["hands"].is_finger]


class Shared(NamedTuple):
    """A `copy` and an `excerpt` are all within the other clip; an `overlap` is not."""

    kind: Literal["copy", "excerpt", "overlap"]
    start: float  # of an excerpt, in seconds of the other clip


def likely_partners(index: MomentIndex, rows: Sequence[int]) -> dict[int, list[tuple[int, bool]]]:
    """For each of `rows`, a few others of them that have its poses, likeliest first, and whether in a mirror."""
    from scipy.spatial import KDTree  # slow to load

    rows = [row for row in rows if index.moments(row).shape[1] >= _SHORTEST]
    if len(rows) < 2:
        return {}
    sample = _poses(index.table[:, :: 1 + index.table.shape[1] // _SAMPLED], _LIMBS)
    axes = np.linalg.eigh(np.cov(sample.T))[1][:, -_KEY_DIMENSIONS:].astype(np.float32)
    keys, probes = [], []
    for row in rows:
        moments = index.moments(row)
        images = np.stack([_poses(moments, _LIMBS, mirrored) @ axes for mirrored in (False, True)], axis=1)
        keys.append(_thinned(images[:, 0]))
        probes.append(_between(images, _probe_times(images[:, 0])).swapaxes(0, 1))
    owners = np.append(np.repeat(rows, list(map(len, keys))), -1)  # the tree marks no hit with one past the last
    tree = KDTree(np.concatenate(keys), leafsize=32, balanced_tree=False, compact_nodes=False)
    distances, hits = tree.query(np.array(probes), _HITS, eps=1, distance_upper_bound=_KEY_WITHIN)
    return {row: _ranked(row, owners[hits[place]], distances[place]) for place, row in enumerate(rows)}


def shared_recording(index: MomentIndex, row: int, other: int, mirrored: bool) -> Shared | None:
    """What a clip, or its mirror image, has of the recording in the `other` clip. None if it has nothing."""
    moments, others = index.moments(row), index.moments(other)
    have_fingers = moments[_FINGERS, 0].any() and others[_FINGERS, 0].any()
    channels, count = np.append(_LIMBS, _FINGERS) if have_fingers else _LIMBS, moments.shape[1]
    run = min(_RUN, count)
    starts = np.linspace(0, count - run, min(-(-count // run), _RUNS)).round().astype(int)
    taken = np.arange(run)[:, None] + starts
    poses = _poses(moments[:, taken.ravel()], channels, mirrored).reshape(*taken.shape, -1)
    path = _between(_poses(others, channels), np.arange((others.shape[1] - 1) * _FINER + 1) / _FINER)

    places, misses = _closest(poses, path)
    # What sampling adds changes sign from moment to moment, and what a performer adds does not.
    errors = length(smoothed(misses, 1))
    before, after = (path.take(places + step, axis=0, mode="clip") for step in (-_FINER, _FINER))
    same = errors <= _SAME_WITHIN + _OF_BEND * length(before + after - 2 * path[places])
    if len(np.unique(taken[same])) < _SHORTEST:
        return None
    first, last = taken[same].min(), taken[same].max()
    is_dense = same[(first <= taken) & (taken <= last)].mean() >= _DENSE
    movement = length(poses[same] - poses[same].mean(axis=0)).mean()
    if not is_dense or max(errors[same].mean(), _ROUNDING) >= _OF_MOVEMENT * movement:
        return None
    steps = np.diff(places, axis=0)[same[1:] & same[:-1]]
    if (steps < 0).sum() > _BACKWARDS * (steps > 0).sum():  # to stand up is no copy of sitting down
        return None
    span, found = last - first + 1, places[same] / _FINER
    if count - span > max(_ENDS, count * (1 - _NEARLY_ALL)):
        return Shared("overlap", 0) if span >= max(RATE, count * _LEAST_OVERLAP) else None
    is_whole = max(count, np.ptp(found) + 1) >= _MOST * others.shape[1]
    return Shared("copy" if is_whole else "excerpt", max(float(np.median(found - taken[same])), 0) / RATE)


def _poses(moments: Ints, rows: Ints, mirrored: bool = False) -> Floats:
    """(moment, channel), scaled so that distances are degrees."""
    scale = np.degrees(1) / np.iinfo(np.int8).max / (len(rows) / 3) ** 0.5
    taken, signs = (MIRROR_ROWS[rows], MIRROR_SIGNS[rows]) if mirrored else (rows, np.ones(1))
    return moments[taken].T * (signs * scale).astype(np.float32)


def _between(values: Floats, times: Floats) -> Floats:
    """At times between the moments, by Catmull-Rom splines."""
    before, part = np.divmod(times, 1)
    spline = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    weights = (np.vander(part, 4, increasing=True) @ spline).astype(np.float32)
    around = values.take(before.astype(int)[:, None] + np.arange(-1, 3), axis=0, mode="clip")
    return np.einsum("tw,tw...->t...", weights, around)


def _thinned(keys: Floats) -> Floats:
    """A held pose is kept once, or its own moments would be all that a probe finds."""
    steps = np.cumsum(length(np.diff(keys, axis=0, prepend=keys[:1]))) // _KEY_EVERY
    return keys[np.diff(steps, prepend=-1) > 0]


def _probe_times(keys: Floats) -> Floats:
    """In each quarter of the clip, the moments around the pose that is most unlike the clip's usual one."""
    inner = keys[1:-1]
    unusual = length(inner - inner.mean(axis=0))
    edges = np.arange(_PROBES + 1) * len(inner) // _PROBES
    best = [1 + start + unusual[start : max(end, start + 1)].argmax() for start, end in pairwise(edges)]
    return np.add.outer(best, (np.arange(_PHASES) - _PHASES // 2) / _PHASES).ravel()


def _ranked(row: int, owners: Ints, distances: Floats) -> list[tuple[int, bool]]:
    """Both arrays are (image, probe, hit). A close hit counts for far more than a loose one."""
    votes: Counter[tuple[int, bool]] = Counter()
    found = (owners >= 0) & (owners != row)
    partners = zip(owners[found].tolist(), (found.nonzero()[0] > 0).tolist(), strict=True)
    for partner, distance in zip(partners, distances[found].tolist(), strict=True):
        votes[partner] += (1 - distance / _KEY_WITHIN) ** 2
    return [partner for partner, _ in votes.most_common(_PARTNERS)]


def _closest(poses: Floats, path: Floats) -> tuple[Ints, Floats]:
    """For each pose, the closest step of the path, and how the pose lies from the path there."""
    places = (dot(path, path) - 2 * np.tensordot(poses, path, (-1, -1))).argmin(axis=-1)
    misses = poses - path[places]
    step = (path.take(places + 1, axis=0, mode="clip") - path.take(places - 1, axis=0, mode="clip")) / 2
    along = dot(misses, unit(step)).clip(-length(step), length(step))
    return places, misses - along[..., None] * unit(step)
