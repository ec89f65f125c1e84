"""Hierarchies of transforms: forward kinematics and the speeds derived from it."""

from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints, length, planar, unit
from motion_atlas.errors import AtlasError
from motion_atlas.motion import rotations

# Where a difference goes, and the samples before and after it: for the first, the inner ones, and the last.
_DIFFERENCES = (np.s_[:1, :1, 1:2], np.s_[1:-1, :-2, 2:], np.s_[-1:, -2:-1, -1:])


class Transforms(NamedTuple):
    """Scale (..., 3), then rotation (..., xyzw), then translation (..., 3)."""

    translation: Floats
    rotation: Floats
    scale: Floats

    def to_matrices(self) -> Floats:
        """The same transforms as (..., 4, 4) matrices."""
        matrices = planar((*self.translation.shape[:-1], 4, 4), np.result_type(*self))
        linear = rotations.to_matrix(self.rotation, out=matrices[..., :3, :3])
        for axis in range(3):
            linear[..., axis] *= self.scale[..., axis, None].copy()
        matrices[..., :3, 3] = self.translation
        matrices[..., 3, 3] = 1
        return matrices

    @classmethod
    def from_matrices(cls, matrices: Floats) -> "Transforms":
        """Take (..., 4, 4) matrices apart. A reflection becomes a negative x scale; shear is lost."""
        columns = matrices[..., :3, :3].swapaxes(-1, -2)
        sign = np.ones(columns.shape[:-1])
        sign[..., 0] = np.where(np.linalg.det(columns) < 0, -1, 1)
        rotation = rotations.from_matrix((unit(columns) * sign[..., None]).swapaxes(-1, -2))
        return cls(matrices[..., :3, 3], rotation, length(columns) * sign)


def children_of(parents: Ints) -> list[list[int]]:
    """Each node's children. The extra last entry, which index -1 reaches, lists the roots."""
    children: list[list[int]] = [[] for _ in range(len(parents) + 1)]
    for node, parent in enumerate(parents.tolist()):
        children[parent].append(node)
    return children


def parents_first(parents: Ints) -> list[int]:
    """An order in which every node comes after its parent. Roots have parent -1."""
    children = children_of(parents)
    order = list(children[-1])
    for node in order:
        order.extend(children[node])
    if len(order) < len(parents):
        raise AtlasError("its nodes form a cycle: one is its own ancestor")
    return order


def forward_kinematics(local: Floats, parents: Ints, *, in_place: bool = False) -> Floats:
    """World matrices from affine matrices relative to each parent, both (..., node, 4, 4)."""
    world = local if in_place else local.copy(order="K")
    by_node, above = np.moveaxis(world, -3, 0), parents.tolist()
    upper = by_node[..., :3, :]
    for node in parents_first(parents):
        if above[node] >= 0:
            upper[node] = np.einsum("...ij,...jk->...ik", upper[above[node]], by_node[node])
    return world


def linear_velocity(positions: Floats, times: Floats) -> Floats:
    """Units a second along the first axis: central differences, one-sided at the ends."""
    if len(times) < 2:
        return np.zeros_like(positions)
    velocity = np.empty_like(positions, np.result_type(positions, np.float32))
    for at, before, after in _DIFFERENCES:
        np.subtract(positions[after], positions[before], out=velocity[at])
        velocity[at] *= _per_second(times[after] - times[before])[:, None, None]
    return velocity


def angular_speed(quaternions: Floats, times: Floats) -> Floats:
    """Radians a second, (time, joint): the mean of the steps before and after each sample."""
    if len(times) < 2:
        return np.zeros(quaternions.shape[:2], quaternions.dtype)
    steps = rotations.angle_between(quaternions[:-1], quaternions[1:]) * _per_second(np.diff(times))[:, None]
    return np.concatenate([steps[:1], (steps[:-1] + steps[1:]) / 2, steps[-1:]])


def _per_second(intervals: Floats) -> Floats:
    return np.divide(1, intervals, out=np.zeros_like(intervals), where=intervals != 0).astype(np.float32)
