"""A clip: one animation sampled on one clock, and its archive on disk."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Any, get_args

import numpy as np
from numpy.typing import ArrayLike

from motion_atlas.arrays import Floats, Ints, Strings
from motion_atlas.clip.migration import from_version_1
from motion_atlas.clip.positions import animate_positions, frame_times, joint_names
from motion_atlas.errors import AtlasError
from motion_atlas.files import reading_arrays, write_arrays
from motion_atlas.skeleton import Rig

FORMAT_VERSION = 2


@dataclass(frozen=True, eq=False)
class Clip:
    """One body over one span of time, in the file's own axes and units, with its skeleton understood.

    Attributes are named like the archive's arrays, and each one's annotation gives its shape and meaning.

    Example:
        >>> clip = read_clip("take.bvh")
        >>> clip.world_position[:, clip.landmarks["left_wrist"]]  # (time, xyz)
    """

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
    rest_pose_trimmed: Annotated[bool, "[] whether a rest pose at either end was left out"]
    has_rotations: Annotated[bool, "[] false if the source has only positions; the rotations are then estimates"]
    rig: Annotated[Rig, "[] JSON: the body's joints, its landmarks, and the partners on its two sides"]

    @property
    def duration(self) -> float:
        """Seconds from the first sample to the last."""
        return float(self.time_seconds[-1] - self.time_seconds[0])

    @property
    def landmarks(self) -> dict[str, int]:
        """Joint indices by name: `hips`, `head`, and `left_` or `right_` with shoulder, elbow, wrist, hip, knee,
        ankle and toe. Those that the skeleton lacks are absent."""
        return dict(self.rig.landmarks)

    @classmethod
    def from_positions(
        cls,
        positions: ArrayLike,
        layout: str | Sequence[str] | None = None,
        fps: float | None = None,
        *,
        sample_rate: float | None = None,
    ) -> "Clip":
        """A clip from the positions of joints alone. Its rotations are estimates, and `has_rotations` is false.

        The joints keep their order. Any that the trunk lacks, such as COCO's hips, neck and head, follow them.

        Args:
            positions: (time, joint, xyz), in any unit and with any axis up. NaN marks a gap, which is filled.
            layout: "smpl", "h36m", "coco", "mediapipe", or each joint's name. None tells it from their number.
            fps: The frames a second of `positions`. It must be given.
            sample_rate: Samples a second of the clip. None keeps every frame.

        Example:
            >>> clip = Clip.from_positions(np.load("joints.npy"), "smpl", fps=20)
        """
        from motion_atlas.clip.sampling import sample_clip  # which imports this module

        array = np.asarray(positions)
        if array.ndim != 3 or array.shape[2] != 3 or array.dtype.kind not in "fiu":
            raise AtlasError(f"positions must be numbers of shape (time, joint, 3), not {array.dtype} {array.shape}")
        names, times = joint_names(layout, array.shape[1]), frame_times(np.arange(len(array)), fps)
        return sample_clip(animate_positions(array, names, times), sample_rate=sample_rate, trim_rest_pose=False)

    def save(self, path: str | Path) -> None:
        """Write the clip as an archive, which `numpy.load` opens too. Example: `clip.save("take.npz")`."""
        write_arrays(Path(path), format_version=FORMAT_VERSION, **vars(self) | {"rig": self.rig.to_json()})

    @classmethod
    def load(cls, path: str | Path) -> "Clip":
        """Open an archive that `save` or a build wrote. Example: `Clip.load("results/timeseries/01.npz")`."""
        with reading_arrays(path, "a clip's archive", FORMAT_VERSION) as archive:
            stored = from_version_1(archive) if archive["format_version"] == 1 else archive
            arrays = {entry.name: stored[entry.name] for entry in fields(cls)}
            values: dict[str, Any] = {name: array if array.ndim else array.item() for name, array in arrays.items()}
            values["rig"] = Rig.from_json(values["rig"])
            return cls(**values)


def archive_schema(sample_rate: float) -> dict[str, Any]:
    """What `Clip.save` writes, for people and programs that open the archives."""
    meanings = {entry.name: get_args(entry.type)[1] for entry in fields(Clip)}
    return {
        "format": "NumPy archive (.npz)",
        "sample_rate_hz": float(sample_rate),
        "arrays": {**meanings, "format_version": "[] version of this layout"},
    }
