"""From a clip to its frames of channels: the part of a model that is chosen, and not learned."""

from dataclasses import dataclass

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.clip import Clip
from motion_atlas.model.body import Body, common_body, own_body
from motion_atlas.model.channels import Channels, channels, flatten, joint_weights
from motion_atlas.model.recipe import Recipe
from motion_atlas.skeleton import Rig
from motion_atlas.skeleton.common import COMMON_RIG
from motion_atlas.skeleton.matching import bone_axes, have_same_axes, joints_by_name


@dataclass(frozen=True)
class Encoder:
    recipe: Recipe
    joints: list[str]  # as `joints_by_name` has them
    joint_regions: list[str]
    joint_weights: list[float]
    bone_axes: list[list[float]] | None  # of the collection's skeleton, where rotations are compared
    up_axis: str  # for a clip that does not show its own

    @classmethod
    def for_rig(cls, recipe: Recipe, rig: Rig, axes: list[list[float]] | None, up_axis: str) -> "Encoder":
        """`rig` and its `axes` are those of one of the collection's clips; the common body needs neither."""
        rig, axes = (COMMON_RIG, None) if recipe.compare == "landmarks" else (rig, axes)
        joints = joints_by_name(rig)
        weights = joint_weights(rig, list(joints.values()), recipe).tolist()
        return cls(recipe, list(joints), [rig.regions[joint] for joint in joints.values()], weights, axes, up_axis)

    def accepts(self, clip: Clip) -> bool:
        """Whether the clip has the joints that are compared. On the common body, every human has."""
        clip.rig.require_human()
        if self.recipe.compare == "landmarks":
            return True
        return joints_by_name(clip.rig).keys() >= set(self.joints) and (
            not self.bone_axes
            or (clip.has_rotations and have_same_axes(self.bone_axes, [bone_axes(clip.rig, clip.local_translation[0])]))
        )

    def up_axis_of(self, clip: Clip) -> str:
        return (self.recipe.up_axis == "auto" and clip.rig.up_axis) or self.up_axis

    def channels(self, clip: Clip, up_axis: str, *, mirror: bool = False) -> Channels:
        return channels(self._body(clip, up_axis, mirror), np.array(self.joint_weights), self.recipe)

    def frames(self, clip: Clip, up_axis: str | None = None) -> list[Floats]:
        """(phase, channel) for the clip and, under `mirror_invariant`, for its mirror image."""
        sides = (False, True) if self.recipe.mirror_invariant else (False,)
        return [flatten(self.channels(clip, up_axis or self.up_axis_of(clip), mirror=side)) for side in sides]

    def _body(self, clip: Clip, up_axis: str, mirror: bool) -> Body:
        if self.recipe.compare == "landmarks":
            return common_body(clip, up_axis, mirror=mirror)
        return own_body(clip, self.joints, up_axis, with_rotations=bool(self.bone_axes), mirror=mirror)
