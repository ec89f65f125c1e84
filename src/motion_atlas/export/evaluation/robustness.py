"""Whether a distorted copy of a clip still finds its own original."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from motion_atlas.arrays import Ints
from motion_atlas.atlas.stored import Stored
from motion_atlas.clip import Clip, repose
from motion_atlas.clip.metrics import body_size
from motion_atlas.clip.mirror import mirrored
from motion_atlas.clip.upright import TO_Y_UP
from motion_atlas.errors import AtlasError
from motion_atlas.model.features import Features
from motion_atlas.motion import rotations, variations
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.resampling import bracket

DISTORTIONS = {
    "tempo": "20% faster, and unevenly so",
    "turn": "Turned by 90° about the vertical",
    "shift": "Moved across the floor",
    "mirror": "Mirrored",
    "noise": "1° of noise on every joint in every frame",
    "missing_joints": "A tenth of the joints stuck at rest",
}


_MOST_DISTORTED = 300  # clips, evenly spaced through the collection


def distorted(kind: str, clip: Clip, up_axis: str, random: np.random.Generator) -> Clip:
    rig, (level, up, _) = clip.rig, np.array(TO_Y_UP[up_axis], float)
    translation, rotation, scale = clip.local_translation.copy(), clip.local_rotation_xyzw.copy(), clip.local_scale
    if kind == "mirror":
        return mirrored(clip, up)
    if kind == "tempo":
        even = np.linspace(0, 1, max(round(len(rotation) / 1.2), 2))
        at = bracket(clip.time_seconds, (even + 0.05 * np.sin(2 * np.pi * even)) * clip.duration)
        translation, scale = variations.retimed(translation, at), variations.retimed(scale, at)
        rotation = variations.retimed_rotations(rotation, at)
        clip = replace(clip, time_seconds=even * clip.duration / 1.2)
    elif kind == "turn":
        turn = rotations.from_rotation_vector(up * np.pi / 2)
        rotation = variations.turned_rotations(rotation, clip.parents, turn)
        translation = variations.turned_translations(translation, clip.parents, turn)
    elif kind == "shift":
        translation[:, clip.parents < 0] += 5 * body_size(clip) * level
    elif kind == "noise":
        rotation = variations.shaken(rotation, np.radians(1), random)
    else:
        lost = random.choice(
            [joint for joint in rig.body if joint != rig.hips], round(len(rig.body) / 10), replace=False
        )
        rotation[:, lost] = clip.rest_rotation_xyzw[lost]
    return repose(clip, Transforms(translation, rotation, scale))


def score_robustness(atlas: Stored, same_as: Ints) -> dict[str, dict[str, object]]:
    """The copies are asked about as any new take is, so the model stays as the undistorted collection made it."""
    (model, collection), random = atlas.own, np.random.default_rng(atlas.settings["seed"])
    tried, sequences, durations = [], [], []
    for row in range(0, len(collection), -(-len(collection) // _MOST_DISTORTED)):
        clip, up_axis = atlas.clip(row), atlas.catalog["movements"][row]["up_axis"]
        for kind in DISTORTIONS:
            with suppress(AtlasError):  # a skeleton whose sides differ has no mirror image
                copy = model.features(distorted(kind, clip, up_axis, random), up_axis)
                tried.append((kind, row))
                sequences.append(copy.sequences[0])
                durations.append(copy.durations[0])

    nearest = model.distances(Features(np.array(sequences), np.array(durations)), collection).argmin(axis=1)
    found = {kind: list[bool]() for kind in DISTORTIONS}
    for (kind, row), best in zip(tried, nearest, strict=True):
        found[kind].append(bool(same_as[best] == same_as[row]))
    return {
        kind: {"description": DISTORTIONS[kind], "found": sum(outcomes), "tried": len(outcomes)}
        for kind, outcomes in found.items()
    }
