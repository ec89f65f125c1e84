"""The stretches that two clips share, and those that a clip repeats, mirrored or not."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints, dot, length
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.moments import MIRROR_ROWS, MIRROR_SIGNS, PARTS, RATE
from motion_atlas.model.threads import one_thread

PHRASE = np.dtype(
    [(name, "i4") for name in ("row", "first", "last", "other_row", "other_first", "other_last")]
    + [("mirrored", "?"), ("distance", "f4"), ("strength", "f4")]
)

_SHORTEST = 2 * RATE  # moments
_WEAKEST = 3.5  # earnings; less is a chance likeness
_SEED_EVERY = RATE // 2
_MOVING = 0.35  # a phrase is seeded only where the body moves at least this much
_POSE, _MOVEMENT, _FINGERS = 1.4, 0.55, 0.6  # against a search's weights: a shared phrase must also look the same
_SEEDS_AT_ONCE = 256


class _Clip(NamedTuple):
    frames: Floats  # (moment, channel)
    movement: Floats  # (moment,)
    norms: Floats


def find_phrases(index: MomentIndex, partners: Sequence[Sequence[int]]) -> np.ndarray:
    """A record array of PHRASE, strongest first. Each clip is tried with itself and with its later `partners`."""
    rows, weights, poses = _channels(index.has_fingers)

    @lru_cache(maxsize=512)
    def prepared(row: int, mirrored: bool) -> _Clip:
        taken, signs = (MIRROR_ROWS[rows], MIRROR_SIGNS[rows].astype(np.float32)) if mirrored else (rows, 1)
        frames = np.ascontiguousarray(index.moments(row)[taken].T) * (weights * signs)
        return _Clip(frames, length(frames[:, poses:]), dot(frames, frames))

    found = []
    with one_thread():
        for row, others in enumerate(partners):
            own = prepared(row, False)
            seeds = np.flatnonzero(own.movement[::_SEED_EVERY] > _MOVING) * _SEED_EVERY
            for other in (row, *others) if len(seeds) and len(own.frames) >= _SHORTEST else ():
                candidates = [
                    (row, *spans[:2], other, *spans[2:4], mirrored, spans[5], spans[4])
                    for mirrored in (False, True)
                    for spans in _grown(own, prepared(other, mirrored), poses, seeds, row == other)
                    if spans[4] >= _WEAKEST and min(spans[1] - spans[0], spans[3] - spans[2]) >= _SHORTEST
                ]
                found += _without_overlaps(candidates)
    phrases = np.array(found, PHRASE)
    return phrases[np.argsort(-phrases["strength"], kind="stable")]


def _channels(with_fingers: bool) -> tuple[Ints, Floats, int]:
    """The rows of a moment that count, their weights, and how many of them, at the front, are of the pose."""
    body, hands = PARTS["body"], PARTS["hands"]
    blocks = (
        (body, body.is_pose, _POSE),
        (hands, hands.is_finger & hands.is_pose & with_fingers, _FINGERS),
        (body, ~body.is_pose, _MOVEMENT),
    )
    rows = np.concatenate([part.rows[used] for part, used, _ in blocks])
    weights = np.concatenate([part.weights[used] * weight for part, used, weight in blocks])
    return rows, weights, len(rows) - int((~body.is_pose).sum())


def _grown(
    own: _Clip, other: _Clip, poses: int, seeds: Ints, is_same: bool
) -> Iterator[tuple[int, int, int, int, float, float]]:
    from motion_atlas.model.search.extension import grow_phrases  # numba is slow to load

    for start in range(0, len(seeds), _SEEDS_AT_ONCE):
        some = seeds[start : start + _SEEDS_AT_ONCE]
        squares = (-2 * own.frames[some]) @ other.frames.T
        squares += other.norms
        squares += own.norms[some, None]
        yield from grow_phrases(own.frames, other.frames, poses, some, squares, is_same)


def _without_overlaps(candidates: list[tuple]) -> list[tuple]:
    """Of phrases that mostly cover the same two spans, such as one turn more or less of a cycle, the strongest."""

    def overlap(one: tuple, other: tuple, at: int) -> bool:
        shared = min(one[at + 1], other[at + 1]) - max(one[at], other[at])
        return 2 * shared > min(one[at + 1] - one[at], other[at + 1] - other[at])

    kept: list[tuple] = []
    for candidate in sorted(candidates, key=lambda each: -each[-1]):
        if not any(overlap(candidate, each, 1) and overlap(candidate, each, 4) for each in kept):
            kept.append(candidate)
    return kept
