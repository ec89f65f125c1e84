"""A glTF document's skinned triangles, Draco-compressed or plain."""

from typing import Any

import DracoPy
import numpy as np

from motion_atlas.errors import AtlasError
from motion_atlas.motion.mesh import Mesh, Skin
from motion_atlas.readers.gltf.document import DRACO, Document, dequantize
from motion_atlas.readers.gltf.motion import joint_nodes

MAX_MESH_ELEMENTS = 5_000_000

_ATTRIBUTES = ("POSITION", "JOINTS_0", "WEIGHTS_0")
_TRIANGLES = 4


def read_skin(document: Document) -> Skin | None:
    joint_of = {node: joint for joint, node in enumerate(joint_nodes(document))}
    parts: list[Mesh] = []
    bone_joints: list[int] = []
    inverse_bind = []
    first_bone: dict[int, int] = {}
    vertex_count = triangle_count = 0
    for node in document.json["nodes"]:
        if "skin" not in node or "mesh" not in node:
            continue
        skin = document.get("skins", node["skin"])
        if node["skin"] not in first_bone:
            first_bone[node["skin"]] = len(bone_joints)
            bone_joints += [joint_of[joint] for joint in skin["joints"]]
            inverse_bind.append(_inverse_bind(document, skin))
        for primitive in document.get("meshes", node["mesh"])["primitives"]:
            if primitive.get("mode", _TRIANGLES) == _TRIANGLES and {*_ATTRIBUTES} <= {*primitive["attributes"]}:
                part = _read_primitive(document, primitive, len(skin["joints"]))
                triangles, bones = part.triangles + vertex_count, part.bones + first_bone[node["skin"]]
                parts.append(part._replace(triangles=triangles, bones=bones))
                vertex_count += len(part.positions)
                triangle_count += len(part.triangles)
                if max(vertex_count, triangle_count) > MAX_MESH_ELEMENTS:
                    raise AtlasError(f"its mesh is beyond the limit of {MAX_MESH_ELEMENTS:,} vertices or triangles")
    if not parts:
        return None
    mesh = Mesh(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))
    return Skin(mesh, np.array(bone_joints), np.concatenate(inverse_bind))


def _inverse_bind(document: Document, skin: dict[str, Any]) -> np.ndarray:
    count = len(skin["joints"])
    if "inverseBindMatrices" not in skin:
        return np.tile(np.eye(4), (count, 1, 1))
    return document.floats(skin["inverseBindMatrices"])[:count].reshape(count, 4, 4).swapaxes(1, 2)


def _read_primitive(document: Document, primitive: dict[str, Any], bone_count: int) -> Mesh:
    accessors = [primitive["attributes"][name] for name in _ATTRIBUTES]
    if draco := primitive.get("extensions", {}).get(DRACO):
        try:
            decoded = DracoPy.decode(bytes(document.view(draco["bufferView"])))
        except (DracoPy.FileTypeException, RuntimeError) as error:
            raise AtlasError("its Draco-compressed mesh is damaged") from error
        arrays = [decoded.get_attribute_by_unique_id(draco["attributes"][name])["data"] for name in _ATTRIBUTES]
        indices = decoded.faces
    else:
        arrays = [document.accessor(accessor) for accessor in accessors]
        indexed = "indices" in primitive
        indices = document.accessor(primitive["indices"]) if indexed else np.arange(len(arrays[0]))
    positions, bones, weights = (
        dequantize(array) if document.get("accessors", accessor).get("normalized") else array
        for array, accessor in zip(arrays, accessors, strict=True)
    )
    count = len(positions)
    mesh = Mesh(
        positions.astype(np.float32).reshape(count, 3),
        indices.astype(np.int32).reshape(-1, 3),
        np.where(weights > 0, bones, 0).astype(np.int32).reshape(count, 4),
        weights.astype(np.float32).reshape(count, 4),
    )
    limits = ((mesh.triangles, count), (mesh.bones, bone_count))
    if not all(values.min() >= 0 and values.max() < limit for values, limit in limits):
        raise AtlasError("its mesh refers to a vertex or a joint that does not exist")
    if not (np.isfinite(mesh.positions).all() and np.isfinite(mesh.weights).all()):
        raise AtlasError("its mesh holds NaN or infinite values")
    return mesh
