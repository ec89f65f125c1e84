"""The mirror image of a motion, on the same skeleton."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from motion_atlas.arrays import Floats, Ints, length, unit
from motion_atlas.clip import Clip, repose
from motion_atlas.motion import rotations
from motion_atlas.motion.kinematics import Transforms, forward_kinematics, parents_first
from motion_atlas.skeleton import Rig

# How rigs relate a left joint's axes to the right one's: one axis reversed, or all three.
_AXIS_FLIPS = np.array([np.diag(signs) for signs in ((-1, 1, 1), (1, -1, 1), (1, 1, -1), (-1, -1, -1))], float)
_SYMMETRIC_WITHIN = 0.1  # of the skeleton's size


@dataclass(frozen=True)
class Mirror:
    partners: Ints  # (joint,) the joint on the other side, or itself
    parents: Ints
    flips: Floats  # (joint + 1, 3, 3) from each joint's axes to its partner's; the last reflects the scene

    @cached_property
    def _products(self) -> Floats:
        """(joint, 4, 4): from the partner's quaternion to the joint's, which is linear."""
        turns = rotations.from_matrix(-self.flips)[:, None]  # a flip's negative is a rotation; the two signs cancel
        undone = turns[self.parents] * (-1, -1, -1, 1)
        return rotations.multiply(rotations.multiply(undone, np.eye(4)), turns[:-1])

    def rotate(self, quaternions: Floats) -> Floats:
        """Local rotations (time, joint, xyzw), of the first so many joints."""
        count = quaternions.shape[1]
        return (
            quaternions.swapaxes(0, 1)[self.partners[:count]] @ self._products[:count].astype(quaternions.dtype)
        ).swapaxes(0, 1)

    def translate(self, translations: Floats) -> Floats:
        """Local translations (time, joint, 3), of the first so many joints."""
        count = translations.shape[1]
        return (
            translations.swapaxes(0, 1)[self.partners[:count]]
            @ self.flips[self.parents[:count]].astype(translations.dtype)
        ).swapaxes(0, 1)


def hip_line(positions: Floats, rig: Rig) -> Floats:
    """From the right hip socket to the left, for positions (..., joint, 3)."""
    landmarks = rig.landmarks
    left, right = (landmarks.get(f"{side}_hip", rig.joints_in(f"{side}-leg")[0]) for side in ("left", "right"))
    return positions[..., left, :] - positions[..., right, :]


def find_mirror(clip: Clip, up: Floats) -> Mirror:
    """It reflects the level axis of the scene that lies most nearly across the body."""
    clip.rig.require_symmetry()
    partners, parents = np.array(clip.rig.partners), clip.parents
    across = np.abs(hip_line(clip.world_position, clip.rig)).mean(axis=0) - 1e30 * np.abs(up)
    flips = np.tile(_AXIS_FLIPS[across.argmax()], (len(parents) + 1, 1, 1))

    at_rest = Transforms(clip.rest_offsets, clip.rest_rotation_xyzw, clip.local_scale[0])
    rest = forward_kinematics(at_rest.to_matrices(), parents)
    places = rest[:, :3, 3] - rest[clip.rig.hips, :3, 3]
    normal = unit(hip_line(places, clip.rig))
    reflection = np.eye(3) - 2 * np.outer(normal, normal)
    if length(places @ reflection - places[partners])[clip.rig.body].max() < _SYMMETRIC_WITHIN * length(places).max():
        axes = unit(rest[:, :3, :3].mT).mT
        flips[:-1] = axes[partners].mT @ reflection @ axes
        return Mirror(partners, parents, flips)

    # A rest pose with every bone along one axis says nothing. Take the flips that fit the bones and the mean pose.
    mean, children = rotations.to_matrix(clip.local_rotation_xyzw).mean(axis=0), unit(clip.local_translation[0])
    for joint in parents_first(parents):
        below = np.flatnonzero((parents == joint) & (np.arange(len(parents)) != clip.rig.hips))
        bones = length(children[partners[below]] @ _AXIS_FLIPS - children[below]).sum(axis=1)
        pose = np.abs(flips[parents[joint]].T @ mean[partners[joint]] @ _AXIS_FLIPS - mean[joint]).sum(axis=(1, 2))
        flips[joint] = _AXIS_FLIPS[(100 * np.round(bones, 1) + pose).argmin()]
    return Mirror(partners, parents, flips)


def mirrored(clip: Clip, up: Floats) -> Clip:
    mirror = find_mirror(clip, up)
    rotation = mirror.rotate(clip.local_rotation_xyzw)
    return repose(
        clip, Transforms(mirror.translate(clip.local_translation), rotation, clip.local_scale[:, mirror.partners])
    )
