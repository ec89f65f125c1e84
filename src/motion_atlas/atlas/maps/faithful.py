"""A map on which close means similar: UMAP's, refined until each clip's neighbours stand in their true order."""

import numba
import numpy as np
from scipy.spatial import KDTree

from motion_atlas.arrays import Floats, Ints
from motion_atlas.model.matrix import nearest

ASPECT = 0.56  # its height over its width, which suits a screen; both axes have the same scale
NEIGHBORS = 5
_RIVALS = 24  # the closest points on the map, which may be standing where a neighbour should
_ROUNDS, _STEPS = 40, 15
_WEIGHTS_OF_THE_FIVE = (0.6, 0.65, 0.7, 0.8, 0.9, 1.1)  # against 4 for the nearest; the two aims pull apart
_ATTEMPTS_UP_TO = 150  # clips, for which it is cheap to try all of those


def map_fidelity(matrix: Floats, points: Floats) -> dict[str, float]:
    """For how many clips the closest on the map is the true nearest, and the share of five neighbours that is kept."""
    count = min(NEIGHBORS, len(matrix) - 1)
    if count < 1:
        return {"nearest_kept": len(matrix), "neighbor_recall": 1.0}
    kept = recalled = 0
    for clip in range(len(matrix)):
        on_map = np.hypot(*(points - points[clip]).T)
        true, seen = nearest(matrix[clip], clip, count), nearest(on_map, clip, count)
        kept += bool(on_map[true[0]] <= on_map[seen[0]])
        recalled += len(set(true) & set(seen))
    return {"nearest_kept": kept, "neighbor_recall": round(recalled / count / len(matrix), 4)}


def faithful_map(matrix: Floats, start: Floats, same_as: Ints, seed: int) -> Floats:
    """(clip, 2) within the unit square. Clips with one `same_as` share their place."""
    distinct, place = np.unique(same_as, return_inverse=True)
    own, least_recall = matrix[np.ix_(distinct, distinct)], map_fidelity(matrix, start)["neighbor_recall"]
    start = start[distinct] - start[distinct].mean(axis=0)
    start = start @ np.linalg.svd(start.T @ start)[0]  # the long way across
    if len(distinct) > 3:

        def merit(points: Floats) -> tuple[float, float]:
            """First keep as many of the five as the start does; then as many nearest neighbours as can be."""
            fidelity = map_fidelity(matrix, points[place])
            return min(fidelity["neighbor_recall"], least_recall), fidelity["nearest_kept"] + fidelity[
                "neighbor_recall"
            ]

        random = np.random.default_rng(seed)
        weights = _WEIGHTS_OF_THE_FIVE if len(own) <= _ATTEMPTS_UP_TO else _WEIGHTS_OF_THE_FIVE[2:3]
        start = max((_refine(own, start, weight, random) for weight in weights), key=merit)
    middle = (start.min(axis=0) + start.max(axis=0)) / 2
    return (0.5 + (start - middle) / (np.ptp(start, axis=0).max() or 1)).clip(0, 1)[place]


def _refine(matrix: Floats, start: Floats, of_five: float, random: np.random.Generator) -> Floats:
    clips = len(matrix)
    true = np.array([nearest(matrix[clip], clip, min(NEIGHBORS, clips - 2)) for clip in range(clips)])
    # In units of the room that each clip would have on an even grid.
    box = np.array([1, ASPECT]) * np.sqrt(clips / ASPECT) / 2
    ranks = start.argsort(axis=0).argsort(axis=0) / (clips - 1)
    points = (2 * ranks - 1) * box * 0.9
    momentum = np.zeros_like(points)
    for left in np.linspace(1, 0, _ROUNDS):
        points += random.normal(0, 0.3 * left**2, points.shape)  # shakes it out of poor arrangements early on
        rivals = KDTree(points).query(points, min(_RIVALS + 1, clips))[1][:, 1:]
        _descend(
            points, momentum, true, np.ascontiguousarray(rivals), box, 0.02 + 0.2 * left, 0.1 + 0.35 * left, of_five
        )
    return points


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _descend(
    points: Floats,
    momentum: Floats,
    true: Ints,
    rivals: Ints,
    box: Floats,
    rate: float,
    softness: float,
    of_five: float,
) -> None:
    """Each triplet asks that a clip be closer to one of its neighbours than to a point that ranks behind it."""
    for _ in range(_STEPS):
        force = np.zeros_like(points)
        for clip in range(len(points)):
            others = np.concatenate((true[clip], rivals[clip]))
            offsets = points[others] - points[clip]
            squares = offsets[:, 0] ** 2 + offsets[:, 1] ** 2 + 0.02
            powers, pulls = squares ** (0.5 / softness), np.zeros(len(others))
            for other in range(1, len(others)):
                if other >= true.shape[1] and others[other] in true[clip]:
                    continue
                for rank in range(min(other, true.shape[1])):
                    doubt = powers[rank] / (powers[rank] + powers[other])
                    # The slope of a sigmoid, which gives up on the hopeless, and a little that never does.
                    weight = (4.0 if rank == 0 else of_five * (other >= true.shape[1])) * doubt * (1.15 - doubt)
                    pulls[rank] += weight
                    pulls[other] -= weight
            for other in range(len(others)):
                crowding = 12 * max(0.3 - squares[other], 0) * (other >= true.shape[1])  # dancers need room
                for axis in range(2):
                    push = (pulls[other] - crowding) * offsets[other, axis] / squares[other]
                    force[clip, axis] += push
                    force[others[other], axis] -= push
        for clip in range(len(points)):
            strength = max(np.hypot(force[clip, 0], force[clip, 1]), 2.0)
            for axis in range(2):
                momentum[clip, axis] = 0.7 * momentum[clip, axis] + 0.3 * rate * force[clip, axis] / strength
                points[clip, axis] = min(max(points[clip, axis] + momentum[clip, axis], -box[axis]), box[axis])
