"""The similarity tree by index: the leaves in the order of the clips, then the merges, the root last."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any


class Hierarchy:
    def __init__(self, merges: Sequence[tuple[int, int]]) -> None:
        self.leaf_count = len(merges) + 1
        self.children: list[tuple[int, ...]] = [*[()] * self.leaf_count, *merges]
        self.root = len(self.children) - 1
        self.sizes = [1] * self.leaf_count
        for left, right in merges:
            self.sizes.append(self.sizes[left] + self.sizes[right])

    @classmethod
    def from_nodes(cls, nodes: Sequence[dict[str, Any]]) -> "Hierarchy":
        """From `lineage_tree.nodes`."""
        index = {node["id"]: place for place, node in enumerate(nodes)}
        return cls([(index[node["left"]], index[node["right"]]) for node in nodes if "left" in node])

    @cached_property
    def leaf_order(self) -> list[int]:
        return self.leaves(self.root)

    def leaves(self, node: int) -> list[int]:
        """From left to right."""
        found, waiting = [], [node]
        while waiting:
            node = waiting.pop()
            waiting.extend(reversed(self.children[node]))
            if node < self.leaf_count:
                found.append(node)
        return found

    def by_size(self, node: int) -> list[int]:
        """The larger child, then the smaller."""
        return sorted(self.children[node], key=lambda child: -self.sizes[child])
