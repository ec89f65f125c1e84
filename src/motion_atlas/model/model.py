"""The one feature pipeline, over a whole collection."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.clip import Clip
from motion_atlas.clip.mirror import mirrored
from motion_atlas.clip.upright import TO_Y_UP, up_axis
from motion_atlas.errors import AtlasError, blame
from motion_atlas.model.channels import Ingredients, ingredients, joint_weights
from motion_atlas.model.frames import FrameStore
from motion_atlas.model.recipe import Recipe
from motion_atlas.model.space import Space, fit_space, flatten
from motion_atlas.skeleton import Rig, RigSettings
from motion_atlas.skeleton.matching import match_joints, match_landmarks


class Pipeline:
    """Set up from the clips' records, so that clips can then pass through one at a time."""

    def __init__(self, records: Sequence[dict[str, Any]], recipe: Recipe, rig: RigSettings, up: str) -> None:
        self.recipe = recipe
        self.sources = [record["source"] for record in records]
        rigs = {each["source"]: Rig.from_json(each["rig"]) for each in records}
        for key, name in rig.items():
            if name and not any(key in each.settings_used for each in rigs.values()):
                raise AtlasError(f"config: `rig`: no clip has the joint {name!r} that `{key}` names")
        joints = match_landmarks(rigs) if recipe.compare == "landmarks" else match_joints(rigs)
        self.rigs, self._joints = [rigs[file] for file in self.sources], [joints[file] for file in self.sources]
        self.joint_names = [records[0]["joints"][joint] for joint in self._joints[0]]
        self.joint_regions = [self.rigs[0].regions[joint] for joint in self._joints[0]]
        self.up_axis = up_axis(np.array([record["posture_direction"] for record in records])) if up == "auto" else up
        self.upright = np.array(TO_Y_UP[self.up_axis], float)

    def ingredients(self, row: int, clip: Clip) -> Ingredients:
        return ingredients(clip, self._joints[row], self.upright, self.recipe)

    def mirrored(self, row: int, clip: Clip) -> Clip:
        with blame(self.sources[row], is_clip=True):
            return mirrored(clip, self.upright[1])

    def fit(self, clips: Iterable[Clip], scratch: Path | None = None) -> tuple[Space, Floats, Floats]:
        """The space, every clip in it, and the durations. Under `mirror_invariant`, all mirror images follow.

        `scratch` is the folder that holds the frames meanwhile.
        """
        count, copies = len(self.sources), 2 if self.recipe.mirror_invariant else 1
        durations = np.empty(count)
        with TemporaryFile(dir=scratch) as file:
            for row, clip in enumerate(clips):
                sample = self.ingredients(row, clip)
                if row == 0:
                    frames = FrameStore(file, copies * count, flatten(sample).shape)
                frames[row], durations[row] = flatten(sample), clip.duration
                if self.recipe.mirror_invariant:
                    frames[count + row] = flatten(self.ingredients(row, self.mirrored(row, clip)))
            space = fit_space(frames, sample, joint_weights(self.rigs[0], self._joints[0], self.recipe), self.recipe)
            return space, space.project(frames), durations
