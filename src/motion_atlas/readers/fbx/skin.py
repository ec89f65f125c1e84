"""An FBX file's skinned polygons as one mesh of triangles."""

from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.errors import AtlasError
from motion_atlas.motion.mesh import Mesh, Skin
from motion_atlas.readers.source import MAX_MESH_ELEMENTS


def to_skin(meshes: list[dict[str, Any]], joint_nodes: list[int]) -> Skin | None:
    """Join what `scene.read_meshes` found, in the scene's space."""
    joint_of = {node: joint for joint, node in enumerate(joint_nodes)}
    parts, bone_joints, inverse_bind = list[Mesh](), list[int](), list[Floats]()
    vertex_count = triangle_count = 0
    for mesh in (mesh for mesh in meshes if mesh["bones"]):
        points, to_world = np.frombuffer(mesh["vertices"]).reshape(-1, 3), _matrix(mesh["to_world"])
        triangles = _triangles(mesh) + vertex_count
        vertex_count, triangle_count = vertex_count + len(points), triangle_count + len(triangles)
        if max(vertex_count, triangle_count) > MAX_MESH_ELEMENTS:
            raise AtlasError(f"its mesh is beyond the limit of {MAX_MESH_ELEMENTS:,} vertices or triangles")
        bones, weights = _strongest_four(mesh["bones"], len(points))
        with np.errstate(all="ignore"):
            positions = (points @ to_world[:3, :3].T + to_world[:3, 3]).astype(np.float32)
        if not (np.isfinite(positions).all() and np.isfinite(weights).all()):
            raise AtlasError("its mesh holds NaN or infinite values")
        parts.append(Mesh(positions, triangles, bones + len(bone_joints), weights))
        from_world = np.linalg.pinv(to_world)
        for bone in mesh["bones"]:
            bone_joints.append(joint_of[bone["node"]])
            inverse_bind.append(np.diag([*bone["scale"], 1]) @ _matrix(bone["to_bone"]) @ from_world)
    if not parts:
        return None
    joined = Mesh(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))
    return Skin(joined, np.array(bone_joints), np.array(inverse_bind))


def _matrix(columns: list[list[float]]) -> Floats:
    if not np.isfinite(columns).all():
        raise AtlasError("its mesh holds NaN or infinite values")
    return np.vstack([np.transpose(columns), [0, 0, 0, 1]])


def _triangles(mesh: dict[str, Any]) -> Ints:
    """Each polygon as a fan around its first corner."""
    first, corners = np.frombuffer(mesh["faces"], np.uint32).reshape(-1, 2).astype(np.intp).T
    counts = np.maximum(corners - 2, 0)
    hub = np.repeat(first, counts)
    spoke = hub + 1 + np.arange(len(hub)) - np.repeat(counts.cumsum() - counts, counts)
    return np.frombuffer(mesh["vertex_indices"], np.int32)[np.column_stack([hub, spoke, spoke + 1])]


def _strongest_four(pulls: list[dict[str, Any]], vertex_count: int) -> tuple[Ints, Floats]:
    """Bones and weights, both (vertex, 4). A vertex that nothing pulls follows the bone that pulls the most."""
    pulled = [np.frombuffer(pull["vertices"], np.uint32) for pull in pulls]
    vertex, bone = np.concatenate(pulled), np.repeat(np.arange(len(pulls)), list(map(len, pulled)))
    weight = np.concatenate([np.frombuffer(pull["weights"]) for pull in pulls])
    order = np.lexsort((-weight, vertex))
    order = order[(vertex[order] < vertex_count) & (weight[order] > 0)]
    vertex, bone, weight = vertex[order], bone[order], weight[order]
    rank = np.arange(len(vertex)) - np.searchsorted(vertex, vertex)
    bones, weights = np.zeros((vertex_count, 4), np.int32), np.zeros((vertex_count, 4))
    bones[:, 0], weights[:, 0] = np.bincount(bone, minlength=1).argmax(), 1
    kept = rank < 4
    bones[vertex[kept], rank[kept]], weights[vertex[kept], rank[kept]] = bone[kept], weight[kept]
    with np.errstate(all="ignore"):
        return bones, (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
