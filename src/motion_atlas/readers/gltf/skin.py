"""A glTF document's skinned triangles, Draco-compressed or plain."""

from typing import Any

import DracoPy
import numpy as np

from motion_atlas.errors import AtlasError
from motion_atlas.motion.mesh import Mesh, Skin
from motion_atlas.readers.gltf.document import DRACO, Document, dequantize
from motion_atlas.readers.gltf.stage import Stage
from motion_atlas.readers.source import MAX_MESH_ELEMENTS

_ATTRIBUTES = ("POSITION", "JOINTS_0", "WEIGHTS_0")
_TRIANGLES, _STRIP, _FAN = 4, 5, 6


def read_skin(document: Document, stage: Stage) -> Skin | None:
    joint_of = {node: joint for joint, node in enumerate(stage.joints)}
    parts: list[Mesh] = []
    bone_joints: list[int] = []
    inverse_bind = []
    first_bone: dict[int, int] = {}
    vertex_count = triangle_count = 0
    for node in (document.json["nodes"][body] for body in stage.bodies):
        skin = document.get("skins", node["skin"])
        if node["skin"] not in first_bone:
            first_bone[node["skin"]] = len(bone_joints)
            bone_joints += [joint_of[joint] for joint in skin["joints"]]
            inverse_bind.append(_inverse_bind(document, skin))
        for primitive in document.get("meshes", node["mesh"])["primitives"]:
            is_surface = primitive.get("mode", _TRIANGLES) in (_TRIANGLES, _STRIP, _FAN)
            if is_surface and {*_ATTRIBUTES} <= {*primitive["attributes"]}:
                part = _read_primitive(document, primitive, len(skin["joints"]))
                triangles, bones = part.triangles + vertex_count, part.bones + first_bone[node["skin"]]
                parts.append(part._replace(triangles=triangles, bones=bones))
                vertex_count += len(part.positions)
                triangle_count += len(part.triangles)
                if max(vertex_count, triangle_count) > MAX_MESH_ELEMENTS:
                    raise AtlasError(f"its mesh is beyond the limit of {MAX_MESH_ELEMENTS:,} vertices or triangles")
    if not triangle_count:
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
        packed = draco["attributes"]  # any other attribute is stored plainly
        arrays = [
            decoded.get_attribute_by_unique_id(packed[name])["data"] if name in packed else document.accessor(accessor)
            for name, accessor in zip(_ATTRIBUTES, accessors, strict=True)
        ]
        indices = decoded.faces
    else:
        arrays = [document.accessor(accessor) for accessor in accessors]
        indexed = "indices" in primitive
        indices = document.accessor(primitive["indices"]) if indexed else np.arange(len(arrays[0]))
        indices = _triangles(indices.ravel(), primitive.get("mode", _TRIANGLES))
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
    if not all(values.min(initial=0) >= 0 and values.max(initial=0) < limit for values, limit in limits):
        raise AtlasError("its mesh refers to a vertex or a joint that does not exist")
    if not (np.isfinite(mesh.positions).all() and np.isfinite(mesh.weights).all()):
        raise AtlasError("its mesh holds NaN or infinite values")
    return mesh


def _triangles(indices: np.ndarray, mode: int) -> np.ndarray:
    """(triangle, 3), all wound the same way."""
    if mode == _TRIANGLES:
        return indices.reshape(-1, 3)
    at = np.arange(len(indices) - 2)
    corners = (at, at + 1 + at % 2, at + 2 - at % 2) if mode == _STRIP else (at + 1, at + 2, 0 * at)
    triangles = indices[np.stack(corners, axis=1)]
    return triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]  # strips are joined by empty ones
