"""An avatar's mesh at a few levels of detail."""

import fast_simplification
import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from motion_atlas.arrays import Floats, unit
from motion_atlas.export.preview.pack import binding, pack
from motion_atlas.motion.mesh import Mesh, Skin

TRIANGLE_BUDGETS = (420, 700, 1800, 6000)


def pack_avatar(skin: Skin) -> bytes:
    """Coarsest first. Each level's arrays are named with its number: `positions0`, `triangles0`, ..."""
    welded = _weld(skin.mesh)
    budgets = sorted({min(budget, len(welded.triangles)) for budget in TRIANGLE_BUDGETS})
    arrays = binding(skin)
    for number, budget in enumerate(budgets):
        level = simplify(welded, budget)
        shares = level.weights / np.maximum(level.weights.sum(axis=1, keepdims=True), 1e-12)
        arrays |= {
            f"positions{number}": level.positions.astype(np.float32),
            f"normals{number}": np.rint(vertex_normals(level) * 127).astype(np.int8),
            f"triangles{number}": level.triangles.astype(np.uint16 if len(shares) < 2**16 else np.uint32),
            f"bones{number}": level.bones.astype(np.uint16),
            f"weights{number}": np.rint(shares * 255).astype(np.uint8),
        }
    return pack({"levels": len(budgets)}, arrays)


def vertex_normals(mesh: Mesh) -> Floats:
    """Smooth normals, each triangle counted by its area."""
    a, b, c = mesh.positions[mesh.triangles].swapaxes(0, 1)
    normals = np.zeros(mesh.positions.shape)
    np.add.at(normals, mesh.triangles, np.cross(b - a, c - a)[:, None])
    return unit(normals)


def _weld(mesh: Mesh) -> Mesh:
    """Join the vertices that texture seams split, or simplifying would tear the surface there."""
    _, kept, place = np.unique(mesh.positions, axis=0, return_index=True, return_inverse=True)
    triangles = place[mesh.triangles]
    return Mesh(mesh.positions[kept], triangles[_are_proper(triangles)], mesh.bones[kept], mesh.weights[kept])


def simplify(mesh: Mesh, triangle_count: int) -> Mesh:
    """Collapse edges down to about `triangle_count`. Each vertex keeps the strongest bones of those it absorbs."""
    if len(mesh.triangles) <= triangle_count:
        return _strongest_bones(mesh, mesh.positions, mesh.triangles, np.arange(len(mesh.positions)))
    # The library's error thresholds are absolute, and suit a body about a hundred units across.
    scale = 100 / np.ptp(mesh.positions, axis=0).max()
    points, triangles = (mesh.positions * scale).astype(np.float32), mesh.triangles.astype(np.int32)
    *_, collapses = fast_simplification.simplify(
        points, triangles, target_count=triangle_count, agg=5, return_collapses=True
    )
    points, triangles, absorbed_by = fast_simplification.replay_simplification(points, triangles, collapses)
    # The library hands a piece that vanishes, such as a finger, to an unrelated vertex, which would then follow it.
    pieces = _pieces(mesh)
    remaining = pieces[mesh.triangles[_are_proper(absorbed_by[mesh.triangles]), 0]]
    return _strongest_bones(mesh, points / scale, triangles, np.where(np.isin(pieces, remaining), absorbed_by, -1))


def _are_proper(triangles: np.ndarray) -> np.ndarray:
    return (triangles != np.roll(triangles, 1, axis=1)).all(axis=1)


def _pieces(mesh: Mesh) -> np.ndarray:
    """For each vertex, a number that it shares with all that it is connected to."""
    edges = mesh.triangles.ravel(), np.roll(mesh.triangles, 1, axis=1).ravel()
    graph = coo_array((np.ones(mesh.triangles.size, bool), edges), shape=(len(mesh.positions),) * 2)
    return connected_components(graph, directed=False)[1]


def _strongest_bones(source: Mesh, positions: Floats, triangles: np.ndarray, absorbed_by: np.ndarray) -> Mesh:
    used = absorbed_by >= 0
    pull = np.zeros((len(positions), max(source.bones.max() + 1, 4)), np.float32)
    np.add.at(pull, (absorbed_by[used, None], source.bones[used]), source.weights[used])
    bones = np.argsort(-pull, axis=1, kind="stable")[:, :4]
    weights = np.take_along_axis(pull, bones, axis=1)
    return Mesh(positions, triangles, np.where(weights > 0, bones, 0), weights)
