"""Poses as flat points on one body, which `web/js/phrases/figure.js` gives their outline."""

import numpy as np

from motion_atlas.arrays import Floats, Ints, length, unit
from motion_atlas.model.search.moments import vector_of

_SIDES = ("left", "right")
_LIMBS = ("shoulder", "elbow", "wrist", "knuckle", "fingertip", "hip", "knee", "ankle")
POINTS = ("hips", "chest", "head", *(f"{side}_{name}" for side in _SIDES for name in _LIMBS))
# In figure heights. The hands are a little long, so that they can be read at the size of a word.
_LENGTHS = {"chest": 0.31, "head": 0.14, "shoulder": 0.09, "elbow": 0.165, "wrist": 0.15, "hip": 0.05}
_LENGTHS |= {"knuckle": 0.055, "fingertip": 0.06, "knee": 0.245, "ankle": 0.24}
_TURNS = np.radians([0, 35, 70])  # from the front, to face the way that time runs
_TURN_COST = 0.15  # for each radian, as a share of what is seen


def figures(moments: Ints) -> Floats:
    """From (channel, pose) to (pose, point, xyz) in figure heights, facing z, with the lowest point on the floor."""
    points = {"hips": np.zeros((moments.shape[1], 3))}

    def grow(name: str, parent: str, direction: Floats) -> None:
        points[name] = points[parent] + unit(direction) * _LENGTHS[name.rpartition("_")[2]]

    grow("chest", "hips", vector_of(moments, "trunk"))
    grow("head", "chest", vector_of(moments, "neck"))
    for side, outwards in zip(_SIDES, (1, -1), strict=True):
        grow(f"{side}_shoulder", "chest", outwards * vector_of(moments, "shoulders"))
        grow(f"{side}_hip", "hips", outwards * vector_of(moments, "hips"))
        for parent, name in (("shoulder", "elbow"), ("elbow", "wrist"), ("hip", "knee"), ("knee", "ankle")):
            grow(f"{side}_{name}", f"{side}_{parent}", vector_of(moments, f"{side}_{name}"))
        palm, finger = _hand(moments, side, outwards)
        grow(f"{side}_knuckle", f"{side}_wrist", palm)
        grow(f"{side}_fingertip", f"{side}_knuckle", finger)
    body = np.stack([points[name] for name in POINTS], axis=1)
    body[..., 1] -= body[..., 1].min(axis=1, keepdims=True)
    return body


def flattened(body: Floats) -> Floats:
    """From (pose, point, xyz) to (pose, point, xy), all from the one side that shows most: a stride needs a profile."""
    across = body[..., ::2] @ np.stack([np.cos(_TURNS), np.sin(_TURNS)])
    breadth, change = across.std(axis=1).mean(axis=0), across.std(axis=0).mean(axis=0)
    seen = (breadth + 2 * change) * (1 - _TURN_COST * _TURNS)
    return np.stack([across[..., seen.argmax()], body[..., 1]], axis=-1)


def _hand(moments: Ints, side: str, outwards: int) -> tuple[Floats, Floats]:
    """Where the palm and the middle finger point. With no fingers, both follow the forearm."""
    along, across, finger = (vector_of(moments, f"{side}_{name}") for name in ("along", "across", "finger2"))
    axes = np.stack([along, across, np.cross(along, across) * outwards], axis=1)
    has_fingers, forearm = length(along)[:, None] > 0, vector_of(moments, f"{side}_wrist")
    return np.where(has_fingers, along, forearm), np.where(has_fingers, (finger[:, None] @ axes)[:, 0], forearm)
