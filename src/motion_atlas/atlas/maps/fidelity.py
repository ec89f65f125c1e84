"""How truly a map shows which clips are neighbours."""

import numpy as np
from scipy.spatial import KDTree

from motion_atlas.arrays import Floats, Ints, length
from motion_atlas.model.matrix import nearest, nearest_table

NEIGHBORS = 5


def map_fidelity(matrix: Floats, points: Floats) -> dict[str, float]:
    """For how many clips the closest on the map is the true nearest, and the share of five neighbours that is kept."""
    return fidelity_to(nearest_table(matrix, NEIGHBORS)[0], points)


def fidelity_to(true: Ints, points: Floats) -> dict[str, float]:
    """`map_fidelity`, from each clip's true neighbours as (clip, rank)."""
    if not true.size:
        return {"nearest_kept": len(points), "neighbor_recall": 1.0}
    seen = closest_on_map(points, true.shape[1])
    kept = length(points[true[:, 0]] - points) <= length(points[seen[:, 0]] - points)
    recalled = (true[:, :, None] == seen[:, None]).any(axis=2)
    return {"nearest_kept": int(kept.sum()), "neighbor_recall": round(float(recalled.mean()), 4)}


def closest_on_map(points: Floats, count: int) -> Ints:
    """(clip, rank): the `count` closest other points. Of equals, the earlier comes first, as in the matrix."""
    distances, others = KDTree(points).query(points, count + 2)
    closest = others[:, 1:-1].copy()
    for clip in np.flatnonzero((distances[:, 1:] == distances[:, :-1]).any(axis=1)).tolist():
        closest[clip] = nearest(length(points - points[clip]), clip, count)  # the tree orders equals as it likes
    return closest
