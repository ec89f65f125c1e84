"""Two trees over the same clips, made ready to face each other."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.atlas.tree.hierarchy import Hierarchy

_ROUNDS = 4  # of turning each tree towards the other; more seldom uncross a line


class Dendrogram(NamedTuple):
    shape: Hierarchy
    heights: list[float]  # by node

    @property
    def places(self) -> Ints:
        """Where each leaf stands in the leaf order."""
        return np.argsort(self.shape.leaf_order)


def pruned(linkage: Floats, rows: Sequence[int]) -> Dendrogram:
    """The tree of these clips alone, whose leaves are numbered by their place in `rows`."""
    node_of = {row: leaf for leaf, row in enumerate(rows)}
    merges, heights = list[tuple[int, int]](), [0.0] * len(rows)
    for node, (left, right, height, _) in enumerate(linkage.tolist(), len(linkage) + 1):
        children = [node_of[child] for child in (int(left), int(right)) if child in node_of]
        if len(children) == 2:
            node_of[node] = len(heights)
            merges.append((children[0], children[1]))
            heights.append(height)
        elif children:
            node_of[node] = children[0]
    return Dendrogram(Hierarchy(merges), heights)


def untangled(first: Dendrogram, second: Dendrogram) -> tuple[Dendrogram, Dendrogram]:
    """With branches swapped so that a clip stands at nearly the same place in both. No clade changes."""
    for _ in range(_ROUNDS):
        second = _turned(second, first.places)
        first = _turned(first, second.places)
    return first, second


def shared_clades(tree: Dendrogram, other: Dendrogram) -> list[bool]:
    """For each node of `tree`, whether `other` has one with just the same leaves."""
    spans = {(span.start, span.stop - 1) for span in map(other.shape.span, range(len(other.heights)))}
    reach = [(place, place) for place in other.places.tolist()]
    for left, right in tree.shape.children[len(reach) :]:
        reach.append((min(reach[left][0], reach[right][0]), max(reach[left][1], reach[right][1])))
    return [span in spans and span[1] - span[0] + 1 == size for span, size in zip(reach, tree.shape.sizes, strict=True)]


def _turned(tree: Dendrogram, places: Ints) -> Dendrogram:
    sums, sizes, merges = places.tolist(), tree.shape.sizes, []
    for children in tree.shape.children[len(sums) :]:
        left, right = sorted(children, key=lambda child: sums[child] / sizes[child])
        merges.append((left, right))
        sums.append(sums[left] + sums[right])
    return tree._replace(shape=Hierarchy(merges))
