"""Where one activity gives way to another in a long take."""

import numpy as np

from motion_atlas.arrays import Floats, length
from motion_atlas.clip import Clip
from motion_atlas.clip.mirror import hip_line
from motion_atlas.clip.upright import TO_Y_UP, posture_direction, up_axis
from motion_atlas.model.changes import find_changes
from motion_atlas.model.channels import about_y
from motion_atlas.motion.resampling import bracket, lerp
from motion_atlas.skeleton.common import COMMON_RIG, LANDMARKS, on_common_body

RATE = 15.0  # frames a second
_LEAST_SPREAD = 0.8  # about a hand's breadth at every landmark; the sway of a held pose is far less
_VELOCITY_WEIGHT, _TRAVEL_WEIGHT = 0.4, 0.6
_SLOW = 0.3  # body sizes a second, above which speed counts by its square root


def find_cuts(clip: Clip) -> list[float]:
    """The seconds from a clip's start at which one activity gives way to another, in order.

    Repetitions of one action are not cut apart, so a clip of one activity gives no cuts. Activities are at least two
    seconds long. The rig, the sample rate, the unit of length and the way that the body faces do not matter.

    Example:
        >>> find_cuts(read_clip("exercises.amc"))
        [4.07, 9.2, 16.07, 21.87, 31.6]
    """
    if clip.duration < 2 / RATE:
        return []
    return [round(change / RATE, 2) for change in find_changes(cut_features(clip), RATE, _LEAST_SPREAD)]


def cut_features(clip: Clip) -> Floats:
    """(time, feature): the pose, its velocity and the body's travel, as the body itself sees them."""
    times = np.arange(0, clip.duration, 1 / RATE)
    before, after, fraction = bracket(clip.time_seconds - clip.time_seconds[0], times)
    positions = lerp(clip.world_position[before], clip.world_position[after], fraction.astype(np.float32))
    turn: Floats
    if clip.rig.problem:  # no human body, so it has no landmarks and no front
        centre = positions.mean(axis=1, keepdims=True)
        size = float(np.median(length(positions - centre))) or 1.0
        centre, positions, turn = centre / size, positions / size, np.eye(3)
    else:
        upright = np.array(TO_Y_UP[clip.rig.up_axis or up_axis(posture_direction(clip)[None])], float)
        positions = on_common_body(positions, clip.rig) @ upright.T
        across = hip_line(positions, COMMON_RIG)
        centre, turn = positions[:, :1], about_y(np.arctan2(-across[:, 2], across[:, 0]))
    pose = (positions - centre) @ turn
    share = np.sqrt(len(LANDMARKS) / pose.shape[1])
    velocity, travel = np.gradient(pose, 1 / RATE, axis=0), np.gradient(centre, 1 / RATE, axis=0) @ turn
    parts = share * pose, share * _VELOCITY_WEIGHT * _compressed(velocity), _TRAVEL_WEIGHT * _compressed(travel)
    return np.concatenate(parts, axis=1, dtype=np.float32).reshape(len(times), -1)


def _compressed(velocity: Floats) -> Floats:
    return velocity / np.sqrt(length(velocity) + _SLOW)[..., None]
