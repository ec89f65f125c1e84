"""The alignments that the pages play, packed."""

from collections.abc import Iterator, Sequence

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.atlas.finding import neighbor_pairs
from motion_atlas.export.preview.pack import pack
from motion_atlas.export.site.folds import WHOLE_UP_TO
from motion_atlas.model.alignment import align
from motion_atlas.model.features import Features
from motion_atlas.model.matrix import same_motion_within
from motion_atlas.model.model import Model


def partners(matrix: Floats, neighbor_count: int) -> list[list[int]]:
    """For each clip, the later clips that it is aligned with: all, or in a large collection its neighbours."""
    clips = range(len(matrix))
    if len(matrix) <= WHOLE_UP_TO:
        return [list(clips[clip + 1 :]) for clip in clips]
    return neighbor_pairs(matrix, neighbor_count)


def pack_comparisons(
    model: Model, features: Features, matrix: Floats, *, neighbor_count: int, same_motion_ratio: float
) -> Iterator[bytes]:
    """For each clip, its alignments with its partners."""
    same_within = same_motion_within(matrix, same_motion_ratio)
    for clip, others in enumerate(partners(matrix, neighbor_count)):
        yield _pack(model, features, clip, others, matrix[clip], same_within)


def _pack(model: Model, features: Features, clip: int, others: Sequence[int], distances: Floats, same: float) -> bytes:
    alignments = align(model, features.sequences[clip], features.take(others)) if others else []
    starts = np.cumsum([0, *(len(each.steps) for each in alignments)]).tolist()
    listing = [
        {"other": other, "distance": float(distances[other]), "sameMotion": bool(distances[other] <= same)}
        | {"start": starts[place], "end": starts[place + 1]}
        | {field: getattr(each, field) for field in ("mirrored", "percents", "most", "least", "third")}
        for place, (other, each) in enumerate(zip(others, alignments, strict=True))
    ]
    steps = np.concatenate([np.zeros(0), *(each.steps.ravel() for each in alignments)])
    costs = np.concatenate([np.zeros(0), *(each.costs.ravel() for each in alignments)])
    unit = float(costs.max(initial=1e-6)) / 255
    return pack(
        {"frames": features.sequences.shape[1], "costUnit": unit, "pairs": listing},
        {"steps": steps.astype(np.uint16), "costs": np.rint(costs / unit).astype(np.uint8)},
    )
