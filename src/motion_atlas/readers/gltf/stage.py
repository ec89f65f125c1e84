"""Which of a file's nodes are in the scene that it shows."""

from collections.abc import Iterable

import numpy as np

from motion_atlas.arrays import Ints
from motion_atlas.errors import AtlasError
from motion_atlas.readers.gltf.channels import moved_nodes
from motion_atlas.readers.gltf.document import Document
from motion_atlas.readers.gltf.extensions import human_bone_nodes
from motion_atlas.readers.source import check_size


class Stage:
    """The file's `scene`; if no animation moves that, the first scene that one does, or else all the nodes."""

    def __init__(self, document: Document) -> None:
        self._document, json = document, document.json
        check_size(len(json["nodes"]), 0)
        self.parents = _node_parents(document)
        moved = set[int]().union(*map(moved_nodes, json["animations"]))
        scenes = sorted(enumerate(json.get("scenes", [])), key=lambda each: each[0] != json.get("scene"))
        casts = (self._with_skeletons(self.below(scene.get("nodes", []))) for _, scene in scenes)
        self.nodes = next((cast for cast in casts if cast & moved), set(range(len(json["nodes"]))))
        self.bodies = [node for node in sorted(self.nodes) if {"skin", "mesh"} <= json["nodes"][node].keys()]
        self.human_bones = human_bone_nodes(document)
        skinned = [node for node in self.joints_of(range(len(json.get("skins", [])))) if node in self.nodes]
        # The joints of every skin, in their order; with no skin, every node.
        self.joints = list(dict.fromkeys([*(skinned or sorted(self.nodes)), *self.human_bones.values()]))

    def joints_of(self, skins: Iterable[int]) -> list[int]:
        document = self._document
        return [document.index("nodes", joint) for skin in skins for joint in document.get("skins", skin)["joints"]]

    def above(self, start: Iterable[int]) -> set[int]:
        """These nodes and their ancestors."""
        reached = set[int]()
        for node in start:
            while node >= 0 and node not in reached:
                reached.add(node)
                node = int(self.parents[node])
        return reached

    def below(self, start: Iterable[int]) -> set[int]:
        """These nodes and all that hang from them."""
        reached, edge = set[int](), {self._document.index("nodes", node) for node in start}
        while edge:
            reached |= edge
            edge = {child for node in edge for child in self._document.json["nodes"][node].get("children", [])}
            edge -= reached
        return reached

    def _with_skeletons(self, listed: set[int]) -> set[int]:
        """Some exporters list a skinned mesh in the scene and leave its skeleton out."""
        nodes = self._document.json["nodes"]
        skins = {nodes[node]["skin"] for node in listed if "skin" in nodes[node]}
        return self.above(listed | self.below(self.joints_of(skins)))


def _node_parents(document: Document) -> Ints:
    """Each node's parent, or -1 for a root."""
    parents = np.full(len(document.json["nodes"]), -1)
    for index, node in enumerate(document.json["nodes"]):
        for child in node.get("children", []):
            if parents[document.index("nodes", child)] not in (-1, index):
                raise AtlasError(f"node {child} has two parents, or its nodes form a cycle")
            parents[child] = index
    return parents
