"""One clip's streams."""

import dataclasses
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, unit
from motion_atlas.clip import Clip
from motion_atlas.tensors.checks import one_of
from motion_atlas.tensors.representations import WIDTHS, encode
from motion_atlas.tensors.skeleton import as_clip, guess_up_axis, joint_positions, node_positions, root_joint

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

    @property
    def position_streams(self) -> tuple[str, ...]:
        return tuple(name for name in POSITION_STREAMS if getattr(self, name) is not None)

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
        bvh: Clip | str | Path,
        representation: str | None = None,
        *,
        center_root: bool = False,
        include_positions: bool = False,
        position_space: str = "joint",
        position_centering: str = "world",
        up: str | None = None,
    ) -> "MotionArrays":
        """From any clip, or the path of any motion file. `up`, an axis such as "z", matters to `"first"` only."""
        one_of("position_space", position_space, ("joint", "node"))
        one_of("position_centering", position_centering, CENTERINGS)
        clip = as_clip(bvh)
        positions = node_positions(clip) if include_positions and position_space == "node" else joint_positions(clip)
        root = positions[:, root_joint(clip)]
        streams: dict[str, Any] = {"root_pos": root}
        if representation is not None:
            quaternions = unit(clip.local_rotation_xyzw.astype(float))
            streams["joint_rot"] = np.ascontiguousarray(encode(quaternions, representation, clip.euler_orders.tolist()))
        if include_positions:
            if position_centering == "skeleton":
                positions = positions - root[:, None]
            elif position_centering == "first":
                positions = positions - root[0] * [axis not in (up or guess_up_axis([clip])) for axis in "xyz"]
            streams |= {f"{position_space}_pos": positions, "position_centering": position_centering}
        arrays = cls(**streams)
        return arrays.moved(-root[:1], "center_root") if center_root else arrays

    from_clip = from_bvh
