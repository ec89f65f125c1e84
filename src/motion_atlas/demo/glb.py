"""Writing an animation and its skin as a GLB file."""

from typing import Any

import numpy as np
import pygltflib as gltf

from motion_atlas.export.preview.avatar import vertex_normals
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import children_of
from motion_atlas.motion.mesh import Skin

_COMPONENT_TYPES = {"float32": gltf.FLOAT, "uint16": gltf.UNSIGNED_SHORT, "uint32": gltf.UNSIGNED_INT}
_ELEMENT_TYPES = {1: gltf.SCALAR, 3: gltf.VEC3, 4: gltf.VEC4, 16: gltf.MAT4}
_CLAY = [0.78, 0.55, 0.38, 1.0]


class _Writer:
    def __init__(self) -> None:
        self.document = gltf.GLTF2(asset=gltf.Asset(generator="Motion Atlas"), scene=0)
        self.binary = bytearray()

    def store(self, values: np.ndarray, dtype: str = "float32", *, bounds: bool = False) -> int:
        """Add (count, ...) values and return their accessor."""
        rows = values.reshape(len(values), -1).astype(dtype)
        views, accessors = self.document.bufferViews, self.document.accessors
        limits: dict[str, Any] = {"min": rows.min(0).tolist(), "max": rows.max(0).tolist()} if bounds else {}
        kind = {"componentType": _COMPONENT_TYPES[dtype], "type": _ELEMENT_TYPES[rows.shape[1]]}
        accessors.append(gltf.Accessor(bufferView=len(views), count=len(rows), **kind, **limits))
        views.append(gltf.BufferView(buffer=0, byteOffset=len(self.binary), byteLength=rows.nbytes))
        self.binary += rows.tobytes() + bytes(-rows.nbytes % 4)
        return len(accessors) - 1

    def add_nodes(self, animation: Animation) -> None:
        names = dict(zip(animation.joint_nodes.tolist(), animation.joint_names, strict=True))
        children = children_of(animation.node_parents)
        for node in range(len(animation.node_parents)):
            rest = {key: values[node].tolist() for key, values in animation.rest._asdict().items()}
            self.document.nodes.append(gltf.Node(name=names.get(node), children=children[node], **rest))
        self.document.scenes.append(gltf.Scene(nodes=children[-1]))

    def add_skin(self, skin: Skin, joint_nodes: np.ndarray) -> None:
        mesh, document = skin.mesh, self.document
        attributes = gltf.Attributes(
            POSITION=self.store(mesh.positions, bounds=True),
            NORMAL=self.store(vertex_normals(mesh)),
            JOINTS_0=self.store(mesh.bones, "uint16"),
            WEIGHTS_0=self.store(mesh.weights),
        )
        indices = self.store(mesh.triangles.ravel(), "uint32")
        surface = gltf.PbrMetallicRoughness(baseColorFactor=_CLAY, metallicFactor=0.0, roughnessFactor=0.55)
        document.materials.append(gltf.Material(pbrMetallicRoughness=surface))
        document.meshes.append(
            gltf.Mesh(primitives=[gltf.Primitive(attributes=attributes, indices=indices, material=0)])
        )
        joints = joint_nodes[skin.bone_joints].tolist()
        document.skins.append(gltf.Skin(joints=joints, inverseBindMatrices=self.store(skin.inverse_bind.mT)))
        document.scenes[0].nodes.append(len(document.nodes))
        document.nodes.append(gltf.Node(name="Figure", mesh=0, skin=0))

    def add_animation(self, animation: Animation) -> None:
        written, clocks = gltf.Animation(name=animation.name), dict[int, int]()
        for track in animation.tracks:
            if id(track.times) not in clocks:
                clocks[id(track.times)] = self.store(track.times, bounds=True)
            target = gltf.AnimationChannelTarget(node=track.node, path=track.property)
            written.channels.append(gltf.AnimationChannel(sampler=len(written.samplers), target=target))
            keys = self.store(track.values.reshape(-1, track.values.shape[-1]))
            written.samplers.append(
                gltf.AnimationSampler(input=clocks[id(track.times)], output=keys, interpolation=track.interpolation)
            )
        self.document.animations.append(written)


def to_glb(animations: list[Animation], skin: Skin | None) -> bytes:
    """One file with all of `animations`, which share the first one's nodes."""
    writer = _Writer()
    writer.add_nodes(animations[0])
    if skin:
        writer.add_skin(skin, animations[0].joint_nodes)
    for animation in animations:
        writer.add_animation(animation)
    writer.document.buffers.append(gltf.Buffer(byteLength=len(writer.binary)))
    writer.document.set_binary_blob(bytes(writer.binary))
    return b"".join(writer.document.save_to_bytes())
