"""Hand-overs: one clip opens in the pose in which another closed. The order of the clips plays no part."""

from collections.abc import Container, Sequence
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints, dot, length
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.moments import PARTS, RATE
from motion_atlas.model.threads import one_thread

# The moments from each end that are tried. A recording often runs on for a while after its last pose.
_OPENING, _CLOSING = np.arange(0, RATE + 1, RATE // 2), np.arange(0, 2 * RATE + 1, RATE // 2)
_ALL_TRIED_UP_TO = 5000  # clips; beyond it only the outermost moment, since the work grows with their square
_END_SHARE = 0.15  # the most of a clip that counts as an end
_CLOSE = 0.5  # two poses of a varied collection are typically 1 apart
_RIVALS = 2  # the next nearest ends, since a clip may well have been recorded twice
_CLEAR = 0.5  # of the last rival's distance
_SEQUENCE = 1 / 3  # the share of clips with a clear hand-over that shows the collection to be performed in sequence
_ROUNDING = 0.01  # poses that differ by less are the same
_BLOCK = 2_000_000  # distances held at a time


class Handover(NamedTuple):
    row: int  # the clip that closes
    moment: int
    next_row: int  # the clip that opens
    next_moment: int
    distance: float


def find_handovers(index: MomentIndex, rows: Sequence[int], known: Container[tuple[int, int]] = ()) -> list[Handover]:
    """The pairs in which the closing pose of one and the opening pose of the other are each other's nearest.

    A pose that many clips start or end in, such as standing, ties none of them to another. So a pair must be clearly
    nearer than its rivals, unless so many pairs are that the collection is evidently one sequence.

    Args:
        index: The moments of the collection.
        rows: The clips to look among, which should hold no copies.
        known: Pairs that follow on as a matter of course, such as segments of one take. They are left out.

    Returns:
        At most one hand-over from each clip and one to it. Moments count from each clip's start.

    Example:
        >>> find_handovers(index, range(3))
        [Handover(row=0, moment=780, next_row=1, next_moment=6, distance=0.13)]
    """
    if len(rows) < 2:
        return []
    starts, ends = index.bounds[list(rows)].T
    lasts = (ends - starts - 1)[:, None]
    tried = slice(None if len(rows) <= _ALL_TRIED_UP_TO else 1)
    opening, closing = _within_end(_OPENING[tried], lasts), lasts - _within_end(_CLOSING[tried], lasts)
    openings, closings = (_poses(index, starts[:, None] + moments) for moments in (opening, closing))
    with one_thread():
        (before, rival_before), (after, rival_after) = _nearest(openings, closings), _nearest(closings, openings)
    found, clear = [], []
    for closer, opener in enumerate(after.tolist()):
        distances = length(closings[closer, :, None] - openings[opener])
        last, first = np.unravel_index(distances.argmin(), distances.shape)
        distance = float(distances[last, first])
        if before[opener] == closer and distance <= _CLOSE and (rows[closer], rows[opener]) not in known:
            moments = int(closing[closer, last]), int(opening[opener, first])
            found.append(Handover(rows[closer], moments[0], rows[opener], moments[1], distance))
            if distance + _ROUNDING < _CLEAR * min(rival_before[opener], rival_after[closer]):
                clear.append(found[-1])
    return found if len(clear) >= _SEQUENCE * len(rows) else clear


def _within_end(steps: Ints, lasts: Ints) -> Ints:
    return np.rint(steps * np.minimum(_END_SHARE * lasts / _CLOSING[-1], 1)).astype(int)


def _poses(index: MomentIndex, places: Ints) -> Floats:
    """From (clip, moment) places in the table to (clip, moment, channel)."""
    body = PARTS["body"]
    return index.table[body.rows[body.is_pose], places[..., None]] * body.weights[body.is_pose]


def _nearest(ends: Floats, others: Floats) -> tuple[Ints, Floats]:
    """For each clip's end, the other clip with the nearest, and the distance of the last rival.

    The clip's own other end may be a rival: one that ends as it began is likely to be at rest.
    """
    flat = others.swapaxes(0, 1).reshape(-1, others.shape[-1])
    norms, size = dot(flat, flat), max(_BLOCK // (len(flat) * ends.shape[1]), 1)
    nearest, rivals, rank = [], [], min(_RIVALS, len(others) - 1)
    for start in range(0, len(ends), size):
        some = ends[start : start + size].reshape(-1, ends.shape[-1])
        squares = (-2 * some) @ flat.T + norms
        squares = squares.reshape(len(some), -1, len(others)).min(axis=1) + dot(some, some)[:, None]
        squares = squares.reshape(-1, ends.shape[1], len(others)).min(axis=1)
        rivals.append(np.partition(squares, rank)[:, rank])
        np.fill_diagonal(squares[:, start:], np.inf)
        nearest.append(squares.argmin(axis=1))
    return np.concatenate(nearest), np.sqrt(np.concatenate(rivals).clip(0))
