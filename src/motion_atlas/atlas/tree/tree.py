"""The similarity tree, as a notebook wants it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.atlas.tree.hierarchy import Hierarchy
from motion_atlas.names import ClipId

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Tree:
    """Example: `scipy.cluster.hierarchy.dendrogram(atlas.tree.linkage, labels=atlas.ids)`."""

    ids: Sequence[ClipId]
    linkage: Floats  # (merge, 4), as SciPy has it
    support: Sequence[float | None]  # by merge, from 0 to 1; None without a bootstrap

    @classmethod
    def from_nodes(cls, ids: Sequence[ClipId], nodes: Sequence[dict[str, Any]]) -> "Tree":
        """From `lineage_tree.nodes`."""
        children, merges = Hierarchy.from_nodes(nodes).children[len(ids) :], nodes[len(ids) :]
        rows = [(*pair, node["height"], node["count"]) for pair, node in zip(children, merges, strict=True)]
        return cls(ids, np.array(rows, float).reshape(-1, 4), [node["support"] for node in merges])

    @cached_property
    def _hierarchy(self) -> Hierarchy:
        return Hierarchy([(left, right) for left, right in self.linkage[:, :2].astype(int).tolist()])

    @property
    def leaf_order(self) -> list[ClipId]:
        """The ids from one end of the dendrogram to the other."""
        return [self.ids[row] for row in self._hierarchy.leaf_order]

    @property
    def clades(self) -> "pd.DataFrame":
        """One row a merge, lowest first: `members` (ids), `height` (a distance) and `support`."""
        import pandas as pd

        order, nodes = self.leaf_order, range(len(self.ids), 2 * len(self.ids) - 1)
        members = [order[self._hierarchy.span(node)] for node in nodes]
        return pd.DataFrame({"members": members, "height": self.linkage[:, 2], "support": self.support})
