"""Which of a file's nodes make up the avatar."""

from typing import NamedTuple

from motion_atlas.readers.gltf.document import Document
from motion_atlas.readers.gltf.stage import Stage


class Avatar(NamedTuple):
    nodes: list[int]  # in the file's order, with every ancestor
    joints: set[int]
    dressed: set[int]  # the nodes whose mesh is kept
    skins: list[int]


def find_avatar(document: Document, stage: Stage, moved: set[int]) -> Avatar:
    """The skinned meshes of the scene, their skeletons, and what hangs from those.

    In a file with no skin, the skeleton is `moved`: the nodes that the published animations drive.
    """
    nodes, bodies = document.json["nodes"], set(stage.bodies)
    staged = [skin for skin in range(len(document.json.get("skins", []))) if stage.nodes >= {*stage.joints_of([skin])}]
    skins = sorted({nodes[body]["skin"] for body in bodies}) or staged
    joints = set(stage.joints_of(skins)) or moved & stage.nodes
    hanging = stage.below(joints) - bodies
    rigid = {node for node in hanging if "mesh" in nodes[node] and "skin" not in nodes[node]}
    tips = {node for node in hanging if stage.parents[node] in joints and "camera" not in nodes[node]}
    return Avatar(sorted(stage.above(joints | bodies | rigid | tips)), joints, bodies | rigid, skins)
