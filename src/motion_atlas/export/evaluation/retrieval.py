"""Whether the nearest clips share a clip's label, when its own performer's clips are left out."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.errors import AtlasError
from motion_atlas.model.matrix import each_row
from motion_atlas.names import natural_order

_ALWAYS_ENOUGH = 100  # clips with a match to find, however many others have no label


def score_retrieval(
    matrix: Floats, labels: Sequence[str], performers: Sequence[str], same_as: Ints, smallest_class: int = 1
) -> dict[str, Any]:
    """Clips with no label or in too small a class take no part. A clip with no performer is its own.

    A copy of a clip, which has its `same_as`, is no match for it. Classes that cover too little are an error.
    """
    sizes = Counter(filter(None, labels))
    classes = sorted((label for label, size in sizes.items() if size >= smallest_class), key=natural_order)
    index = {label: place for place, label in enumerate(classes)}
    label_of = np.array([index.get(label, -1) for label in labels])
    group_of = np.unique([name.casefold() or f"\n{row}" for row, name in enumerate(performers)], return_inverse=True)[1]

    confusion, at_five, average_precision = np.zeros((len(classes), len(classes)), int), [], []
    queries = np.flatnonzero(label_of >= 0)
    for query, distances in zip(queries, each_row(matrix, queries), strict=True):
        candidates = np.flatnonzero((label_of >= 0) & (group_of != group_of[query]) & (same_as != same_as[query]))
        ranked = label_of[candidates[_ranking(distances[candidates])]]
        if (hits := ranked == label_of[query]).any():
            confusion[label_of[query], ranked[0]] += 1
            at_five.append(hits[:5].mean())
            average_precision.append(np.mean(np.arange(1, hits.sum() + 1) / (np.flatnonzero(hits) + 1)))
    if len(classes) < 2:
        raise AtlasError("it has fewer than two classes, so there is nothing to tell apart")
    if len(at_five) < max((label_of >= 0).sum() / 2, min(len(labels) / 4, _ALWAYS_ENOUGH)):
        raise AtlasError(
            f"only {len(at_five)} of the {len(labels)} clips share their class with a clip of another performer, "
            "which is too few to score"
        )
    return {
        "queries": len(at_five),
        "nearest_neighbor_accuracy": round(float(confusion.trace() / confusion.sum()), 4),
        "precision_at_5": round(float(np.mean(at_five)), 4),
        "mean_average_precision": round(float(np.mean(average_precision)), 4),
        "classes": classes,
        "confusion": confusion.tolist(),
    }


def _ranking(distances: Floats) -> Ints:
    """A stable argsort, many times as fast: distances sort as their bits do, and each carries its place behind them."""
    bits = np.abs(distances, dtype=np.float32).view(np.uint32).astype(np.int64)
    return np.sort(bits << 32 | np.arange(len(bits))) & 0xFFFFFFFF
