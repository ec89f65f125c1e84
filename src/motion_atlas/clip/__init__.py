"""A clip: one animation sampled on one clock, and its archive on disk."""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Annotated, Any, get_args

import numpy as np

from motion_atlas.arrays import Floats, Ints, Strings
from motion_atlas.clip.rest_pose import first_motion_time
from motion_atlas.errors import AtlasError
from motion_atlas.files import write_arrays
from motion_atlas.motion import kinematics, rotations
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.resampling import sample_count
from motion_atlas.rig import read_rig

FORMAT_VERSION = 1
MAX_JOINT_SAMPLES = 20_000_000  # frames times joints: 1.4 GB of arrays
_BLOCK_JOINT_SAMPLES = 30_000  # posed at a time, which bounds the double-precision temporaries


@dataclass(frozen=True, eq=False)
class Clip:
    """Joint time series in the file's own axes and units. Attributes are named like the archive's arrays."""

    time_seconds: Annotated[Floats, "[time] seconds since start_seconds"]
    joint_names: Annotated[Strings, "[joint] names in the source file"]
    joint_groups: Annotated[Strings, "[joint] body region"]
    local_translation: Annotated[Floats, "[time, joint, xyz] position relative to the parent joint"]
    local_rotation_xyzw: Annotated[Floats, "[time, joint, xyzw] unit quaternion relative to the parent joint"]
    local_scale: Annotated[Floats, "[time, joint, xyz] scale relative to the parent joint"]
    world_position: Annotated[Floats, "[time, joint, xyz] position in the scene, by forward kinematics"]
    linear_velocity: Annotated[Floats, "[time, joint, xyz] change of world_position per second"]
    angular_speed: Annotated[Floats, "[time, joint] speed of the local rotation, radians per second"]
    parents: Annotated[Ints, "[joint] index of the parent joint, -1 for a root"]
    rest_offsets: Annotated[Floats, "[joint, xyz] local translation in the rest pose"]
    rest_rotation_xyzw: Annotated[Floats, "[joint, xyzw] local rotation in the rest pose"]
    euler_orders: Annotated[Strings, "[joint] the axes of its Euler angles: as in a BVH file, or else zyx"]
    end_site_parents: Annotated[Ints, "[end site] index of the joint that carries each tip"]
    end_site_offsets: Annotated[Floats, "[end site, xyz] position of the tip relative to that joint"]
    notes: Annotated[Strings, "[note] what the reader had to put right"]
    animation_name: Annotated[str, "[] the animation that was sampled"]
    start_seconds: Annotated[float, "[] where the clip starts on the source file's clock"]
    rest_pose_trimmed: Annotated[bool, "[] whether a leading rest pose was left out"]

    @property
    def duration(self) -> float:
        return float(self.time_seconds[-1] - self.time_seconds[0])

    def save(self, path: Path) -> None:
        write_arrays(path, format_version=FORMAT_VERSION, **vars(self))

    @classmethod
    def load(cls, path: str | Path) -> "Clip":
        with np.load(path) as archive:
            if archive["format_version"] > FORMAT_VERSION:
                raise AtlasError(f"{path}: written by a newer Motion Atlas; upgrade to read it")
            arrays = {entry.name: archive[entry.name] for entry in fields(cls)}
        return cls(**{name: array if array.ndim else array.item() for name, array in arrays.items()})


def archive_schema(sample_rate: float) -> dict[str, Any]:
    """What `Clip.save` writes, for people and programs that open the archives."""
    meanings = {entry.name: get_args(entry.type)[1] for entry in fields(Clip)}
    return {
        "format": "NumPy archive (.npz)",
        "sample_rate_hz": float(sample_rate),
        "arrays": {**meanings, "format_version": "[] version of this layout"},
    }


def sample_clip(
    animation: Animation, *, sample_rate: float | None = 12.0, times: Any = None, trim_rest_pose: bool = True
) -> Clip:
    """Sample from the first key to the last, or at `times` on the file's own clock."""
    joint_count = len(animation.joint_names)
    start, end = animation.key_times[[0, -1]].tolist()
    trimmed = False
    if times is None:
        sample_rate = animation.frame_rate if sample_rate is None else sample_rate
        if not 0 < sample_rate < np.inf:
            raise AtlasError(f"the sample rate must be above zero, not {sample_rate}")
        if trim_rest_pose:
            start = first_motion_time(animation)
            trimmed = bool(start > animation.key_times[0])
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
    rest = animation.rest_pose().local
    # Far beyond any unit of length, yet low enough that squared speeds fit single precision.
    lengths = (translation, scale, position, rest.translation, animation.end_site_offsets)
    if not all(-1e12 < array.min(initial=0) <= array.max(initial=0) < 1e12 for array in (*lengths, rotation)):
        raise AtlasError("its transforms put joints at impossibly large distances")
    return Clip(
        time_seconds=(times - start).astype(np.float32),
        joint_names=np.array(animation.joint_names),
        joint_groups=np.array(read_rig(animation.joint_names, animation.joint_parents).regions),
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
