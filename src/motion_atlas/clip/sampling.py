"""From keyframes to a clip."""

from dataclasses import replace
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.clip.clip import Clip
from motion_atlas.clip.rest_pose import motion_span
from motion_atlas.errors import AtlasError
from motion_atlas.motion import kinematics, rotations
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.resampling import sample_count
from motion_atlas.skeleton import RigSettings, rig_of

MAX_JOINT_SAMPLES = 20_000_000  # frames times joints: 1.4 GB of arrays
_BLOCK_JOINT_SAMPLES = 30_000  # posed at a time, which bounds the double-precision temporaries


def sample_clip(
    animation: Animation,
    *,
    sample_rate: float | None = 12.0,
    times: Any = None,
    trim_rest_pose: bool = True,
    rig: RigSettings | None = None,
) -> Clip:
    """Sample from the first key to the last, or at `times` on the file's own clock."""
    joint_count = len(animation.joint_names)
    start, end = animation.key_times[[0, -1]].tolist()
    trimmed, is_whole = False, times is None
    if is_whole:
        sample_rate = animation.frame_rate if sample_rate is None else sample_rate
        if not 0 < sample_rate < np.inf:
            raise AtlasError(f"the sample rate must be above zero, not {sample_rate}")
        if trim_rest_pose:
            whole, (start, end) = (start, end), motion_span(animation)
            trimmed = (start, end) != whole
        frame_count = sample_count(end - start, sample_rate)
        if frame_count * joint_count > MAX_JOINT_SAMPLES:
            raise AtlasError(
                f"it lasts {end - start:,.0f} s, which makes {frame_count:,} frames of {joint_count} joints "
                f"at {sample_rate:g} Hz; the limit is {MAX_JOINT_SAMPLES:,} frames times joints"
            )
        times = np.linspace(start, end, frame_count)
    times = np.asarray(times, dtype=float).ravel()
    if not np.isfinite(times).all():
        raise AtlasError("the times to sample at must be finite numbers")

    translation, rotation, scale, position = _pose_in_blocks(animation, times)
    at_rest = animation.rest_pose()
    rest = at_rest.local
    # Far beyond any unit of length, yet low enough that squared speeds fit single precision.
    lengths = (translation, scale, position, rest.translation, animation.end_site_offsets)
    if not all(-1e12 < array.min(initial=0) <= array.max(initial=0) < 1e12 for array in (*lengths, rotation)):
        raise AtlasError("its transforms put joints at impossibly large distances")
    understood = rig_of(animation, rig, position if is_whole else None, at_rest)
    return Clip(
        time_seconds=(times - start).astype(np.float32),
        joint_names=np.array(animation.joint_names),
        joint_groups=np.array(understood.regions),
        local_translation=translation,
        local_rotation_xyzw=rotations.unwrap(rotation),
        local_scale=scale,
        world_position=position,
        linear_velocity=kinematics.linear_velocity(position, times),
        angular_speed=kinematics.angular_speed(rotation, times),
        parents=animation.joint_parents.astype(np.int32),
        rest_offsets=rest.translation[0].astype(np.float32),
        rest_rotation_xyzw=rest.rotation[0].astype(np.float32),
        euler_orders=np.array(animation.euler_orders or ["zyx"] * joint_count),
        end_site_parents=animation.end_site_parents.astype(np.int32),
        end_site_offsets=animation.end_site_offsets.astype(np.float32),
        notes=np.array(animation.notes, str),
        animation_name=animation.name,
        start_seconds=start,
        rest_pose_trimmed=trimmed,
        has_rotations=animation.has_rotations,
        rig=understood,
    )


def repose(clip: Clip, local: kinematics.Transforms) -> Clip:
    """The clip with other local transforms, one for each of its times, and all that follows from them."""
    position = kinematics.forward_kinematics(local.to_matrices(), clip.parents, in_place=True)[..., :3, 3]
    return replace(
        clip,
        local_translation=local.translation,
        local_rotation_xyzw=local.rotation,
        local_scale=local.scale,
        world_position=position,
        linear_velocity=kinematics.linear_velocity(position, clip.time_seconds),
        angular_speed=kinematics.angular_speed(local.rotation, clip.time_seconds),
    )


def _pose_in_blocks(animation: Animation, times: Floats) -> list[Floats]:
    """Local translation, rotation and scale, then world position, in single precision."""
    joint_count = len(animation.joint_names)
    arrays: list[Floats] = [np.empty((len(times), joint_count, width), np.float32) for width in (3, 4, 3, 3)]
    step = max(_BLOCK_JOINT_SAMPLES // len(animation.node_parents), 64)
    with np.errstate(all="ignore"):
        for first in range(0, len(times), step):
            local, position = animation.pose(times[first : first + step])
            for array, block in zip(arrays, (*local, position), strict=True):
                array[first : first + step] = block
    return arrays
