"""The mirror image of a motion, on the same skeleton."""

from dataclasses import dataclass

import numpy as np

from motion_atlas import rotations
from motion_atlas.arrays import Floats, Ints, length, unit
from motion_atlas.clip import Clip, repose
from motion_atlas.kinematics import Transforms, forward_kinematics, parents_first
from motion_atlas.rig import Rig

# How rigs relate a left joint's axes to the right one's: one axis reversed, or all three.
_AXIS_FLIPS = np.array([np.diag(signs) for signs in ((-1, 1, 1), (1, -1, 1), (1, 1, -1), (-1, -1, -1))], float)
_SYMMETRIC_WITHIN = 0.1  # of the skeleton's size


@dataclass(frozen=True)
class Mirror:
    partners: Ints  # (joint,) the joint on the other side, or itself
    parents: Ints
    flips: Floats  # (joint + 1, 3, 3) from each joint's axes to its partner's; the last reflects the scene

    def rotate(self, matrices: Floats) -> Floats:
        """Local rotations (..., joint, 3, 3)."""
        return self.flips[self.parents].mT @ matrices[..., self.partners, :, :] @ self.flips[:-1]

    def translate(self, translations: Floats) -> Floats:
        """Local translations (..., joint, 3)."""
        return np.einsum("jba,...jb->...ja", self.flips[self.parents], translations[..., self.partners, :])


def hip_line(positions: Floats, rig: Rig) -> Floats:
    """From the right hip socket to the left, for positions (..., joint, 3)."""
    landmarks = rig.landmarks()
    left, right = (landmarks.get(f"{side} hip", rig.joints_in(f"{side}-leg")[0]) for side in ("left", "right"))
    return positions[..., left, :] - positions[..., right, :]


def find_mirror(clip: Clip, rig: Rig, up: Floats) -> Mirror:
    """It reflects the level axis of the scene that lies most nearly across the body."""
    partners, parents = np.array(rig.partners()), clip.parents
    across = np.abs(hip_line(clip.world_position, rig)).mean(axis=0) - 1e30 * np.abs(up)
    flips = np.tile(_AXIS_FLIPS[across.argmax()], (len(parents) + 1, 1, 1))

    at_rest = Transforms(clip.rest_offsets, clip.rest_rotation_xyzw, clip.local_scale[0])
    rest = forward_kinematics(at_rest.to_matrices(), parents)
    places = rest[:, :3, 3] - rest[rig.hips, :3, 3]
    normal = unit(hip_line(places, rig))
    reflection = np.eye(3) - 2 * np.outer(normal, normal)
    if length(places @ reflection - places[partners])[rig.body].max() < _SYMMETRIC_WITHIN * length(places).max():
        axes = unit(rest[:, :3, :3].mT).mT
        flips[:-1] = axes[partners].mT @ reflection @ axes
        return Mirror(partners, parents, flips)

    # A rest pose with every bone along one axis says nothing. Take the flips that fit the bones and the mean pose.
    mean, children = rotations.to_matrix(clip.local_rotation_xyzw).mean(axis=0), unit(clip.local_translation[0])
    for joint in parents_first(parents):
        below = np.flatnonzero((parents == joint) & (np.arange(len(parents)) != rig.hips))
        bones = length(children[partners[below]] @ _AXIS_FLIPS - children[below]).sum(axis=1)
        pose = np.abs(flips[parents[joint]].T @ mean[partners[joint]] @ _AXIS_FLIPS - mean[joint]).sum(axis=(1, 2))
        flips[joint] = _AXIS_FLIPS[(100 * np.round(bones, 1) + pose).argmin()]
    return Mirror(partners, parents, flips)


def mirrored(clip: Clip, rig: Rig, up: Floats) -> Clip:
    mirror = find_mirror(clip, rig, up)
    rotation = rotations.from_matrix(mirror.rotate(rotations.to_matrix(clip.local_rotation_xyzw)))
    return repose(
        clip, Transforms(mirror.translate(clip.local_translation), rotation, clip.local_scale[:, mirror.partners])
    )
