"""The part of a clip that tensors are made of."""

from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.clip import Clip
from motion_atlas.motion.kinematics import Transforms, forward_kinematics


def node_order(joint_count: int, end_site_parents: Ints) -> Ints:
    """Indices into the joints followed by the end sites, that put each end site just after its joint."""
    return np.argsort(np.concatenate([np.arange(joint_count), end_site_parents]), kind="stable")


def line_to_root(parents: Ints, joint: int) -> list[int]:
    """The joint and those above it. For the hips, the last is the body's root; a file may hold other trees."""
    line = [max(joint, 0)]
    while parents[line[-1]] >= 0:
        line.append(int(parents[line[-1]]))
    return line


@dataclass(frozen=True)
class Frames:
    """Local transforms on a skeleton. Positions are worked out only if asked for, and speeds never."""

    local: Transforms  # (frame, joint, ...)
    parents: Ints
    hips: int  # -1 if the skeleton is not a body
    end_site_parents: Ints
    end_site_offsets: Floats
    euler_orders: list[str]
    has_rotations: bool
    world_position: Floats | None = None

    @classmethod
    def of(cls, clip: Clip) -> "Frames":
        return cls(
            Transforms(clip.local_translation, clip.local_rotation_xyzw, clip.local_scale),
            clip.parents,
            clip.rig.hips,
            clip.end_site_parents,
            clip.end_site_offsets,
            clip.euler_orders.tolist(),
            clip.has_rotations,
            clip.world_position,
        )

    def in_order(self, order: Ints, model: "Frames") -> "Frames":
        """With the joints in `order`, which makes them those of `model`."""
        if np.array_equal(order, np.arange(len(order))):
            return replace(self, euler_orders=model.euler_orders)
        place = np.append(np.argsort(order), -1)
        return replace(
            self,
            local=Transforms(*(values[:, order] for values in self.local)),
            parents=place[self.parents[order]],
            hips=int(place[self.hips]),
            end_site_parents=place[self.end_site_parents],
            euler_orders=model.euler_orders,
            world_position=None if self.world_position is None else self.world_position[:, order],
        )

    def placed(self) -> Floats:
        """Where the joints are in the scene: (frame, joint, 3)."""
        return self._world()[..., :3, 3] if self.world_position is None else self.world_position

    def hips_matrices(self, step: int = 1) -> Floats:
        """From the hips' axes to the scene's, at every `step`th frame: (frame, 4, 4)."""
        line = line_to_root(self.parents, self.hips)[::-1]
        matrices = Transforms(*(values[::step, line] for values in self.local)).to_matrices()
        return reduce(np.matmul, matrices.swapaxes(0, 1))

    def root_position(self) -> Floats:
        """(frame, 3): the root's row of `joint_positions`."""
        if self._helpers():
            known = self.world_position
            return (self.hips_matrices()[:, :3, 3] if known is None else known[:, self.hips]).astype(float)
        return self.local.translation[:, line_to_root(self.parents, self.hips)[-1]].astype(float)

    def joint_positions(self) -> Floats:
        """(frame, joint, 3). Where the hips travel away from a helper root, that root goes with them,
        so that the root's position and the rotations still tell the whole motion."""
        positions = self.placed().astype(float, order="C")
        positions[:, self._helpers()] = positions[:, self.hips, None]
        return positions

    def node_positions(self) -> Floats:
        """(frame, node, 3), with each end site after its joint."""
        carriers = self._world()[:, self.end_site_parents, :3]
        tips = np.einsum("fsij,sj->fsi", carriers[..., :3], self.end_site_offsets) + carriers[..., 3]
        order = node_order(len(self.parents), self.end_site_parents)
        return np.concatenate([self.joint_positions(), tips], axis=1).take(order, axis=1)

    def _helpers(self) -> list[int]:
        above = line_to_root(self.parents, self.hips)[1:] if self.hips >= 0 else []
        return above if above and np.ptp(self.local.translation[:, self.hips], axis=0).any() else []

    def _world(self) -> Floats:
        return forward_kinematics(self.local.to_matrices(), self.parents, in_place=True)
