"""One body, 1.7 m tall, on which clips of different rigs can be stacked.

Its joints are the landmarks. Each bone keeps the direction that it has in the clip, and takes this body's length.
At rest it is a T-pose with y up and its left along x. Directions do not show how a limb twists, so it never does.
"""

from collections.abc import Mapping

import numpy as np

from motion_atlas.arrays import Floats, dot, length, unit
from motion_atlas.clip.mirror import Mirror
from motion_atlas.clip.upright import TO_Y_UP
from motion_atlas.errors import BadClips, abridged
from motion_atlas.motion import rotations
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.skeleton import Rig
from motion_atlas.tensors.frames import Frames
from motion_atlas.tensors.skeleton import SkeletonInfo, graph_info, mirror_info

_SIDES = {"left": np.array([1.0, 1, 1]), "right": np.array([-1.0, 1, 1])}
# In metres. Each limb's joints on the left side, with their offsets from the one before, or from the middle.
_BACK, _NECK = 0.5, 0.2  # from between the hips to between the shoulders, and from there to the head
_LIMBS = (
    {"shoulder": (0.18, 0, 0), "elbow": (0.29, 0, 0), "wrist": (0.25, 0, 0)},
    {"hip": (0.09, 0, 0), "knee": (0, -0.42, 0), "ankle": (0, -0.42, 0), "toe": (0, -0.05, 0.14)},
)
_TRUNK = ("head", "left_shoulder", "right_shoulder", "left_hip", "right_hip")


class CommonBody:
    """The landmarks that all of some rigs have. `rigs` are by file, which errors and `notes` name."""

    def __init__(self, rigs: Mapping[str, Rig]) -> None:
        if causes := {file: cause for file, rig in rigs.items() if (cause := rig.problem or _without_trunk(rig))}:
            raise BadClips(causes)
        self.names, self.notes = ["hips", "head"], list[str]()
        parents, offsets = [-1, 0], [np.zeros(3), np.zeros(3)]
        for limb in _LIMBS:
            shared = self._shared(list(limb), rigs)
            for side, signs in _SIDES.items():
                parents += [0, *range(len(parents), len(parents) + len(shared) - 1)]
                offsets += [signs * limb[part] for part in shared]
                self.names += [f"{side}_{part}" for part in shared]
        self._parents, self._offsets = np.array(parents), np.array(offsets)

    def _shared(self, parts: list[str], rigs: Mapping[str, Rig]) -> list[str]:
        for count, part in enumerate(parts):
            pair = {f"{side}_{part}" for side in _SIDES}
            if lacking := [file for file, rig in rigs.items() if not pair <= rig.landmarks.keys()]:
                self.notes.append(f"The common body stops short of the {part}s, which {abridged(lacking, 3)} lacks.")
                return parts[:count]
        return parts

    def info(self, frames: Frames) -> SkeletonInfo:
        """The skeleton of any `frames` that `perform` gave."""
        other = {"left": "right", "right": "left"}
        partners = [
            self.names.index("_".join(other.get(word, word) for word in name.split("_"))) for name in self.names
        ]
        flips = np.tile(np.diag(_SIDES["right"]), (len(partners) + 1, 1, 1))
        return graph_info(self.names, frames, "y") | mirror_info(
            Mirror(np.array(partners), self._parents, flips), self.names
        )

    def perform(self, positions: Floats, rig: Rig, up: str) -> Frames:
        """The motion of (frame, joint, 3) `positions` on `rig`, in a scene whose `up` is an axis such as "z"."""
        points = positions[:, [rig.landmarks[name] for name in self.names]] @ np.array(TO_Y_UP[up], float).T
        at = dict(zip(self.names, points.swapaxes(0, 1), strict=True))
        # Rigs put their hips joint at different heights, and agree on the sockets.
        hips, chest = ((at[f"left_{part}"] + at[f"right_{part}"]) / 2 for part in ("hip", "shoulder"))
        shoulder_line = at["left_shoulder"] - at["right_shoulder"]
        pelvis = _axes(at["left_hip"] - at["right_hip"] + 1e-6 * shoulder_line, chest - hips)  # the sockets may meet
        back, neck, across = (_within(pelvis, unit(line)) for line in (chest - hips, at["head"] - chest, shoulder_line))

        translation = np.tile(self._offsets, (len(points), 1, 1))
        rotation = np.tile(rotations.IDENTITY, (*points.shape[:2], 1))
        rotation[:, 0], rotation[:, 1] = rotations.from_matrix(pelvis), rotations.from_matrix(_axes(across, neck))
        translation[:, 1] = _BACK * back + _NECK * neck
        for shoulder in (self.names.index(f"{side}_shoulder") for side in _SIDES):
            translation[:, shoulder] = _BACK * back + self._offsets[shoulder, 0] * across

        limb_ends, axes = np.flatnonzero(self._parents > 0), {0: pelvis}
        bones = points[:, limb_ends] - points[:, self._parents[limb_ends]]
        for end, bone in zip(limb_ends, unit(bones).swapaxes(0, 1), strict=True):
            joint = self._parents[end]
            above = axes[self._parents[joint]]
            rotation[:, joint] = _swing(unit(self._offsets[end]), _within(above, bone))
            axes[joint] = above @ rotations.to_matrix(rotation[:, joint])
        own_size = np.median(length(bones).sum(axis=1) + length(chest - hips))
        translation[:, 0] = hips * (length(self._offsets[limb_ends]).sum() + _BACK) / (own_size or 1)
        return Frames(
            Transforms(translation, rotation, np.broadcast_to(1.0, translation.shape)),
            self._parents,
            hips=0,
            end_site_parents=np.zeros(0, int),
            end_site_offsets=np.zeros((0, 3)),
            euler_orders=["zyx"] * len(self.names),
            has_rotations=False,
        )


def _without_trunk(rig: Rig) -> str:
    missing = ", ".join(name for name in _TRUNK if name not in rig.landmarks)
    return missing and f"it has no {missing}, which clips of different rigs need to be packed together; exclude it"


def _axes(left: Floats, up: Floats) -> Floats:
    """(frame, 3, 3) whose x is along `left`, and whose y is as near to `up` as it can be."""
    forward = unit(np.cross(left, up))
    return np.stack([unit(left), np.cross(forward, unit(left)), forward], axis=-1)


def _within(axes: Floats, vectors: Floats) -> Floats:
    return np.einsum("fji,fj->fi", axes, vectors)


def _swing(rest: Floats, directions: Floats) -> Floats:
    """The shortest turns (frame, xyzw) from a unit vector in the yz plane or along x to unit `directions`."""
    turns = np.column_stack([np.cross(rest, directions), 1 + dot(rest, directions)])
    turns[turns[:, 3] < 1e-12] = (0, 1, 0, 0) if rest[0] else (1, 0, 0, 0)  # straight back: any half turn will do
    return unit(turns)
