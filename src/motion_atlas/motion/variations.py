"""Turning, shaking and retiming a motion, to augment or to test robustness. Arrays are (time, joint, ...)."""

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.motion import rotations
from motion_atlas.motion.resampling import Bracket, lerp


def turned_rotations(quaternions: Floats, parents: Ints, turn: Floats) -> Floats:
    """Local rotations, with the whole body turned in the scene by the quaternion `turn`."""
    turned = quaternions.copy()
    turned[:, parents < 0] = rotations.multiply(turn, quaternions[:, parents < 0])
    return turned


def turned_translations(translations: Floats, parents: Ints, turn: Floats) -> Floats:
    """The local translations that go with those."""
    turned = translations.copy()
    turned[:, parents < 0] = translations[:, parents < 0] @ rotations.to_matrix(turn).T
    return turned


def retimed(values: Floats, at: Bracket) -> Floats:
    return lerp(values[at.before], values[at.after], at.fraction.astype(values.dtype))


def retimed_rotations(quaternions: Floats, at: Bracket) -> Floats:
    return rotations.slerp(
        quaternions[at.before], quaternions[at.after], at.fraction[:, None].astype(quaternions.dtype)
    )


def shaken(quaternions: Floats, sigma: float, random: np.random.Generator) -> Floats:
    """Turn each about a random axis of its own, by a normal angle with deviation `sigma` radians."""
    # Single precision is ample for noise, and its sines are many times faster.
    height, around = random.random((2, *quaternions.shape[:-1]), np.float32) * 2 - 1
    half = random.standard_normal(height.shape, np.float32) * float(sigma / 2)
    sine, ring = np.sin(half), np.sqrt(1 - height**2)
    turns = [sine * ring * np.cos(np.pi * around), sine * ring * np.sin(np.pi * around), sine * height, np.cos(half)]
    return rotations.multiply(quaternions, np.moveaxis(np.array(turns), 0, -1))
