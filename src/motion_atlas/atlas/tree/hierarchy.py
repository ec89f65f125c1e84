"""The similarity tree by index: the leaves in the order of the clips, then the merges, the root last."""

from collections.abc import Sequence
from typing import Any


class Hierarchy:
    def __init__(self, merges: Sequence[tuple[int, int]]) -> None:
        self.leaf_count = len(merges) + 1
        self.children: list[tuple[int, ...]] = [*[()] * self.leaf_count, *merges]
        self.root = len(self.children) - 1
        self.sizes = [1] * self.leaf_count
        for left, right in merges:
            self.sizes.append(self.sizes[left] + self.sizes[right])
        self._starts = [0] * len(self.sizes)
        for node in range(self.root, self.leaf_count - 1, -1):
            left, right = self.children[node]
            self._starts[left], self._starts[right] = self._starts[node], self._starts[node] + self.sizes[left]
        self.leaf_order = sorted(range(self.leaf_count), key=self._starts.__getitem__)

    @classmethod
    def from_nodes(cls, nodes: Sequence[dict[str, Any]]) -> "Hierarchy":
        """From `lineage_tree.nodes`."""
        index = {node["id"]: place for place, node in enumerate(nodes)}
        return cls([(index[node["left"]], index[node["right"]]) for node in nodes if "left" in node])

    def span(self, node: int) -> slice:
        """Where the node's leaves stand in the leaf order."""
        return slice(self._starts[node], self._starts[node] + self.sizes[node])

    def leaves(self, node: int) -> list[int]:
        """From left to right."""
        return self.leaf_order[self.span(node)]

    def by_size(self, node: int) -> list[int]:
        """The larger child, then the smaller."""
        return sorted(self.children[node], key=lambda child: -self.sizes[child])
