"""Two atlases compared over the clips that they have in common."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.atlas.contents import Contents
from motion_atlas.errors import AtlasError
from motion_atlas.export.diff.trees import Dendrogram, pruned, shared_clades, untangled
from motion_atlas.model.matrix import nearest, sampled
from motion_atlas.names import ClipId

MOST_CORRELATED = 2000  # clips, which are two million pairs

_FEWEST = 3  # clips, for distances that can vary


@dataclass(frozen=True)
class Difference:
    """Whatever comes in pairs is of the first atlas and then of the second."""

    ids: list[ClipId]  # of the common clips, in the first atlas's order
    rows: tuple[list[int], list[int]]  # of those clips
    only: tuple[list[ClipId], list[ClipId]]
    settings: dict[str, tuple[Any, Any]]  # those that differ
    correlation: dict[str, Any]
    neighbors: tuple[list[list[ClipId]], list[list[ClipId]]]  # among the common clips, nearest first
    trees: tuple[Dendrogram, Dendrogram]

    def to_json(self) -> dict[str, Any]:
        """What `motion-atlas diff --json` prints, as docs/evaluation.md lists it."""
        pairs, count = list(zip(*self.neighbors, strict=True)), len(self.neighbors[0][0])
        changed: list[dict[str, Any]] = [
            {
                "id": clip,
                "nearest": [before[0], after[0]],
                "lost": [other for other in before if other not in after],
                "gained": [other for other in after if other not in before],
            }
            for clip, (before, after) in zip(self.ids, pairs, strict=True)
            if before[0] != after[0] or set(before) != set(after)
        ]
        inner = shared_clades(*self.trees)[len(self.ids) : -1]
        return {
            "clips": len(self.ids),
            "only_in_a": self.only[0],
            "only_in_b": self.only[1],
            "settings": self.settings,
            "correlation": self.correlation,
            "neighbors": {
                "count": count,
                "nearest_kept": sum(before[0] == after[0] for before, after in pairs),
                "share_kept": round(1 - sum(len(each["lost"]) for each in changed) / (count * len(pairs)), 4),
                "changed": sorted(changed, key=lambda each: -len(each["lost"])),
            },
            "trees": {
                "clades": len(inner),
                "clades_shared": sum(inner),
                "leaf_orders": [[self.ids[leaf] for leaf in tree.shape.leaf_order] for tree in self.trees],
            },
        }


def compare_atlases(first: Contents, second: Contents, count: int = 5) -> Difference:
    """Clips are matched by id. Those that only one atlas has are nobody's neighbours, and are cut from its tree.

    Args:
        count: How many neighbours of each clip are compared.

    Example:
        >>> compare_atlases(Stored(Path("hands")), Stored(Path("legs"))).correlation["pearson"]
    """
    if count < 1:
        raise AtlasError(f"at least 1 neighbour must be compared, not {count}")
    in_first, in_second = ({clip: row for row, clip in enumerate(atlas.ids)} for atlas in (first, second))
    ids = [clip for clip in in_first if clip in in_second]
    if len(ids) < _FEWEST:
        raise AtlasError(f"the two atlases have {len(ids)} clip ids in common, and at least {_FEWEST} are needed")
    rows, other_rows = [in_first[clip] for clip in ids], [in_second[clip] for clip in ids]
    sample = sampled(len(ids), MOST_CORRELATED, first.settings["seed"])
    return Difference(
        ids=ids,
        rows=(rows, other_rows),
        only=(
            [clip for clip in in_first if clip not in in_second],
            [clip for clip in in_second if clip not in in_first],
        ),
        settings={
            key: (value, second.settings[key])
            for key, value in first.settings.items()
            if value != second.settings.get(key, value)
        },
        correlation={"clips": len(sample)}
        | _correlations(
            _pairs(first.matrix, np.take(rows, sample)), _pairs(second.matrix, np.take(other_rows, sample))
        ),
        neighbors=(_neighbors(first.matrix, rows, ids, count), _neighbors(second.matrix, other_rows, ids, count)),
        trees=untangled(pruned(first.tree.linkage, rows), pruned(second.tree.linkage, other_rows)),
    )


def _pairs(matrix: Floats, rows: np.ndarray) -> Floats:
    return matrix[np.ix_(rows, rows)][np.triu_indices(len(rows), 1)]


def _correlations(one: Floats, other: Floats) -> dict[str, float | None]:
    """None where all distances of an atlas are equal."""
    varies = np.ptp(one) and np.ptp(other)
    kinds = {"pearson": (one, other), "spearman": (_ranks(one), _ranks(other))}
    return {kind: round(float(np.corrcoef(*pair)[0, 1]), 6) if varies else None for kind, pair in kinds.items()}


def _ranks(values: Floats) -> Floats:
    """Equals share their mean rank. Loading `scipy.stats` for this would take longer than the whole command."""
    _, kinds, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (counts.cumsum() - counts / 2)[kinds]


def _neighbors(matrix: Floats, rows: list[int], ids: list[ClipId], count: int) -> list[list[ClipId]]:
    columns = np.array(rows)
    return [
        [ids[other] for other in nearest(np.asarray(matrix[row])[columns], place, count)]
        for place, row in enumerate(rows)
    ]
