"""A skeleton as recognition sees it: names, hierarchy and the places of the joints at rest."""

import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.motion.kinematics import children_of, parents_first
from motion_atlas.skeleton import vocabulary


class Tree:
    """The nodes are the joints, followed by the end sites.

    `offsets` (node, xyz) are from each node's parent, in the scene's axes, and empty if only the hierarchy is known.
    If any joints are `declared`, they go by those names, and all others are helpers.
    """

    def __init__(self, names: tuple[str, ...], parents: Ints, offsets: Floats, declared: Mapping[str, int]) -> None:
        self.count = len(names)
        self.names = names
        self.bare, words = vocabulary.parse(names)
        if roles := {joint: name for name, joint in declared.items()}:
            self.bare = tuple(roles.get(joint, name).casefold() for joint, name in enumerate(self.bare))
            words = tuple(vocabulary.words_of(roles.get(joint, "helper")) for joint in range(self.count))
        self.words = [*words, *[frozenset({"end"})] * (len(parents) - self.count)]
        self.parents: list[int] = parents.tolist()
        self.children = children_of(parents)
        nodes = parents_first(parents)
        self.order = [node for node in nodes if node < self.count]
        self.has_shape = bool(offsets.any())
        places = np.zeros((len(parents) + 1, 3))
        for node in nodes if self.has_shape else ():
            places[node] = places[parents[node]] + offsets[node]
        self.places = places[:-1]
        self._points = self.places.tolist()
        self.bones = [self.distance(node, parent) if parent >= 0 else 0.0 for node, parent in enumerate(self.parents)]
        self.reach = [0.0] * len(parents)  # the longest way along the bones below each node
        self.sizes = [1] * len(parents)  # the nodes at and below each
        for node in reversed(nodes):
            if (parent := self.parents[node]) >= 0:
                self.reach[parent] = max(self.reach[parent], self.reach[node] + self.bones[node])
                self.sizes[parent] += self.sizes[node]

    def find(self, name: str) -> int:
        """The topmost joint of this name, with or without its prefix and in any letter case, or -1."""
        exact = (joint for joint in self.order if self.names[joint] == name)
        wanted = name.casefold()
        loose = (j for j in self.order if wanted in (self.bare[j], self.names[j].rpartition(":")[2].casefold()))
        return next(exact, next(loose, -1))

    def distance(self, one: int, other: int) -> float:
        """In a straight line, at rest."""
        return math.dist(self._points[one], self._points[other])

    def joints_under(self, joint: int) -> list[int]:
        """Its children, without end sites."""
        return [child for child in self.children[joint] if child < self.count]

    def branch(self, joint: int) -> list[int]:
        """The joint and all joints below it, parents first."""
        joints = [joint]
        for each in joints:
            joints += self.joints_under(each)
        return joints

    def lineage(self, node: int) -> list[int]:
        """The node, its parent, and so on up to a root."""
        line = []
        while node >= 0:
            line.append(node)
            node = self.parents[node]
        return line

    def fork(self, nodes: Sequence[int]) -> int:
        """The lowest joint that is or carries all of `nodes`, or -1."""
        shared = set.intersection(*(set(self.lineage(node)) for node in nodes))
        return next((node for node in self.lineage(nodes[0]) if node in shared), -1)

    def carriers(self, nodes: Iterable[int]) -> set[int]:
        """The nodes and all joints above any of them."""
        found: set[int] = set()
        for node in nodes:
            while node >= 0 and node not in found:
                found.add(node)
                node = self.parents[node]
        return found
