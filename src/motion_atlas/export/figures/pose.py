"""A body at one moment, as a solid: tapered rods along its own bones, with feet, hands and fingers."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, length, unit
from motion_atlas.clip import Clip
from motion_atlas.clip.upright import TO_Y_UP
from motion_atlas.motion.kinematics import Transforms, forward_kinematics

# All lengths are in half the length of the trunk and a leg together. A person stands about 2.65 of them tall.
# Each profile is (how far along the bone, the radius there).
_UPPER_ARM = ((0, 0.072), (0.25, 0.069), (0.6, 0.06), (1, 0.048))
_FOREARM = ((0, 0.048), (0.25, 0.05), (0.7, 0.036), (1, 0.029))
_THIGH = ((0, 0.122), (0.3, 0.117), (0.7, 0.092), (1, 0.069))
_SHIN = ((0, 0.069), (0.2, 0.074), (0.38, 0.071), (0.72, 0.048), (1, 0.039))
_TRUNK = (  # how far from the hips to the shoulders, half the width, half the depth
    (0.14, 0.212, 0.125),
    (0.28, 0.18, 0.118),
    (0.39, 0.162, 0.112),
    (0.49, 0.162, 0.116),
    (0.62, 0.178, 0.128),
    (0.75, 0.2, 0.133),
    (0.87, 0.24, 0.115),
)
_PALM, _FINGER, _FINGERTIP = 0.027, 0.016, 0.0095
_HAND_LENGTH = 0.25
_LIMBS = {"arm": ("shoulder", "elbow", "wrist"), "leg": ("hip", "knee", "ankle")}


class Part(NamedTuple):
    """Both are (rod, end, xyz | radius)."""

    root: Floats  # where it grows out of the trunk, and so has no outline
    free: Floats


class Pose(NamedTuple):
    """With y up and the hips at the origin."""

    parts: list[Part]  # the trunk and head first, then the limbs
    bones: Floats  # (bone, xyz): from the hips to the head, across the shoulders, and the two of each limb
    across: Floats  # from its right to its left


def pose_at(clip: Clip, time: float, up_axis: str) -> Pose:
    """The body at the sample nearest to `time`, in seconds from the clip's start."""
    frame = _Frame(clip, int(np.abs(clip.time_seconds - time).argmin()), up_axis)
    sides = ("left", "right")
    arms, legs = (frame.at[[frame.limbs[side, limb] for side in sides]] for limb in _LIMBS)
    parts = [_trunk(frame, legs[:, 0], arms[:, 0])]
    for side, arm, leg in zip(sides, arms, legs, strict=True):
        parts.append(_limb(leg, _THIGH, _SHIN, _foot(frame, side)))
        parts.append(_limb(arm, _UPPER_ARM, _FOREARM, _hand(frame, side)))
    across = unit(legs[0, 0] - legs[1, 0]) + unit(arms[0, 0] - arms[1, 0])
    return Pose(
        parts, np.vstack([frame.at[clip.rig.head], arms[0, 0] - arms[1, 0], *np.diff([*arms, *legs], axis=1)]), across
    )


class _Frame:
    """The joints of one sample, and the directions that only their rotations tell."""

    def __init__(self, clip: Clip, sample: int, up_axis: str) -> None:
        self.rig, upright = clip.rig, np.array(TO_Y_UP[up_axis], float)
        self.limbs = {(side, limb): self._joints_of(side, limb) for side in ("left", "right") for limb in _LIMBS}
        at, scale = clip.world_position[sample] @ upright.T, clip.local_scale[sample]
        shoulders, hips = (at[[self.limbs[side, limb][0] for side in ("left", "right")]].mean(0) for limb in _LIMBS)
        size = (length(shoulders - hips) + length(np.diff(at[self.limbs["left", "leg"]], axis=0)).sum()) / 2
        self.at = (at - hips) / (size or 1)

        now, rest = (
            forward_kinematics(Transforms(offsets, turns, scale).to_matrices().astype(float), clip.parents)
            for offsets, turns in (
                (clip.local_translation[sample], clip.local_rotation_xyzw[sample]),
                (clip.rest_offsets, clip.rest_rotation_xyzw),
            )
        )
        self.rest, self._turns = rest[:, :3, 3], upright @ now[:, :3, :3] @ np.linalg.pinv(rest[:, :3, :3])
        self._tips = {
            joint: rest[joint, :3, :3] @ offset
            for joint, offset in zip(clip.end_site_parents.tolist(), clip.end_site_offsets, strict=True)
            if offset.any()
        }

    def onward(self, joint: int) -> Floats:
        """Which way the bone beyond a last joint points: to its end site, or straight on when at rest."""
        bone = self.rest[joint] - self.rest[self.rig.parents[joint]]
        return unit(self._turns[joint] @ self._tips.get(joint, bone))

    def front(self, joint: int) -> Floats:
        """Which way the side of a joint points that is to the front when at rest."""
        left, right = (self.rest[self.limbs[side, "leg"][0]] for side in ("left", "right"))
        return unit(self._turns[joint] @ np.cross(left - right, self.rest[self.rig.head] - (left + right) / 2))

    def _joints_of(self, side: str, limb: str) -> list[int]:
        joints = self.rig.joints_in(f"{side}-{limb}")
        guesses = joints[0], joints[len(joints) // 2], joints[-1]
        return [self.rig.landmarks.get(f"{side}_{name}", at) for name, at in zip(_LIMBS[limb], guesses, strict=True)]


def _rods(points: Sequence[Floats] | Floats, radii: Sequence[float] | Floats) -> Floats:
    balls = np.column_stack([points, radii])
    return np.stack([balls[:-1], balls[1:]], axis=1)


def _limb(joints: Floats, upper: tuple, lower: tuple, end: Floats) -> Part:
    top, bottom = (
        _rods([start + (stop - start) * along for along, _ in profile], [radius for _, radius in profile])
        for (start, stop), profile in zip(pairwise(joints), (upper, lower), strict=True)
    )
    return Part(top[:2], np.concatenate([top[2:], bottom, end]))


def _trunk(frame: _Frame, hips: Floats, shoulders: Floats) -> Part:
    chest, head = shoulders.mean(axis=0), frame.at[frame.rig.head]
    along, widths, depths = np.array(_TRUNK).T
    spine = frame.at[frame.rig.joints_in("torso")]
    heights = spine @ chest / (chest @ chest or 1)
    bends = [(height, at - height * chest) for height, at in zip(heights, spine, strict=True) if 0.2 < height < 0.8]
    levels, offsets = zip((0, np.zeros(3)), *sorted(bends, key=lambda bend: bend[0]), (1, np.zeros(3)), strict=True)
    # A rig's spine lies along the back, so the middle of the trunk follows only part of its curve.
    middle = np.outer(along, chest) + 0.6 * np.transpose(
        [np.interp(along, levels, axis) for axis in np.array(offsets).T]
    )
    across = unit(np.outer(1 - along, unit(hips[0] - hips[1])) + np.outer(along, unit(shoulders[0] - shoulders[1])))
    flanks = [middle + sign * across * (widths - depths)[:, None] for sign in (1, -1)]

    neck, up, front = unit(head - chest), frame.onward(frame.rig.head), frame.front(frame.rig.head)
    nape, skull = chest + 0.095 * neck, chest + 0.23 * neck + 0.15 * up
    rods = [
        _rods([np.zeros(3), *middle], [_THIGH[0][1], *depths]),
        _rods([middle[-1], nape, chest + 0.26 * neck], (0.12, 0.066, 0.052)),
    ]
    for flank, hip, shoulder in zip(flanks, hips, shoulders, strict=True):
        rods += [
            _rods([hip, *flank, shoulder], [_THIGH[0][1], *depths, _UPPER_ARM[0][1]]),
            _rods([shoulder, 0.45 * shoulder + 0.55 * nape, nape], (0.07, 0.062, 0.066)),
        ]
    return Part(np.concatenate(rods), _rods([skull, skull - 0.105 * up + 0.035 * front], (0.126, 0.091)))


def _foot(frame: _Frame, side: str) -> Floats:
    _, knee, ankle = frame.limbs[side, "leg"]
    at, shin = frame.at[ankle], unit(frame.at[ankle] - frame.at[knee])
    toe = frame.rig.landmarks.get(f"{side}_toe")
    way = unit(frame.front(ankle) + 0.3 * shin if toe is None else frame.at[toe] - at)
    heel, ball = at + 0.05 * shin - 0.035 * way, at + 0.2 * way
    tip = ball + 0.07 * unit(way - 0.3 * shin * (way @ shin < 0.7))
    return _rods([at, heel, ball, at, ball, tip], (0.039, 0.04, 0.03, 0.042, 0.03, 0.02))


def _hand(frame: _Frame, side: str) -> Floats:
    """Every finger that the rig has. A rig with no more than a thumb and one finger gets a closed hand."""
    wrist, *below = frame.rig.hand(side)
    at, parents = frame.at, frame.rig.parents
    ends = [joint for joint in (wrist, *below) if joint not in {parents[each] for each in below}]
    if len(ends) < 3:
        reach = {end: at[end] + 0.1 * frame.onward(end) - at[wrist] for end in ends}
        longest, *thumbs = sorted(ends, key=lambda end: -length(reach[end]))
        tip = at[wrist] + _HAND_LENGTH * unit(reach[longest])
        rods = [_rods([at[wrist], 0.58 * at[wrist] + 0.42 * tip, tip], (0.029, 0.041, 0.016))]
        rods += [_rods([at[wrist], at[wrist] + 0.16 * unit(reach[end])], (0.027, 0.013)) for end in thumbs]
        return np.concatenate(rods)

    def radius(joint: int) -> float:
        return float(np.interp(length(at[joint] - at[wrist]), (0.06, 0.15, 0.25), (_PALM, _FINGER, 0.012)))

    rods = [_rods(at[[parents[joint], joint]], (radius(parents[joint]), radius(joint))) for joint in below]
    for end in ends:
        # Some rigs have a joint at the very tip; on the others, the last bone is about as long as the one before.
        bone = length(at[end] - at[parents[end]]) * (not frame.rig.names[end].endswith(("4", "end", "tip", "nub")))
        rods.append(_rods([at[end], at[end] + 0.9 * bone * frame.onward(end)], (radius(end), _FINGERTIP)))
    return np.concatenate(rods)
