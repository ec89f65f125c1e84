"""The ways to write a joint's rotation, to and from the xyzw quaternions that the rest of the library uses."""

from collections.abc import Sequence

import numpy as np

from motion_atlas.arrays import Floats, dot, unit
from motion_atlas.motion import rotations
from motion_atlas.tensors.checks import one_of

WIDTHS = {"euler": 3, "axisangle": 3, "quat": 4, "6d": 6, "rotmat": 9}


def encode(quaternions: Floats, representation: str, euler_orders: Sequence[str]) -> Floats:
    """(frame, joint, channel), with angles in radians."""
    one_of("representation", representation, WIDTHS)
    if representation == "6d":
        return rotations.to_6d(quaternions)
    if representation == "rotmat":
        return rotations.to_matrix(quaternions).reshape(*quaternions.shape[:2], 9)
    if representation == "quat":
        return np.roll(quaternions, 1, axis=-1) * np.where(quaternions[..., 3:] < 0, -1, 1)

    from scipy.spatial.transform import Rotation  # slow to load

    angles = np.empty((*quaternions.shape[:2], 3))
    for order in set(euler_orders):
        joints = np.equal(euler_orders, order)
        turns = Rotation.from_quat(quaternions[:, joints].reshape(-1, 4))
        values = (
            turns.as_euler(order.upper(), suppress_warnings=True) if representation == "euler" else turns.as_rotvec()
        )
        angles[:, joints] = values.reshape(len(angles), -1, 3)
    return angles


def decode(values: Floats, representation: str, euler_orders: Sequence[str]) -> Floats:
    if values.shape[-1] != WIDTHS[representation]:
        raise ValueError(
            f"joint_rot has {values.shape[-1]} channels, and {representation!r} has {WIDTHS[representation]}"
        )
    if representation == "quat":
        return unit(np.roll(values, -1, axis=-1))
    if representation == "axisangle":
        return rotations.from_rotation_vector(values)
    if representation == "rotmat":
        return rotations.from_matrix(values.reshape(*values.shape[:2], 3, 3))
    if representation == "6d":
        first = unit(values[..., :3])
        second = unit(values[..., 3:] - first * dot(first, values[..., 3:])[..., None])
        return rotations.from_matrix(np.stack([first, second, np.cross(first, second)], axis=-1))
    quaternions = np.empty((*values.shape[:2], 4))
    for order in set(euler_orders):
        joints = np.equal(euler_orders, order)
        quaternions[:, joints] = rotations.from_euler(values[:, joints], order)
    return quaternions
