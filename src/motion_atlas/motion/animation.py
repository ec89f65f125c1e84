"""A keyframed hierarchy in no particular file format, and its pose at any time."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints, unit
from motion_atlas.motion.kinematics import Transforms, forward_kinematics, parents_first
from motion_atlas.motion.tracks import Bundle, Track, bundle, clocks_of

_NO_TRANSFORM = (0, 0, 0, 0, 0, 0, 1, 1, 1, 1)
_SHEAR = 1e-6  # of a transform's scale; less is rounding


class Pose(NamedTuple):
    """The joints at some times; every array starts (time, joint)."""

    local: Transforms  # relative to the parent joint, or for a root to the scene
    world_position: Floats


@dataclass(frozen=True)
class Animation:
    """Nodes, some of which are joints, and the tracks that move them."""

    name: str
    node_parents: Ints  # -1 for a root
    rest: Transforms  # (node, ...) where no track says otherwise
    tracks: list[Track]
    joint_nodes: Ints
    joint_names: list[str]
    end_site_parents: Ints  # the joint that carries each tip
    end_site_offsets: Floats
    euler_orders: tuple[str, ...] = ()  # each joint's axes, in a format that has Euler angles
    notes: tuple[str, ...] = ()  # on what the reader had to put right, each to follow the file's name
    human_bones: Mapping[str, int] = field(default_factory=dict)  # joints by VRM's names, where the file declares them
    has_rotations: bool = True  # False where the source has only positions, and the rotations are estimates from them

    @cached_property
    def key_times(self) -> Floats:
        """Every time at which any track has a key, ascending."""
        return np.unique(np.concatenate(list(clocks_of(self.tracks).values())))

    @property
    def frame_rate(self) -> float:
        """Keys a second where they are densest; exporters drop those that add nothing."""
        gaps = np.diff(self.key_times)
        gaps = gaps[gaps > 1e-4]  # the same time, rounded in two ways
        return 1 / float(gaps[gaps < 1.1 * np.quantile(gaps, 0.1)].mean()) if gaps.size else 1.0

    @cached_property
    def _held_and_moving(self) -> tuple[Transforms, list[Bundle]]:
        """Most exported tracks never change; those are applied once, not at every sample."""
        held = Transforms(*(values.copy() for values in self.rest))
        for track in filter(Track.is_held, self.tracks):
            getattr(held, track.property)[track.node] = track.values[0]
        moving = bundle([track for track in self.tracks if not track.is_held()])
        return held._replace(rotation=unit(held.rotation)), moving

    @cached_property
    def _ancestry(self) -> tuple[Ints, dict[int, list[int]]]:
        """Each joint's parent joint, and the other nodes between the two that have any effect."""
        joint_of = {node: joint for joint, node in enumerate(self.joint_nodes.tolist())}
        matters = (np.hstack(self.rest) != _NO_TRANSFORM).any(axis=1)
        matters[[track.node for track in self.tracks]] = True
        parents_first(self.node_parents)  # refuses a cycle, on which the walk below would not end
        parents, between = np.full(len(joint_of), -1), dict[int, list[int]]()
        for node, joint in joint_of.items():
            above = int(self.node_parents[node])
            while above >= 0 and above not in joint_of:
                if matters[above]:
                    between.setdefault(joint, []).append(above)
                above = int(self.node_parents[above])
            parents[joint] = joint_of.get(above, -1)
        return parents, between

    @property
    def joint_parents(self) -> Ints:
        return self._ancestry[0]

    def rest_pose(self) -> Pose:
        """The pose with no track applied, as one frame."""
        return self._pose_of(Transforms(*(values[:, None] for values in self.rest)))

    def pose(self, times: Floats) -> Pose:
        """The pose at `times`, in seconds on the file's own clock."""
        return self._pose_of(self._nodes_at(times))

    def local_pose(self, times: Floats) -> Transforms:
        """`pose(times).local`, without the work of placing the joints in the scene."""
        local, _ = self._joints_of(self._nodes_at(times))
        return Transforms(*(values.swapaxes(0, 1) for values in local))

    def _nodes_at(self, times: Floats) -> Transforms:
        """(node, time) transforms, which keep each node's samples together in memory."""
        held, moving = self._held_and_moving
        nodes = Transforms(*(np.repeat(values[:, None], len(times), axis=1) for values in held))
        for tracks in moving:
            getattr(nodes, tracks.property)[tracks.nodes] = tracks.sample(times)
        return nodes

    def _pose_of(self, nodes: Transforms) -> Pose:
        local, exact = self._joints_of(nodes)
        matrices = local.to_matrices()
        for joint, matrix in exact.items():
            matrices[joint] = matrix
        world = forward_kinematics(matrices.swapaxes(0, 1), self.joint_parents, in_place=True)
        return Pose(Transforms(*(values.swapaxes(0, 1) for values in local)), world[..., :3, 3])

    def _joints_of(self, nodes: Transforms) -> tuple[Transforms, dict[int, Floats]]:
        """The (joint, time) transforms with the other nodes folded in, and the true matrices of those that changed.

        A non-uniform scale above a turn makes a shear, which a translation, rotation and scale cannot hold.
        It is handed down to the joint's children, so that every joint still ends up in its true place.
        """
        parents, between = self._ancestry
        is_every_node = np.array_equal(self.joint_nodes, np.arange(len(self.node_parents)))
        local = nodes if is_every_node else Transforms(*(values[self.joint_nodes] for values in nodes))
        exact, shears = dict[int, Floats](), dict[int, Floats]()
        for joint in parents_first(parents) if between else ():
            if joint not in between and parents[joint] not in shears:
                continue
            matrix = _matrices(local, joint)
            for node in between.get(joint, ()):
                matrix = _matrices(nodes, node) @ matrix
            exact[joint] = matrix
            if parents[joint] in shears:
                matrix = shears[parents[joint]] @ matrix
            for values, part in zip(local, Transforms.from_matrices(matrix), strict=True):
                values[joint] = part
            kept = _matrices(local, joint)
            if np.abs(kept - matrix).max(initial=0) > _SHEAR * np.abs(local.scale[joint]).max(initial=0):
                shears[joint] = np.linalg.pinv(kept) @ matrix
        return local, exact


def _matrices(transforms: Transforms, index: int) -> Floats:
    return Transforms(*(values[index] for values in transforms)).to_matrices()
