"""A map on which close means similar, and which stays much the same when a clip comes or goes.

Classical scaling gives its broad shape. Neighbours are then gathered, and at last put in their true order. Springs
tie each stage to the one before, and nothing is shaken, so a small change in the distances stays small.
"""

import numpy as np
from scipy.spatial import KDTree

from motion_atlas.arrays import Floats, Ints
from motion_atlas.atlas.maps.fidelity import NEIGHBORS
from motion_atlas.atlas.maps.forces import gather, put_in_order
from motion_atlas.atlas.maps.guests import place_guest
from motion_atlas.atlas.maps.kept import KeptMap
from motion_atlas.atlas.maps.scaling import classical_scaling, turned_to
from motion_atlas.model.matrix import each_row, nearest_table

ASPECT = 0.56  # its height over its width, which suits a screen; both axes have the same scale
_GATHERED = 10  # neighbours of each clip
_GATHERING_STEPS, _STRANGERS = 200, 64
_RIVALS = 24  # the closest points on the map, which may be standing where a neighbour should
_ROUNDS, _STEPS = 40, 15
_WEIGHT_OF_THE_FIVE = 0.25  # against 4 for the nearest; the two aims pull apart
_LOOSE, _FIRM = 0.2, 2.0  # springs: to a place that was just computed, and to one that people have learned


def faithful_map(matrix: Floats, same_as: Ints, seed: int, kept: KeptMap | None = None) -> Floats:
    """(clip, 2) within the unit square. Clips with one `same_as` share their place.

    With `kept`, clips stay near their places on that map, and the others join their neighbours.

    Example:
        >>> faithful_map(matrix, np.arange(len(matrix)), seed=42)
    """
    distinct, place = np.unique(same_as, return_inverse=True)
    if kept:
        return _updated(matrix, distinct, kept.places(matrix, same_as))[place]
    points = classical_scaling(matrix, distinct, 2)
    if len(distinct) > 3:  # fewer are already at their true distances
        true = nearest_table(matrix, _GATHERED, distinct)[0]
        box = np.array([1, ASPECT]) * _width(len(true)) / 2
        ranks = _gathered(points, true, seed).argsort(axis=0, kind="stable").argsort(axis=0) / (len(true) - 1)
        points = _ordered((2 * ranks - 1) * box * 0.9, true, box, np.full(len(true), _LOOSE))
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    return (0.5 + (points - middle) / (np.ptp(points, axis=0).max() or 1)).clip(0, 1)[place]


def _width(clips: int) -> float:
    """The map's, in units of the room that each clip would have on an even grid."""
    return float(np.sqrt(clips / ASPECT))


def _gathered(shape: Floats, true: Ints, seed: int) -> Floats:
    clips = len(shape)
    if clips - 1 <= _STRANGERS:
        strangers = np.tile(np.arange(1, clips), (_GATHERING_STEPS, 1))
    else:
        strangers = np.random.default_rng(seed).integers(1, clips, (_GATHERING_STEPS, _STRANGERS))
    # A larger collection needs more room, so its clips repel more and are held less.
    home = 2 * shape / (shape[:, 0].std() or 1)
    points, repulsion = home.copy(), 1.3 * np.sqrt(clips) * np.linspace(0.1, 1, _GATHERING_STEPS)
    gather(points, home, true, strangers, repulsion, 0.4 / np.sqrt(clips))
    return turned_to(points, home)


def _ordered(home: Floats, true: Ints, box: Floats, springs: Floats) -> Floats:
    points, momentum = home.copy(), np.zeros_like(home)
    five = np.ascontiguousarray(true[:, : min(NEIGHBORS, len(true) - 2)])
    for left in np.linspace(1, 0, _ROUNDS):
        rivals = KDTree(points).query(points, min(_RIVALS + 1, len(points)))[1][:, 1:].copy()
        rate, sharpness = 0.02 + 0.2 * left, round(0.5 / (0.1 + 0.35 * left))
        put_in_order(points, momentum, home, springs, five, rivals, box, _STEPS, rate, sharpness, _WEIGHT_OF_THE_FIVE)
    return points


def _updated(matrix: Floats, distinct: Ints, places: Floats) -> Floats:
    """`places` are those of the `distinct` clips on the kept map, and NaN for the new."""
    is_new = np.isnan(places[:, 0])
    is_placed = ~is_new
    for clip, distances in zip(np.flatnonzero(is_new), each_row(matrix, distinct[is_new], distinct), strict=True):
        places[clip], is_placed[clip] = place_guest(distances[is_placed], places[is_placed]), True
    if len(places) <= 3:
        return places
    width = _width(len(places))
    box = np.maximum(np.abs(places[~is_new] - 0.5).max(axis=0), (0.5, ASPECT / 2)) * width
    true = nearest_table(matrix, NEIGHBORS, distinct)[0]
    points = _ordered((places - 0.5) * width, true, box, np.where(is_new, 0, _FIRM))
    return (0.5 + points / width).clip(0, 1)
