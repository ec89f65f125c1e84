"""How truly the maps and the tree show the matrix."""

from itertools import combinations

import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform
from sklearn.manifold import trustworthiness

from motion_atlas.arrays import Floats
from motion_atlas.atlas.maps.faithful import NEIGHBORS, map_fidelity


def score_map(matrix: Floats, maps: list[Floats]) -> dict[str, float | None]:
    """The first of `maps` is the one that is shown; the rest are the same layout from other seeds."""
    neighbors = min(NEIGHBORS, (len(matrix) - 1) // 2)
    trust = neighbors and trustworthiness(matrix, maps[0], n_neighbors=neighbors, metric="precomputed")
    shared = [map_fidelity(squareform(pdist(a)), b)["neighbor_recall"] for a, b in combinations(maps, 2)]
    return {
        **map_fidelity(matrix, maps[0]),
        "trustworthiness": round(float(trust), 4) if neighbors else None,
        "seed_stability": round(float(np.mean(shared)), 4),
    }


def cophenetic_correlation(merges: Floats, matrix: Floats) -> float | None:
    """Between the distances and the heights at which the same pairs merge; None where nothing varies."""
    if len(merges) < 2 or not np.ptp(merges[:, 2]):
        return None
    return round(float(hierarchy.cophenet(merges, squareform(matrix, checks=False).astype(float))[0]), 4)
