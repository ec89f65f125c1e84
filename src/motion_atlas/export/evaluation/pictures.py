"""How truly the maps and the tree show the matrix."""

from itertools import combinations

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.atlas.maps.fidelity import NEIGHBORS, closest_on_map, fidelity_to
from motion_atlas.atlas.tree.hierarchy import Hierarchy
from motion_atlas.model.matrix import each_row, nearest_table


def score_map(matrix: Floats, maps: list[Floats]) -> dict[str, float | None]:
    """The first of `maps` is the one that is shown; the rest are the same layout from other seeds."""
    true, few = nearest_table(matrix, NEIGHBORS)[0], min(NEIGHBORS, (len(matrix) - 1) // 2)
    shared = [fidelity_to(closest_on_map(a, true.shape[1]), b)["neighbor_recall"] for a, b in combinations(maps, 2)]
    return {
        **fidelity_to(true, maps[0]),
        "trustworthiness": round(trustworthiness(matrix, closest_on_map(maps[0], few)), 4) if few else None,
        "seed_stability": round(float(np.mean(shared)), 4),
    }


def trustworthiness(matrix: Floats, seen: Ints) -> float:
    """Venna and Kaski's, of each clip's closest on the map as (clip, rank). scikit-learn's copies the matrix thrice."""
    (clips, count), excess = seen.shape, 0
    for row, others in zip(each_row(matrix), seen, strict=True):
        # The clip itself is among those that are closer, so the nearest has rank 1.
        excess += sum(max(np.count_nonzero(row < distance) - count, 0) for distance in row[others])
    return float(1 - 2 * excess / (clips * count * (2 * clips - 3 * count - 1)))


def cophenetic_correlation(merges: Floats, matrix: Floats) -> float | None:
    """Between the distances and the heights at which the same pairs merge; None where nothing varies."""
    if len(merges) < 2 or not np.ptp(merges[:, 2]):
        return None
    tree = Hierarchy([(left, right) for left, right in merges[:, :2].astype(int).tolist()])
    # Two leaves merge at the highest of the merges that part the leaves between them.
    order, partings = np.array(tree.leaf_order), np.empty(len(merges))
    partings[[tree.span(left).stop - 1 for left, _ in tree.children[len(order) :]]] = merges[:, 2]
    origin, sums = np.median(partings), np.zeros(5)
    for place, row in enumerate(each_row(matrix, order[:-1])):
        a, b = row[order[place + 1 :]] - origin, np.maximum.accumulate(partings[place:]) - origin
        sums += a.sum(), b.sum(), (a * a).sum(), (b * b).sum(), (a * b).sum()
    mean_a, mean_b, square_a, square_b, product = sums / (len(order) * len(merges) / 2)
    return round(float((product - mean_a * mean_b) / np.sqrt((square_a - mean_a**2) * (square_b - mean_b**2))), 4)
