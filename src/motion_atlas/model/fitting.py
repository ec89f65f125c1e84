"""Learning a model from clips that pass by one at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.clip import Clip
from motion_atlas.errors import blame
from motion_atlas.model.encoder import Encoder
from motion_atlas.model.features import Features
from motion_atlas.model.frames import FrameStore
from motion_atlas.model.model import Model
from motion_atlas.model.space import fit_space


class Fit(NamedTuple):
    model: Model  # it has no measure yet, since that depends on the distances
    features: Features
    wide_directions: Floats  # more than the model keeps, for the bootstrap
    wide_scores: Floats  # (clip, phase, direction) along those


def fit_model(
    encoder: Encoder, clips: Iterable[Clip], names: Sequence[str], up_axes: Sequence[str], scratch: Path | None = None
) -> Fit:
    """`names` are for messages. `scratch` is the folder that holds the frames meanwhile."""
    recipe, count = encoder.recipe, len(names)
    durations = np.empty(count)
    with TemporaryFile(dir=scratch) as file:
        for row, clip in enumerate(clips):
            with blame(names[row], is_clip=True):
                sides = encoder.frames(clip, up_axes[row])
            if row == 0:
                sample, frames = (
                    encoder.channels(clip, up_axes[0]),
                    FrameStore(file, len(sides) * count, sides[0].shape),
                )
            for side, values in enumerate(sides):
                frames[side * count + row] = values
            durations[row] = clip.duration
        wide = fit_space(frames, sample, np.array(encoder.joint_weights), recipe)
        scores = wide.project(frames)
    model = Model(encoder, replace(wide, directions=wide.directions[: recipe.pca_components]))
    return Fit(
        model, Features(np.ascontiguousarray(scores[..., : recipe.pca_components]), durations), wide.directions, scores
    )
