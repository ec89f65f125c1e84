"""The common body, on which any two rigs can be compared: a clip's bone directions, with one set of bone lengths.

Rigs put the hips at different heights and divide the spine differently, so the trunk is taken from the middle of the
hip sockets to the middle of the shoulders. Toes are left out, since many rigs have none.
"""

from collections.abc import Mapping

import numpy as np

from motion_atlas.arrays import Floats, length, unit
from motion_atlas.skeleton.rig import Rig

_LIMBS = {"arm": ("shoulder", "elbow", "wrist"), "leg": ("hip", "knee", "ankle")}
_SIDES = ("left", "right")
# An ordinary adult's, in body sizes: the distance from the hips to the head.
_TRUNK, _NECK = 0.74, 0.26
_LENGTHS = {"shoulder": 0.27, "elbow": 0.43, "wrist": 0.38, "hip": 0.14, "knee": 0.64, "ankle": 0.62}

LANDMARKS = ["hips", "head", *(f"{side}_{name}" for names in _LIMBS.values() for side in _SIDES for name in names)]
COMMON_RIG = Rig(
    names=LANDMARKS,
    parents=[-1, 0, *(0 if place % 3 == 0 else place + 1 for place in range(12))],
    regions=["torso", "head", *(f"{side}-{limb}" for limb in _LIMBS for side in _SIDES for _ in range(3))],
    body=list(range(len(LANDMARKS))),
    landmarks={name: joint for joint, name in enumerate(LANDMARKS)},
    fingers=[],
    partners=[0, 1, 5, 6, 7, 2, 3, 4, 11, 12, 13, 8, 9, 10],
    unmatched=[],
    problem="",
    settings_used=[],
    up_axis="y",
)


def missing_landmarks(rig: Rig) -> list[str]:
    return [name for name in LANDMARKS if name not in rig.landmarks]


def on_common_body(positions: Floats, rig: Rig) -> Floats:
    """From (time, joint, xyz) on a human rig to (time, landmark, xyz) in body sizes, in the same axes.

    Where a limb lacks a landmark, the limb is taken to be straight there.
    """
    limbs = {
        (side, limb): positions[:, _joints_of(rig, side, limb)].astype(float) for limb in _LIMBS for side in _SIDES
    }
    own = {limb: (limbs["left", limb][:, 0] + limbs["right", limb][:, 0]) / 2 for limb in _LIMBS}
    trunk = own["arm"] - own["leg"]
    hips = own["leg"] / _scale(limbs, trunk)
    girdles = {"leg": hips, "arm": hips + _TRUNK * unit(trunk)}
    points = [hips, girdles["arm"] + _NECK * unit(positions[:, rig.head] - own["arm"])]
    for (_, limb), joints in limbs.items():
        bones = unit(np.diff(joints, axis=1, prepend=own[limb][:, None]))
        for place in (1, 2):  # a joint that is missing, or on top of its neighbour, takes the other bone's direction
            bones[:, place] += ~bones[:, place].any(axis=1, keepdims=True) * bones[:, 3 - place]
        lengths = np.array([_LENGTHS[name] for name in _LIMBS[limb]])
        points += list((girdles[limb][:, None] + (bones * lengths[:, None]).cumsum(axis=1)).swapaxes(0, 1))
    return np.stack(points, axis=1)


def _joints_of(rig: Rig, side: str, limb: str) -> list[int]:
    joints = rig.joints_in(f"{side}-{limb}")
    top, middle, end = (rig.landmarks.get(f"{side}_{name}") for name in _LIMBS[limb])
    top, end = joints[0] if top is None else top, joints[-1] if end is None else end
    return [top, end if middle is None else middle, end]


def _scale(limbs: Mapping[tuple[str, str], Floats], trunk: Floats) -> float:
    """The file's units in one body size. Travel is scaled by the legs, so that a stride stays a stride."""
    bones = np.median(length(np.diff(limbs["left", "leg"], axis=1)), axis=0)
    if bones.all():
        return float(bones.sum() / (_LENGTHS["knee"] + _LENGTHS["ankle"]))
    return float(np.median(length(trunk)) / _TRUNK) or 1.0
