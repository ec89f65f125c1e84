"""Which of a file's nodes make up the avatar."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from motion_atlas.readers.gltf.document import Document
from motion_atlas.readers.gltf.motion import node_parents


class Avatar(NamedTuple):
    nodes: list[int]  # in the file's order, with every ancestor
    joints: set[int]
    dressed: set[int]  # the nodes whose mesh is kept
    skins: list[int]


def find_avatar(document: Document, moved: set[int]) -> Avatar:
    """The skinned meshes of one scene, their skeletons, and what hangs from those.

    In a file with no skin, the skeleton is `moved`: the nodes that the published animations drive.
    """
    nodes, parents = document.json["nodes"], node_parents(document).tolist()

    def above(start: Iterable[int]) -> set[int]:
        return _reach(start, lambda node: [parents[node]] if parents[node] >= 0 else [])

    def below(start: Iterable[int]) -> set[int]:
        return _reach((document.index("nodes", node) for node in start), lambda node: nodes[node].get("children", []))

    def skins_of(bodies: set[int]) -> list[int]:
        return sorted({nodes[body]["skin"] for body in bodies})

    def joints_of(skins: list[int]) -> set[int]:
        return {document.index("nodes", joint) for skin in skins for joint in document.get("skins", skin)["joints"]}

    skinned = {index for index, node in enumerate(nodes) if "skin" in node and "mesh" in node}
    scenes = sorted(enumerate(document.json.get("scenes", [])), key=lambda each: each[0] != document.json.get("scene"))
    casts = (skinned & below(scene.get("nodes", [])) for _, scene in scenes)
    bodies = next((cast for cast in casts if moved & above(joints_of(skins_of(cast)))), skinned)
    skins = skins_of(bodies) or list(range(len(document.json.get("skins", []))))
    joints = joints_of(skins) or moved
    hanging = below(joints) - skinned
    rigid = {node for node in hanging if "mesh" in nodes[node]}
    tips = {node for node in hanging if parents[node] in joints and "camera" not in nodes[node]}
    return Avatar(sorted(above(joints | bodies | rigid | tips)), joints, bodies | rigid, skins)


def _reach(start: Iterable[int], step: Callable[[int], list[int]]) -> set[int]:
    reached, edge = set[int](), set(start)
    while edge:
        reached |= edge
        edge = {other for node in edge for other in step(node)} - reached
    return reached
