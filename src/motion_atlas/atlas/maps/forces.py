"""The two compiled loops that move the faithful map's points."""

import numba
import numpy as np

from motion_atlas.arrays import Floats, Ints


@numba.njit(cache=True, nogil=True, error_model="numpy")
def gather(points: Floats, home: Floats, true: Ints, strangers: Ints, repulsion: Floats, spring: float) -> None:
    """Draw neighbours together while all others repel, as t-SNE does, and a `spring` holds each clip to its `home`.

    `strangers` is (step, sample): the clips so many rows on stand for all the others. `repulsion` is by step.
    """
    clips = len(points)
    momentum, force, links = np.zeros((clips, 2)), np.zeros((clips, 2)), np.ones(clips)
    for clip in range(clips):
        for rank in range(true.shape[1]):
            links[clip] += 1 / (1 + rank)
            links[true[clip, rank]] += 1 / (1 + rank)
    for step in range(len(strangers)):
        share = repulsion[step] / strangers.shape[1]
        for clip in range(clips):
            force[clip, 0] = spring * (home[clip, 0] - points[clip, 0])
            force[clip, 1] = spring * (home[clip, 1] - points[clip, 1])
        for clip in range(clips):
            for rank in range(true.shape[1]):
                other = true[clip, rank]
                x, y = points[other, 0] - points[clip, 0], points[other, 1] - points[clip, 1]
                pull = 1 / ((1 + rank) * (1 + x * x + y * y))
                force[clip, 0] += pull * x
                force[clip, 1] += pull * y
                force[other, 0] -= pull * x
                force[other, 1] -= pull * y
        for shift in strangers[step]:
            for clip in range(clips):
                other = clip + shift - clips * (clip + shift >= clips)
                x, y = points[other, 0] - points[clip, 0], points[other, 1] - points[clip, 1]
                push = share / (1 + x * x + y * y) ** 2
                force[clip, 0] -= push * x
                force[clip, 1] -= push * y
        rate = min(2 - 2 * step / len(strangers), 1.0)
        for clip in range(clips):
            for axis in range(2):
                momentum[clip, axis] = 0.8 * momentum[clip, axis] + rate * force[clip, axis] / links[clip]
                points[clip, axis] += momentum[clip, axis]


@numba.njit(cache=True, nogil=True, error_model="numpy")
def put_in_order(
    points: Floats,
    momentum: Floats,
    home: Floats,
    springs: Floats,
    true: Ints,
    rivals: Ints,
    box: Floats,
    steps: int,
    rate: float,
    sharpness: int,
    of_five: float,
) -> None:
    """Each triplet asks that a clip be closer to one of its neighbours than to a point that ranks behind it."""
    clips, five = true.shape
    others, counts = np.empty((clips, five + rivals.shape[1]), np.int64), np.full(clips, five)
    for clip in range(clips):
        for rank in range(five):
            others[clip, rank] = true[clip, rank]
        for rival in rivals[clip]:
            is_new = True
            for rank in range(five):
                is_new &= rival != true[clip, rank]
            others[clip, counts[clip]] = rival
            counts[clip] += is_new
    force, offsets = np.empty((clips, 2)), np.empty((others.shape[1], 2))
    squares, powers, pulls = np.empty(len(offsets)), np.empty(len(offsets)), np.empty(len(offsets))
    for _ in range(steps):
        for clip in range(clips):
            for axis in range(2):
                force[clip, axis] = springs[clip] * (home[clip, axis] - points[clip, axis])
        for clip in range(clips):
            for other in range(counts[clip]):
                for axis in range(2):
                    offsets[other, axis] = points[others[clip, other], axis] - points[clip, axis]
                squares[other] = offsets[other, 0] ** 2 + offsets[other, 1] ** 2 + 0.02
                powers[other], pulls[other] = squares[other] ** sharpness, 0.0
            for rank in range(five):
                weight, total = 4.0 if rank == 0 else of_five, 0.0
                for other in range(1 if rank == 0 else five, counts[clip]):
                    doubt = powers[rank] / (powers[rank] + powers[other])
                    # The slope of a sigmoid, which gives up on the hopeless, and a little that never does.
                    slope = weight * doubt * (1.15 - doubt)
                    total += slope
                    pulls[other] -= slope
                pulls[rank] += total
            for other in range(counts[clip]):
                crowding = (12 if other >= five else 5) * max(0.3 - squares[other], 0)  # dancers need room
                push = (pulls[other] - crowding) / squares[other]
                for axis in range(2):
                    force[clip, axis] += push * offsets[other, axis]
                    force[others[clip, other], axis] -= push * offsets[other, axis]
        for clip in range(clips):
            strength = max(np.sqrt(force[clip, 0] ** 2 + force[clip, 1] ** 2), 2.0)
            for axis in range(2):
                momentum[clip, axis] = 0.7 * momentum[clip, axis] + 0.3 * rate * force[clip, axis] / strength
                points[clip, axis] = min(max(points[clip, axis] + momentum[clip, axis], -box[axis]), box[axis])
