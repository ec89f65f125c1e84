"""A clip moment by moment: which way each bone points and moves, on the common body and whichever way it faces.

Nothing here is learned from a collection, so a clip has the same moments in any atlas and on any rig.
A moment is a column of small whole numbers. `PARTS` says which rows a search reads, and how much each weighs.
"""

from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints, length, unit
from motion_atlas.clip import Clip
from motion_atlas.clip.mirror import hip_line
from motion_atlas.clip.upright import TO_Y_UP
from motion_atlas.model.body import common_body
from motion_atlas.model.channels import about_y
from motion_atlas.model.smoothing import smoothed
from motion_atlas.motion.resampling import bracket, lerp
from motion_atlas.skeleton.common import COMMON_RIG
from motion_atlas.skeleton.hands import FINGERS, hand_shape

RATE = 12  # moments a second

_FULL = 127
_ARMS = ("left_elbow", "left_wrist", "right_elbow", "right_wrist")  # a bone is named for the joint at its end
_LEGS = ("left_knee", "left_ankle", "right_knee", "right_ankle")
_FINGERS = tuple(f"{side}_finger{number}" for side in ("left", "right") for number in range(FINGERS))
_PALMS = ("left_along", "left_across", "right_along", "right_across")
# Each group's velocities are compressed by the group's own speed, so that tempo counts for little.
_GROUPS = {
    "body": ("trunk", "neck", "shoulders", "hips", *_ARMS, *_LEGS),
    "upper": ("trunk", "neck", "shoulders", *_ARMS),
    "arms": _ARMS,
    "legs": _LEGS,
    "wrists": ("left_reach", "right_reach"),
    "fingers": (*_PALMS, *_FINGERS),
}
# A bone's turning counts for more, the more of the body it swings.
_LEVERS = {
    "trunk": 2.9,
    "neck": 1.1,
    "shoulders": 1.4,
    "hips": 1.1,
    "elbow": 1.3,
    "wrist": 1.1,
    "knee": 1.6,
    "ankle": 1.3,
}
_POSE_WEIGHT, _MOVEMENT_WEIGHT = 1.3, 2.8  # of a whole group
_SLOW = 0.6  # radians a second for one bone; slower movement counts in proportion
_ROOT_WEIGHTS = (0.3, 1.5, 0.3, 4.5)  # the hips' speed sideways, upwards and forwards, and how much they bounce
_JUMP, _SMALLEST_JUMP = 4, 0.01  # times the steps on either side, and body sizes or radians
_BOUNCE = 0.15  # body sizes a second; a walk stays below it, and a run above

_VECTORS = list(dict.fromkeys(name for names in _GROUPS.values() for name in names))
_VECTOR_LEVERS = np.array([[_LEVERS.get(name.rpartition("_")[2], 1)] for name in _VECTORS], np.float32)
_GROUP_PLACES = [[_VECTORS.index(name) for name in names] for names in _GROUPS.values()]


class Part(NamedTuple):
    """Rows of a moment, with what goes with each."""

    rows: Ints
    weights: Floats
    is_pose: np.ndarray  # false for the rows about movement
    is_finger: np.ndarray


class _Row(NamedTuple):
    group: str
    kind: str  # pose or movement
    vector: str
    axis: int


_ROWS = [
    *(
        _Row(group, kind, vector, axis)
        for group, vectors in _GROUPS.items()
        for kind in ("pose", "movement")
        for vector in vectors
        for axis in range(3)
    ),
    *(_Row("root", "movement", "root", axis) for axis in range(len(_ROOT_WEIGHTS))),
]
CHANNELS = len(_ROWS)


def _region(vector: str) -> str:
    side, _, bone = vector.partition("_")
    if bone:
        return f"{side}-{'leg' if vector in _LEGS else 'arm'}"
    return "head" if vector == "neck" else "torso"


ROW_REGIONS = [_region(row.vector) for row in _ROWS]


def _part(**shares: float) -> Part:
    def weight(row: _Row) -> float:
        if row.group == "root":
            return _ROOT_WEIGHTS[row.axis]
        return _POSE_WEIGHT / len(_GROUPS[row.group]) ** 0.5 if row.kind == "pose" else _MOVEMENT_WEIGHT

    places = [place for place, row in enumerate(_ROWS) if row.group in shares]
    rows = [_ROWS[place] for place in places]
    weights = np.array([weight(row) * shares[row.group] / _FULL for row in rows], np.float32)
    is_pose, is_finger = np.array([(row.kind == "pose", row.group == "fingers") for row in rows]).T
    return Part(np.array(places), weights, is_pose, is_finger)


PARTS = {
    "body": _part(body=1, root=1),
    "upper_body": _part(upper=1),
    "arms": _part(arms=1),
    "hands": _part(wrists=0.7, fingers=0.7),
    "legs": _part(legs=1, root=1),
}


def _opposite(row: _Row) -> tuple[int, int]:
    """Where the mirror image takes this row from, and with which sign."""
    side, _, name = row.vector.partition("_")
    other = row._replace(vector={"left": f"right_{name}", "right": f"left_{name}"}.get(side, row.vector))
    is_flipped = row.axis == 0 and not name.startswith("finger")
    return _ROWS.index(other), -1 if is_flipped != (row.vector in ("shoulders", "hips")) else 1


MIRROR_ROWS, MIRROR_SIGNS = np.array(list(map(_opposite, _ROWS))).T


def mirror_image(moments: Ints) -> Ints:
    return moments[MIRROR_ROWS] * MIRROR_SIGNS[:, None].astype(np.int8)


def moment_count(duration: float) -> int:
    return int(duration * RATE + 0.25) + 1


def vector_of(moments: Ints, name: str) -> Floats:
    """(moment, xyz): where a bone such as `left_elbow` points, on a body that faces z."""
    first = next(place for place, row in enumerate(_ROWS) if (row.kind, row.vector) == ("pose", name))
    return moments[first : first + 3].T / _FULL


def moments_of(clip: Clip, up_axis: str) -> Ints:
    """(channel, moment) as int8, at RATE from the clip's start. The rows of fingers are zero for a clip with none."""
    before, after, fraction = bracket(clip.time_seconds, np.arange(moment_count(clip.duration)) / RATE)

    def timed(values: Floats) -> Floats:
        return lerp(values[before], values[after], fraction)

    positions = timed(common_body(clip, up_axis).positions)
    across = hip_line(positions, COMMON_RIG)
    to_front = about_y(-np.arctan2(-across[:, 2], across[:, 0])).mT
    vectors = _bones((positions - positions[:, :1]) @ to_front)
    for side in ("left", "right"):
        if shape := hand_shape(clip.world_position, clip.rig, side):
            palm, fingers = timed(shape[0]) @ np.transpose(TO_Y_UP[up_axis]) @ to_front, timed(shape[1])
            names = (name for name in _GROUPS["fingers"] if name.startswith(side))
            vectors |= zip(names, np.hstack([palm, fingers]).swapaxes(0, 1), strict=True)

    poses = np.stack([vectors.get(name, np.zeros((len(positions), 3))) for name in _VECTORS], axis=1).astype(np.float32)
    turning = smoothed(_velocity(poses), 0.7) * _VECTOR_LEVERS
    blocks = []
    for places in _GROUP_PLACES:
        movement = turning[:, places].reshape(len(poses), -1)
        blocks += [poses[:, places].reshape(len(poses), -1), _compressed(movement, _SLOW * len(places) ** 0.5)]
    blocks.append(_root((_velocity(positions[:, :1]) @ to_front)[:, 0]))
    return np.rint(np.hstack(blocks).T.clip(-1, 1) * _FULL).astype(np.int8)


def _bones(positions: Floats) -> dict[str, Floats]:
    at = dict(zip(COMMON_RIG.names, positions.swapaxes(0, 1), strict=True))
    chest, directions = (
        (at["left_shoulder"] + at["right_shoulder"]) / 2,
        unit(positions - positions[:, COMMON_RIG.parents]),
    )
    reach = {f"{side}_reach": at[f"{side}_wrist"] - chest for side in ("left", "right")}
    return reach | {
        "trunk": unit(chest),
        "neck": unit(at["head"] - chest),
        "shoulders": unit(at["left_shoulder"] - chest),
        "hips": unit(at["left_hip"]),
        **{name: directions[:, COMMON_RIG.landmarks[name]] for name in (*_ARMS, *_LEGS)},
    }


def _root(velocity: Floats) -> Floats:
    """The bounce tells a run from a walk, which the free tempo would otherwise make alike."""
    level, rising = _compressed(velocity[:, ::2], 1), velocity[:, 1:2]
    bounce = np.sqrt(smoothed((rising - smoothed(rising, 1)) ** 2, 3))
    return np.hstack([level[:, :1], _compressed(rising, 0.5), level[:, 1:], _compressed(bounce, _BOUNCE)])


def _compressed(vectors: Floats, half: float) -> Floats:
    return vectors / (length(vectors)[:, None] + half)


def _velocity(values: Floats) -> Floats:
    """Of (time, vector, xyz). A jump, as at an edit or a lost marker, is no movement."""
    if len(values) < 3:
        return np.zeros_like(values)
    steps = np.diff(values, axis=0)
    sizes, before = length(steps.reshape(len(steps), -1)), np.abs(np.arange(-1, len(steps) - 1))
    after = len(steps) - 1 - before[::-1]
    jumps = sizes > _JUMP * np.maximum(sizes[before], sizes[after]) + _SMALLEST_JUMP
    steps[jumps] = (steps[before[jumps]] + steps[after[jumps]]) / 2
    return np.concatenate([steps[:1], (steps[1:] + steps[:-1]) / 2, steps[-1:]]) * RATE
