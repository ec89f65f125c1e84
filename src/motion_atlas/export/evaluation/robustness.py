"""Whether a distorted copy of a clip still finds its own original."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.clip import Clip, repose
from motion_atlas.clip.metrics import body_size
from motion_atlas.errors import AtlasError
from motion_atlas.model.dtw.pairs import cross_distances
from motion_atlas.model.matrix import duration_penalty
from motion_atlas.model.model import Pipeline
from motion_atlas.model.space import Space, flatten
from motion_atlas.motion import rotations
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.resampling import bracket, lerp

DISTORTIONS = {
    "tempo": "20% faster, and unevenly so",
    "turn": "Turned by 90° about the vertical",
    "shift": "Moved across the floor",
    "mirror": "Mirrored",
    "noise": "1° of noise on every joint in every frame",
    "missing_joints": "A tenth of the joints stuck at rest",
}


def distorted(kind: str, clip: Clip, pipeline: Pipeline, row: int, random: np.random.Generator) -> Clip:
    rig, (level, up, _) = pipeline.rigs[row], pipeline.upright
    translation, rotation, scale = clip.local_translation.copy(), clip.local_rotation_xyzw.copy(), clip.local_scale
    roots = clip.parents < 0
    if kind == "mirror":
        return pipeline.mirrored(row, clip)
    if kind == "tempo":
        even = np.linspace(0, 1, max(round(len(rotation) / 1.2), 2))
        before, after, fraction = bracket(clip.time_seconds, (even + 0.05 * np.sin(2 * np.pi * even)) * clip.duration)
        translation, scale = (lerp(values[before], values[after], fraction) for values in (translation, scale))
        rotation = rotations.slerp(rotation[before], rotation[after], fraction[:, None])
        clip = replace(clip, time_seconds=even * clip.duration / 1.2)
    elif kind == "turn":
        turn = rotations.from_rotation_vector(up * np.pi / 2)
        rotation[:, roots] = rotations.multiply(turn, rotation[:, roots])
        translation[:, roots] = translation[:, roots] @ rotations.to_matrix(turn).T
    elif kind == "shift":
        translation[:, roots] += 5 * body_size(clip) * level
    elif kind == "noise":
        rotation = rotations.jitter(rotation, np.radians(1), random)
    else:
        lost = random.choice(
            [joint for joint in rig.body if joint != rig.hips], round(len(rig.body) / 10), replace=False
        )
        rotation[:, lost] = clip.rest_rotation_xyzw[lost]
    return repose(clip, Transforms(translation, rotation, scale))


def score_robustness(
    clips: Mapping[int, Callable[[], Clip]],
    pipeline: Pipeline,
    space: Space,
    sequences: Floats,
    durations: Floats,
    same_as: Ints,
    *,
    radius: int,
    duration_weight: float,
    seed: int,
) -> dict[str, dict[str, object]]:
    """`clips` loads those to try, by row. The space stays as the undistorted collection made it."""
    random, tried, queries = np.random.default_rng(seed), [], []
    for row, load in clips.items():
        clip = load()
        for kind in DISTORTIONS:
            try:
                copy = distorted(kind, clip, pipeline, row, random)
            except AtlasError:
                continue  # a skeleton whose sides differ has no mirror image
            tried.append((kind, row, copy.duration))
            queries.append(space.project([flatten(pipeline.ingredients(row, copy))])[0, :, : sequences.shape[2]])

    found = {kind: list[bool]() for kind in DISTORTIONS}
    for (kind, row, duration), warped in zip(tried, cross_distances(np.array(queries), sequences, radius), strict=True):
        warped = warped.reshape(-1, len(durations)).min(axis=0)  # any mirror images follow the originals
        best = np.hypot(warped, duration_penalty(duration, durations, duration_weight)).argmin()
        found[kind].append(bool(same_as[best] == same_as[row]))
    return {
        kind: {"description": DISTORTIONS[kind], "found": sum(outcomes), "tried": len(outcomes)}
        for kind, outcomes in found.items()
    }
