"""Random variations of a clip whose positions and rotations still agree."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.clip.mirror import Mirror
from motion_atlas.clip.upright import TO_Y_UP
from motion_atlas.motion import rotations, variations
from motion_atlas.motion.kinematics import Transforms, forward_kinematics
from motion_atlas.motion.resampling import Bracket, phase_bracket
from motion_atlas.tensors.arrays import MotionArrays
from motion_atlas.tensors.checks import one_of
from motion_atlas.tensors.representations import WIDTHS, decode, encode
from motion_atlas.tensors.skeleton import SkeletonInfo

Range = tuple[float, float]


class Usual(Enum):
    """Default angles, which mean the same whatever `degrees` says."""

    ANY_TURN = (-np.pi, np.pi)
    ONE_DEGREE = np.pi / 180


def add_root_position_noise(
    arrays: MotionArrays, *, sigma: float, rng: np.random.Generator | None = None
) -> MotionArrays:
    """Normal noise on the root in every frame. The body moves with it."""
    return arrays.moved(np.random.default_rng(rng).normal(0, sigma, arrays.root_pos.shape), "noise on the root")


class Prepared(NamedTuple):
    """A clip in the form that is varied. It can be kept, and varied many times."""

    arrays: MotionArrays
    representation: str | None
    quaternions: Floats | None
    # By position stream, joints first. With rotations, each one's offset in its parent's axes, which may change.
    points: dict[str, Floats]

    def in_single_precision(self) -> "Prepared":
        quaternions = None if self.quaternions is None else self.quaternions.astype(np.float32)
        return self._replace(
            quaternions=quaternions, points={name: each.astype(np.float32) for name, each in self.points.items()}
        )


class Draw(NamedTuple):
    """The random part of one variation."""

    frame_count: int
    yaw: float
    mirrored: bool
    noise_seed: int


@dataclass(frozen=True)
class AugmentationPipeline:
    """Turn, mirror, add noise, change speed. A range or sigma of None leaves its step out.

    Angles are in radians, as in pybvh-ml, unless `degrees` is true.

    Example:
        >>> pipeline = AugmentationPipeline.standard(skeleton_info(clip), rotate_angle_range=(-30, 30), degrees=True)
        >>> varied = pipeline(arrays, rng=np.random.default_rng(0))
    """

    skeleton_info: SkeletonInfo
    # "auto": as the skeleton's record or the number of channels has it. None: positions only.
    representation: str | None = "auto"
    rotate_angle_range: Range | Usual | None = Usual.ANY_TURN  # about the up axis
    mirror_prob: float | None = 0.5
    noise_sigma: float | Usual | None = Usual.ONE_DEGREE
    position_noise_sigma: float | None = None
    speed_factor_range: Range | None = (0.8, 1.2)
    degrees: bool = False

    def __post_init__(self) -> None:
        one_of("representation", self.representation, ("auto", None, *WIDTHS))
        if not self.degrees and np.abs(self._radians(self.rotate_angle_range)).max() > 2 * np.pi + 0.01:  # or 6.29
            raise ValueError(
                f"rotate_angle_range is in radians, and {self.rotate_angle_range} is beyond a full turn; "
                "for degrees, pass degrees=True"
            )
        if self.mirror_prob and not self.skeleton_info["lr_pairs"]:
            cause = self.skeleton_info.get("mirror_problem", "it has no left and right joints")
            raise ValueError(f"this skeleton cannot be mirrored, so pass mirror_prob=0; the cause: {cause}")
        if self.position_noise_sigma and self.representation is not None:
            raise ValueError("noise on positions would part them from the rotations; it needs representation=None")
        if self.speed_factor_range and min(self.speed_factor_range) <= 0:
            raise ValueError(f"speed factors must be above zero, not {self.speed_factor_range}")

    @classmethod
    def standard(cls, skeleton_info: SkeletonInfo, **options: Any) -> "AugmentationPipeline":
        return cls(skeleton_info, **options)

    def __call__(self, arrays: MotionArrays, *, rng: np.random.Generator | None = None) -> MotionArrays:
        draw = self.draw(arrays.frame_count, np.random.default_rng(rng))
        return self.vary(self.prepare(arrays), draw, np.arange(draw.frame_count))

    def draw(self, frame_count: int, rng: np.random.Generator) -> Draw:
        yaw = rng.uniform(*self._radians(self.rotate_angle_range)) if self.rotate_angle_range else 0.0
        mirrored, noise_seed = rng.random() < (self.mirror_prob or 0), int(rng.integers(2**63))
        if self.speed_factor_range:
            frame_count = max(2, round(frame_count / rng.uniform(*self.speed_factor_range)))
        return Draw(frame_count, yaw, mirrored, noise_seed)

    def prepare(self, arrays: MotionArrays) -> Prepared:
        info, points = self.skeleton_info, {name: getattr(arrays, name) for name in arrays.position_streams}
        for name in arrays.present_streams[1:]:
            if (count := getattr(arrays, name).shape[1]) != info["num_nodes" if name == "node_pos" else "num_joints"]:
                raise ValueError(f"{name} has {count} vertices, which is not what this skeleton has")
        if "node_pos" in points:
            points["node_pos"] = points["node_pos"][:, self._joints_first]
        if arrays.joint_rot is None:
            return Prepared(arrays, None, None, points)
        by_width = {4: "quat", 6: "6d", 9: "rotmat"}.get(arrays.joint_rot.shape[2])
        representation = (
            by_width or info.get("representation") if self.representation == "auto" else self.representation
        )
        if representation is None:
            raise ValueError("these arrays carry rotations; say which representation they are in")
        quaternions = decode(arrays.joint_rot.astype(float), representation, info["euler_orders"])
        for name, positions in points.items():
            parents = self._parents[: positions.shape[1]]
            below, axes = parents >= 0, self._world(quaternions, np.zeros(positions.shape))[..., :3, :3]
            points[name] = offsets = positions.astype(float)
            bones = positions[:, below] - positions[:, parents[below]]
            offsets[:, below] = np.einsum("fvba,fvb->fva", axes[:, parents[below]], bones)
        return Prepared(arrays, representation, quaternions, points)

    def vary(self, clip: Prepared, draw: Draw, frames: Ints) -> MotionArrays:
        """Those `frames` of the variation; a dataset that keeps a few need not pay for the rest."""
        at = phase_bracket(clip.arrays.frame_count, draw.frame_count)
        sources, places = np.unique([at.before[frames], at.after[frames]], return_inverse=True)
        before, after = places.reshape(2, -1)
        among_sources = Bracket(before, after, at.fraction[frames])
        noise = np.random.default_rng(draw.noise_seed)
        turn = rotations.from_rotation_vector(np.multiply(TO_Y_UP[self.skeleton_info["up_axis"]][1], draw.yaw))
        in_scene = rotations.to_matrix(turn)
        reflection = self._mirror.flips[-1] if draw.mirrored else np.eye(3)

        at_speed = partial(variations.retimed, at=among_sources)
        streams = {"root_pos": at_speed(clip.arrays.root_pos[sources]) @ (reflection @ in_scene).T}
        if clip.quaternions is None or clip.representation is None:
            for name, positions in clip.points.items():
                partners = self._mirror.partners[: positions.shape[1]] if draw.mirrored else slice(None)
                moved = positions[sources][:, partners] @ (reflection @ in_scene).T
                if self.position_noise_sigma:
                    moved += noise.normal(0, self.position_noise_sigma, moved.shape)
                streams[name] = at_speed(moved)
            return self._with_streams(clip.arrays, streams)

        quaternions = variations.turned_rotations(
            clip.quaternions[sources], self._parents[: clip.quaternions.shape[1]], turn
        )
        if draw.mirrored:
            quaternions = self._mirror.rotate(quaternions)
        if self.noise_sigma:
            quaternions = variations.shaken(quaternions, self._radians(self.noise_sigma), noise)
        quaternions = variations.retimed_rotations(quaternions, among_sources)
        streams["joint_rot"] = encode(quaternions, clip.representation, self.skeleton_info["euler_orders"])
        # Positions come last, from the final rotations, so that the two agree between the source's frames too.
        for name, offsets in clip.points.items():
            offsets = variations.turned_translations(
                at_speed(offsets[sources]), self._parents[: offsets.shape[1]], turn
            )
            streams[name] = self._world(quaternions, self._mirror.translate(offsets) if draw.mirrored else offsets)[
                ..., :3, 3
            ]
        return self._with_streams(clip.arrays, streams)

    def _with_streams(self, arrays: MotionArrays, streams: dict[str, Floats]) -> MotionArrays:
        if "node_pos" in streams:
            streams["node_pos"] = streams["node_pos"].take(np.argsort(self._joints_first), axis=1)
        return arrays.replace(**streams)

    def _radians(self, angles: Range | float | Usual | None) -> Any:
        if isinstance(angles, Usual):
            return angles.value
        return np.multiply(angles or 0, np.pi / 180 if self.degrees else 1)

    def _world(self, quaternions: Floats, offsets: Floats) -> Floats:
        """World matrices of the joints, and of the end sites too if `offsets` has them."""
        with_tips = quaternions
        if tips := offsets.shape[1] - quaternions.shape[1]:
            with_tips = np.hstack([quaternions, np.broadcast_to(rotations.IDENTITY, (len(offsets), tips, 4))])
        local = Transforms(offsets.swapaxes(0, 1), with_tips.swapaxes(0, 1), np.ones(3, offsets.dtype)).to_matrices()
        return forward_kinematics(local.swapaxes(0, 1), self._parents[: offsets.shape[1]], in_place=True)

    @cached_property
    def _joints_first(self) -> Ints:
        """The nodes in the order that is worked in, where a joint's index is the same in every stream."""
        is_tip = np.isin(np.arange(self.skeleton_info["num_nodes"]), self.skeleton_info["end_site_indices"])
        return np.argsort(is_tip, kind="stable")

    @cached_property
    def _parents(self) -> Ints:
        parents, place = np.full(self.skeleton_info["num_nodes"], -1), np.argsort(self._joints_first)
        for child, parent in self.skeleton_info["node_edges"]:
            parents[place[child]] = place[parent]
        return parents

    @cached_property
    def _mirror(self) -> Mirror:
        """Over all nodes: an end site's partner is on its parent's partner."""
        joints, partners = self.skeleton_info["num_joints"], np.arange(len(self._parents))
        for left, right in self.skeleton_info["lr_pairs"]:
            partners[[left, right]] = right, left
        tip_on = {parent: tip for tip, parent in enumerate(self._parents[joints:].tolist(), joints)}
        for parent, tip in tip_on.items():
            partners[tip] = tip_on.get(partners[parent], tip)
        flips = np.array(self.skeleton_info["mirror_flips"])
        return Mirror(partners, self._parents, flips[[*range(joints), *self._parents[joints:], -1]])
