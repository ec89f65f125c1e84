"""One clip's streams."""

import dataclasses
import warnings
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, unit
from motion_atlas.tensors.checks import one_of
from motion_atlas.tensors.frames import Frames
from motion_atlas.tensors.representations import WIDTHS, encode
from motion_atlas.tensors.skeleton import up_axis_of_each
from motion_atlas.tensors.sources import as_clip

POSITION_STREAMS = ("joint_pos", "node_pos")
CARRIED_STREAMS = ("root_pos", "joint_rot", *POSITION_STREAMS)
CENTERINGS = ("world", "skeleton", "first")


@dataclasses.dataclass(frozen=True, kw_only=True, eq=False)
class MotionArrays:
    """Immutable; it holds read-only views. It unpacks as `root_pos, joint_rot = arrays`."""

    root_pos: Floats  # (frame, 3)
    joint_rot: Floats | None = None  # (frame, joint, channel)
    joint_pos: Floats | None = None  # (frame, joint, 3)
    node_pos: Floats | None = None  # (frame, node, 3)
    position_centering: str | None = None

    def __post_init__(self) -> None:
        streams = {name: np.asarray(value) for name in CARRIED_STREAMS if (value := getattr(self, name)) is not None}
        if "root_pos" not in streams:
            raise ValueError("root_pos is required")
        for name, array in streams.items():
            widths = sorted(set(WIDTHS.values())) if name == "joint_rot" else [3]
            if array.ndim != (2 if name == "root_pos" else 3) or array.shape[-1] not in widths:
                expected = "(F, 3)" if name == "root_pos" else f"(F, V, {' or '.join(map(str, widths))})"
                raise ValueError(f"{name} has the shape {array.shape}, not {expected}")
            if len(array) != len(streams["root_pos"]):
                raise ValueError(f"{name} has {len(array)} frames, and root_pos has {len(streams['root_pos'])}")
            view = array.view() if array.dtype.kind == "f" else array.astype(float)
            view.flags.writeable = False
            object.__setattr__(self, name, view)

        joints = {streams[name].shape[1] for name in ("joint_rot", "joint_pos") if name in streams}
        if len(joints) > 1:
            raise ValueError(f"joint_rot and joint_pos have different numbers of joints: {sorted(joints)}")
        if "node_pos" in streams and streams["node_pos"].shape[1] < max(joints, default=0):
            raise ValueError("node_pos has fewer nodes than there are joints; nodes are joints plus end sites")
        one_of("position_centering", self.position_centering, (None, *CENTERINGS))
        if self.position_centering and not self.position_streams:
            raise ValueError("position_centering is set, and there are no positions")

    def __iter__(self) -> Iterator[Any]:
        return iter((self.root_pos, self.joint_rot))

    @property
    def frame_count(self) -> int:
        return len(self.root_pos)

    @property
    def present_streams(self) -> tuple[str, ...]:
        return tuple(name for name in CARRIED_STREAMS if getattr(self, name) is not None)

    @cached_property
    def position_streams(self) -> tuple[str, ...]:
        return tuple(name for name in POSITION_STREAMS if getattr(self, name) is not None)

    @cached_property
    def frame_shapes(self) -> tuple[tuple[str, tuple[int, ...]], ...]:
        """Each stream that is present, with the shape of one frame of it."""
        return tuple((name, getattr(self, name).shape[1:]) for name in self.present_streams)

    def replace(self, **changes: Any) -> "MotionArrays":
        return dataclasses.replace(self, **changes)

    def streams_on_root(self, purpose: str) -> tuple[str, ...]:
        """The streams that move when the root is moved."""
        if self.position_streams and not self.position_centering:
            raise ValueError(f"{purpose} needs position_centering, to know whether the positions move with the root")
        return ("root_pos", *(() if self.position_centering == "skeleton" else self.position_streams))

    def moved(self, shift: Floats, purpose: str) -> "MotionArrays":
        """With the root, and all that goes with it, moved by (frame or 1, 3)."""
        shifts = {name: shift if name == "root_pos" else shift[:, None] for name in self.streams_on_root(purpose)}
        return self.replace(**{name: getattr(self, name) + each for name, each in shifts.items()})

    @classmethod
    def from_bvh(
        cls,
        bvh: Any,
        representation: str | None = None,
        *,
        center_root: bool = False,
        include_positions: bool = False,
        position_space: str = "joint",
        position_centering: str = "world",
        up: str | None = None,
    ) -> "MotionArrays":
        """From a `Clip`, the path of any motion file, or a pybvh object, in its own axes and units.

        `representation` is that of `joint_rot`, which None leaves out. `center_root` subtracts the first root position.
        `position_space` is "joint" or "node", and `position_centering` "world", "skeleton" or "first".
        `up`, an axis such as "z", matters to "first" only. It warns if the source has no rotations of its own.

        Example:
            >>> MotionArrays.from_clip("take.bvh", "6d", include_positions=True).joint_rot.shape
            (301, 31, 6)
        """
        clip = as_clip(bvh)
        if representation is not None and not clip.has_rotations:
            warnings.warn("This clip has only positions, so joint_rot is estimated, not measured.", stacklevel=2)
        return from_frames(
            Frames.of(clip),
            representation,
            center_root=center_root,
            include_positions=include_positions,
            position_space=position_space,
            position_centering=position_centering,
            up=up or up_axis_of_each([clip])[0],
        )

    from_clip = from_bvh


def from_frames(
    frames: Frames,
    representation: str | None,
    *,
    center_root: bool,
    include_positions: bool,
    position_space: str,
    position_centering: str,
    up: str,
    precision: type = float,
) -> MotionArrays:
    """What `MotionArrays.from_clip` does once the clip is read. `precision` is that of the rotations."""
    one_of("position_space", position_space, ("joint", "node"))
    one_of("position_centering", position_centering, CENTERINGS)
    root = frames.root_position()
    streams: dict[str, Any] = {"root_pos": root}
    if representation is not None:
        quaternions = unit(frames.local.rotation.astype(precision, copy=False))
        streams["joint_rot"] = np.ascontiguousarray(encode(quaternions, representation, frames.euler_orders))
    if include_positions:
        positions = frames.node_positions() if position_space == "node" else frames.joint_positions()
        if position_centering == "skeleton":
            positions -= root[:, None]
        elif position_centering == "first":
            positions -= root[0] * [axis not in up for axis in "xyz"]
        streams |= {f"{position_space}_pos": positions, "position_centering": position_centering}
    arrays = MotionArrays(**streams)
    return arrays.moved(-root[:1], "center_root") if center_root else arrays
