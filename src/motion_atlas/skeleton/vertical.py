"""Which way is up in one clip. A body that lies along an axis looks like one that stands on it, but for the floor."""

import numpy as np

from motion_atlas.arrays import Floats, length, unit
from motion_atlas.skeleton.rig import Rig

_NAMES = ("x", "y", "z", "-x", "-y", "-z")
_AXES = np.vstack([np.eye(3), -np.eye(3)])
# Heights are in lengths of the way from the feet through the hips to the head.
_FLOOR = (-0.05, 0.13)  # where the lowest joint of a body on the floor is
_LOWEST_HIPS = 0.02  # a body has a thickness, so hips at zero are not lying on anything
_CLEAR_OF_THE_FLOOR = 0.3
_STEADY = 0.15
_UPRIGHT, _PLUMB = 0.85, 0.95  # cosines


def own_up_axis(rig: Rig, poses: Floats, rest: Floats | None) -> str:
    """The axis that is up in `poses` (time, joint, xyz), or "" if they do not show it.

    `rest` (joint, xyz) is the rest pose, where the file has one of its own.
    """
    if rig.problem or not len(poses):
        return ""
    feet = [_lowest_landmark(rig, side) for side in ("left", "right")]
    joints = [*rig.landmarks.values(), *feet]
    legs, back = _halves(rig, feet, poses)
    size = float((length(legs) + length(back)).max())
    if not size > 0:
        return ""
    lowest = (poses[:, joints] @ _AXES.T).min(axis=1) / size  # (time, axis)
    leaning = unit(legs + back) @ _AXES.T
    standing = ((leaning > _UPRIGHT) & (legs @ _AXES.T > 0.25 * size)).mean(axis=0)
    grounded = ((lowest < _FLOOR[1]).mean(axis=0) >= 0.5) & ((lowest > _FLOOR[0]).mean(axis=0) >= 0.9)
    grounded &= np.median(poses[:, rig.hips] @ _AXES.T, axis=0) > _LOWEST_HIPS * size
    at_rest, rest_on_floor = _rest_axis(rig, feet, rest)

    on_feet = np.flatnonzero(grounded & (standing > 0)).tolist()
    if at_rest is not None and grounded[at_rest]:
        # With its feet at zero on another axis, it may as well stand on that one.
        return _NAMES[at_rest] if at_rest in on_feet or not on_feet else ""
    if on_feet:
        return _NAMES[on_feet[0]] if len(on_feet) == 1 else ""

    # No floor at zero bears its feet. It must stand throughout, and neither travel head first nor lie on a floor.
    axis = int(standing.argmax())
    if standing[axis] < 0.8 or grounded.any():
        return ""
    if axis == at_rest:
        return _NAMES[axis]
    if lowest[:, axis].std() > _STEADY or leaning[:, axis].mean() < _PLUMB:
        return ""
    if at_rest is None:
        return _NAMES[axis]
    is_aloft = axis % 3 != at_rest % 3 and np.abs(lowest[:, at_rest]).min() > _CLEAR_OF_THE_FLOOR
    return _NAMES[axis] if is_aloft and not rest_on_floor else ""


def _lowest_landmark(rig: Rig, side: str) -> int:
    return rig.landmarks.get(f"{side}_ankle", rig.joints_in(f"{side}-leg")[-1])


def _halves(rig: Rig, feet: list[int], poses: Floats) -> tuple[Floats, Floats]:
    """From the feet to the hips, and from the hips to the head."""
    hips = poses[..., rig.hips, :]
    return hips - poses[..., feet, :].mean(axis=-2), poses[..., rig.head, :] - hips


def _rest_axis(rig: Rig, feet: list[int], rest: Floats | None) -> tuple[int | None, bool]:
    """The axis along which the rest pose stands, if it does, and whether it stands on a floor at zero."""
    if rest is None:
        return None, False
    legs, back = _halves(rig, feet, rest)
    axis = int((_AXES @ (legs + back)).argmax())
    if min(unit(legs) @ _AXES[axis], unit(back) @ _AXES[axis]) < _UPRIGHT:
        return None, False
    height = (rest[feet] @ _AXES[axis]).min() / length(legs + back)
    return axis, bool(_FLOOR[0] < height < _FLOOR[1])
