"""The nodes, meshes and animations of the copy."""

import re

from motion_atlas.readers.gltf.channels import moved_nodes, node_channels
from motion_atlas.readers.gltf.container import write_container
from motion_atlas.readers.gltf.document import DRACO, Document
from motion_atlas.readers.gltf.publish.avatar import Avatar, find_avatar
from motion_atlas.readers.gltf.publish.materials import Materials
from motion_atlas.readers.gltf.publish.notices import copy_notices
from motion_atlas.readers.gltf.publish.output import Json, Output, filled, pick
from motion_atlas.readers.gltf.publish.storage import INDICES, VERTICES, Storage
from motion_atlas.readers.gltf.stage import Stage
from motion_atlas.readers.source import distinct

_ATTRIBUTE = re.compile(r"POSITION|NORMAL|TANGENT|(TEXCOORD|COLOR|JOINTS|WEIGHTS)_\d+")
_QUANTIZATION = "KHR_mesh_quantization"


def published_copy(document: Document, stage: Stage, animations: list[Json]) -> bytes:
    """A GLB file with the document's avatar and copyright notices, and these of its animations in this order."""
    output = Output()
    storage = Storage(document, output)
    copy_notices(document.json, output)
    moved = set[int]().union(*map(moved_nodes, animations))
    scene = _Scene(document, output, storage, find_avatar(document, stage, moved))
    scene.add_avatar()
    for animation in animations:
        scene.add_animation(animation)
    if _QUANTIZATION in document.json.get("extensionsUsed", []):
        output.declare(_QUANTIZATION, required=True)
    binary = storage.finish()
    return write_container(output.json, binary)


def _name(entry: Json) -> str:
    """An entry's name, without the folders that some exporters put in front."""
    return re.split(r"[/\\]", str(entry.get("name") or ""))[-1]


class _Scene:
    def __init__(self, document: Document, output: Output, storage: Storage, avatar: Avatar) -> None:
        self._document, self._output, self._storage = document, output, storage
        self._materials = Materials(document, output, storage)
        self._avatar = avatar
        self._new_index = {node: index for index, node in enumerate(self._avatar.nodes)}

    def add_avatar(self) -> None:
        avatar, nodes = self._avatar, self._document.json["nodes"]
        # The pages bind tracks to nodes by name, so each needs its own. Only a joint's says something about the body.
        names = distinct([(node in avatar.joints and _name(nodes[node])) or f"node_{node}" for node in avatar.nodes])
        skins = {skin: self._output.add("skins", self._skin(skin)) for skin in avatar.skins}
        roots = set(self._new_index.values())
        for node, name in zip(avatar.nodes, names, strict=True):
            source = nodes[node]
            children = [self._new_index[child] for child in source.get("children", []) if child in self._new_index]
            copy = pick(source, "matrix", "translation", "rotation", "scale") | filled(name=name, children=children)
            if node in avatar.dressed:
                copy |= pick(source, "weights") | {"mesh": self._mesh(source["mesh"])}
                copy |= {"skin": skins[source["skin"]]} if "skin" in source else {}
            self._output.add("nodes", copy)
            roots.difference_update(children)
        self._output.json["scene"] = self._output.add("scenes", filled(nodes=sorted(roots)))

    def add_animation(self, source: Json) -> None:
        kept = [each for each in node_channels(source) if each["target"]["node"] in self._new_index]
        kept += [each for each in node_channels(source, ["weights"]) if each["target"]["node"] in self._avatar.dressed]
        channels, samplers = [], []
        for index, channel in enumerate(kept):
            target, sampler = channel["target"], source["samplers"][channel["sampler"]]
            channels.append(
                {"sampler": index, "target": {"node": self._new_index[target["node"]], "path": target["path"]}}
            )
            keys = {side: self._storage.accessor(sampler[side]) for side in ("input", "output")}
            samplers.append(keys | pick(sampler, "interpolation"))
        self._output.add("animations", filled(name=_name(source)) | {"channels": channels, "samplers": samplers})

    def _skin(self, index: int) -> Json:
        source = self._document.get("skins", index)
        copy: Json = {"joints": [self._new_index[joint] for joint in source["joints"]]}
        if "inverseBindMatrices" in source:
            copy["inverseBindMatrices"] = self._storage.accessor(source["inverseBindMatrices"])
        return copy

    def _mesh(self, index: int) -> int:
        source = self._document.get("meshes", index)
        return self._output.once(
            "meshes",
            index,
            lambda: pick(source, "weights") | {"primitives": list(map(self._primitive, source["primitives"]))},
        )

    def _primitive(self, source: Json) -> Json:
        copy = pick(source, "mode") | {"attributes": self._attributes(source["attributes"])}
        copy |= filled(targets=list(map(self._attributes, source.get("targets", []))))
        if "indices" in source:
            copy["indices"] = self._storage.accessor(source["indices"], INDICES)
        if "material" in source:
            copy["material"] = self._materials.material(source["material"])
        if draco := source.get("extensions", {}).get(DRACO):
            view, attributes = self._storage.draco(draco["bufferView"]), pick(draco["attributes"], *copy["attributes"])
            copy["extensions"] = {DRACO: {"bufferView": view, "attributes": attributes}}
            self._output.declare(DRACO, required=True)
        return copy

    def _attributes(self, source: Json) -> Json:
        return {name: self._storage.accessor(source[name], VERTICES) for name in filter(_ATTRIBUTE.fullmatch, source)}
