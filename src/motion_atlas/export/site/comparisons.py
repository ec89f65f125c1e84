"""Why two dances are as far apart as they are: their DTW path, and each region's part in its cost."""

from collections.abc import Sequence

import numpy as np

from motion_atlas.arrays import Floats, dot
from motion_atlas.export.preview.pack import pack
from motion_atlas.export.site.folds import WHOLE_UP_TO
from motion_atlas.model.dtw.pairs import cross_distances
from motion_atlas.model.dtw.reference import dtw_paths
from motion_atlas.model.matrix import nearest


def partners(matrix: Floats, neighbor_count: int) -> list[list[int]]:
    """For each clip, the later clips that it is aligned with: all, or in a large collection its neighbours."""
    clips = range(len(matrix))
    if len(matrix) <= WHOLE_UP_TO:
        return [list(clips[clip + 1 :]) for clip in clips]
    later: list[set[int]] = [set() for _ in clips]
    for clip in clips:
        for other in nearest(matrix[clip], clip, neighbor_count).tolist():
            later[min(clip, other)].add(max(clip, other))
    return [sorted(others) for others in later]


def region_costs(differences: Floats, region_metrics: Floats) -> Floats:
    """Split the length of each of (step, component) among the regions, by their share of its square."""
    squares = np.maximum(dot(differences @ region_metrics, differences).T, 0)
    return squares / np.maximum(np.sqrt(squares.sum(axis=1, keepdims=True)), 1e-12)


def pack_comparisons(
    clip: int, others: Sequence[int], sequences: Floats, region_metrics: Floats, distances: Floats, radius: int
) -> bytes:
    """One clip's alignments with `others`, their steps laid end to end."""
    aligned = np.array(others, int)
    if len(sequences) > len(distances):  # mirror images follow the clips; align whichever is closer
        sides = np.array([aligned, aligned + len(distances)])
        closer = cross_distances(sequences[[clip]], sequences[sides.ravel()], radius).reshape(2, -1).argmin(axis=0)
        aligned = np.choose(closer, sides)
    paths = dtw_paths(sequences[clip], sequences[aligned], radius)
    lengths = [len(path) for path in paths]
    steps = np.concatenate([np.zeros((0, 2), int), *paths])
    differences = sequences[clip, steps[:, 0]] - sequences[np.repeat(aligned, lengths), steps[:, 1]]
    costs, starts = region_costs(differences, region_metrics), np.cumsum([0, *lengths])
    unit = float(costs.max(initial=1e-6)) / 255
    listing = [
        {"other": other, "distance": round(float(distances[other]), 4), "start": int(start), "end": int(end)}
        | _in_short(costs[start:end], steps[start:end, 0] / (sequences.shape[1] - 1))
        | {"mirrored": bool(side != other)}
        for other, side, start, end in zip(others, aligned, starts[:-1], starts[1:], strict=True)
    ]
    return pack(
        {"frames": sequences.shape[1], "costUnit": unit, "pairs": listing},
        {"steps": steps.astype(np.uint16), "costs": np.rint(costs / unit).astype(np.uint8)},
    )


def _in_short(costs: Floats, phases: Floats) -> dict[str, float]:
    """The regions that differ most and least, and the phase at which the first of those peaks."""
    totals = costs.sum(axis=0)
    most = int(totals.argmax())
    return {
        "most": most,
        "least": int(totals.argmin()),
        "share": round(float(totals[most] / (totals.sum() or 1)), 2),
        "peak": round(float(phases[costs[:, most].argmax()]), 2),
    }
