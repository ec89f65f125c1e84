"""A clip as it is compared: by its own joints, or on the common body."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.clip import Clip
from motion_atlas.clip.metrics import body_size
from motion_atlas.clip.mirror import hip_line, mirrored
from motion_atlas.clip.upright import TO_Y_UP
from motion_atlas.skeleton import Rig
from motion_atlas.skeleton.common import COMMON_RIG, on_common_body
from motion_atlas.skeleton.matching import joints_by_name


class Body(NamedTuple):
    positions: Floats  # (time, joint, xyz)
    rotations: Floats | None  # (time, joint, xyzw), where they are compared
    rig: Rig
    joints: list[int]  # those that are compared, in the model's order
    upright: Floats  # the turn that makes y point up
    size: float
    duration: float


def own_body(clip: Clip, names: Sequence[str], up_axis: str, *, with_rotations: bool, mirror: bool = False) -> Body:
    upright, by_name = np.array(TO_Y_UP[up_axis], float), joints_by_name(clip.rig)
    clip = mirrored(clip, upright[1]) if mirror else clip
    rotations = clip.local_rotation_xyzw if with_rotations else None
    joints = [by_name[name] for name in names]
    return Body(clip.world_position, rotations, clip.rig, joints, upright, body_size(clip), clip.duration)


def common_body(clip: Clip, up_axis: str, *, mirror: bool = False) -> Body:
    """Its positions are upright already."""
    positions = on_common_body(clip.world_position, clip.rig) @ np.array(TO_Y_UP[up_axis], float).T
    if mirror:  # across the level axis that lies most nearly across the body, so that it keeps its facing
        across = np.abs(hip_line(positions, COMMON_RIG)).mean(axis=0) * (1, 0, 1)
        positions = positions[:, COMMON_RIG.partners] * np.where(np.arange(3) == across.argmax(), -1, 1)
    return Body(positions, None, COMMON_RIG, COMMON_RIG.body, np.eye(3), 1.0, clip.duration)
