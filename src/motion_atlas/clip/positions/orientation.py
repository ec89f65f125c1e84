"""Estimates of how each joint is turned, from a T-pose that has y up and its left side towards x."""

from itertools import pairwise

import numpy as np

from motion_atlas.arrays import Floats, dot, length, unit
from motion_atlas.clip.positions.body import ARM, LEG, Body
from motion_atlas.clip.positions.roles import SIDES
from motion_atlas.motion import rotations
from motion_atlas.motion.kinematics import parents_first

_X, _Y, _Z = np.eye(3)
_DOWN_THE_FOOT = unit(np.array([0, -0.45, 1]))


def world_rotations(body: Body) -> Floats:
    """(time, joint, xyzw). Positions do not show a limb's twist, so each bone turns the shortest way."""
    turns = _trunk(body)
    aims = {}
    for side, outwards in zip(SIDES, (_X, -_X), strict=True):
        for parts, way in ((ARM, outwards), (LEG, -_Y)):
            for role, below in pairwise(body.limb(side, parts)):
                aims[body.roles[role]] = (_DOWN_THE_FOOT if below.endswith("Toes") else way), body.roles[below]
    for joint in parents_first(body.parents):
        if joint in turns:
            continue
        turns[joint] = above = turns[int(body.parents[joint])]
        if joint in aims:
            at_rest, child = aims[joint]
            bone = unit(body.positions[:, child] - body.positions[:, joint])
            turns[joint] = rotations.multiply(_shortest_turn(rotations.to_matrix(above) @ at_rest, bone), above)
    return np.stack([turns[joint] for joint in range(len(body.names))], axis=1)


def _trunk(body: Body) -> dict[int, Floats]:
    """Each joint points at the next, and faces more as the shoulders do the higher it is."""
    hips, shoulders = unit(body.across("UpperLeg")), unit(body.across("UpperArm"))
    rise, turns = body.middle("UpperArm") - body.at("hips"), {}
    for place, (joint, above) in enumerate(pairwise(body.trunk)):
        share = min(place / (len(body.trunk) - 3), 1)
        # A little of the whole trunk steadies a bone that has next to no length.
        up = body.positions[:, above] - body.positions[:, joint] + 0.02 * rise
        turns[joint] = _facing(up, hips + share * (shoulders - hips))
    turns[body.roles["head"]] = _facing(up, body.across("Ear") if body.has_both("Ear") else shoulders)
    return turns


def _facing(up: Floats, left: Floats) -> Floats:
    up, forward = unit(up), unit(np.cross(left, up))
    return rotations.from_matrix(np.stack([np.cross(up, forward), up, forward], axis=-1))


def _shortest_turn(start: Floats, end: Floats) -> Floats:
    turn = np.column_stack([np.cross(start, end), 1 + dot(start, end)])
    opposite = length(turn) < 1e-6  # half a turn, about any axis across the bone
    turn[opposite, :3] = np.cross(start[opposite], np.eye(3)[np.abs(start[opposite]).argmin(axis=1)])
    return unit(turn)


def standing_along(up: Floats) -> Floats:
    """The rotation (xyzw) that stands the T-pose along the one of the six axes that is nearest to `up`."""
    axis = np.eye(3)[np.abs(up).argmax()] * (1 if up.max() >= -up.min() else -1)
    return _facing(axis[None], (_Z if axis[0] else _X)[None])[0]
