"""What was learned from a collection. It turns any clip, seen or not, into features, and measures between them."""

import json
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.clip import Clip
from motion_atlas.errors import AtlasError
from motion_atlas.files import reading_arrays, write_arrays
from motion_atlas.model.dtw.pairs import band_radius, closer_images
from motion_atlas.model.encoder import Encoder
from motion_atlas.model.features import Features
from motion_atlas.model.matrix import duration_penalty, duration_scale
from motion_atlas.model.recipe import Recipe
from motion_atlas.model.space import Space
from motion_atlas.settings import Settings

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Model:
    """An atlas's measure of similarity. `Atlas.fit` and the workflow make one.

    Example:
        >>> model = Model.load("results/model.npz")
        >>> first, second = (model.features(read_clip(path)) for path in ("a.glb", "b.glb"))
        >>> model.distances(first, second)[0, 0]
    """

    encoder: Encoder
    space: Space
    dtw_band: float = 0.0
    duration_scale: float = 0.0  # the weight of duration, in units of distance

    @property
    def radius(self) -> int:
        """The frames by which DTW may shift one clip against another."""
        return band_radius(self.encoder.recipe.phase_frames, self.dtw_band)

    @cached_property
    def region_metrics(self) -> Floats:
        return self.space.region_metrics(self.encoder.joint_regions)

    def with_measure(self, warped: Floats, settings: Settings) -> "Model":
        """The finished model, given the DTW distances between the collection's pairs."""
        scale = duration_scale(warped, settings["duration_weight"], settings["duration_relative"])
        return replace(self, dtw_band=settings["dtw_band"], duration_scale=scale)

    def features(self, clip: Clip, up_axis: str | None = None) -> Features:
        """One clip's sequence of (phase, component), and its mirror image's if the model ignores mirroring.

        `up_axis`, such as "z", overrides the clip's own and the collection's.
        """
        if not self.encoder.accepts(clip):
            raise AtlasError("its skeleton is not the one that the model compares joint by joint")
        return Features(self.space.project(self.encoder.frames(clip, up_axis)), np.array([clip.duration]))

    def distances(self, queries: Features, others: Features) -> Floats:
        """(query, other): the distances that the matrix would hold, which have no unit."""
        warped, _ = closer_images(queries.originals, others.sequences, len(others), self.radius)
        return np.hypot(
            warped, [duration_penalty(each, others.durations, self.duration_scale) for each in queries.durations]
        )

    def save(self, path: str | Path) -> None:
        """Write plain arrays and JSON, with no pickle. docs/outputs.md describes the file."""
        facts = {"encoder": asdict(self.encoder), "dtw_band": self.dtw_band, "duration_scale": self.duration_scale}
        write_arrays(Path(path), format_version=FORMAT_VERSION, facts=json.dumps(facts), **vars(self.space))

    @classmethod
    def load(cls, path: str | Path) -> "Model":
        """Open a file that `save` or a build wrote."""
        with reading_arrays(path, "a model", FORMAT_VERSION) as arrays:
            facts = json.loads(arrays["facts"].item())
            encoder = Encoder(**facts["encoder"] | {"recipe": Recipe(**facts["encoder"]["recipe"])})
            space = Space(*(arrays[name] for name in Space.__dataclass_fields__))
            return cls(encoder, space, facts["dtw_band"], facts["duration_scale"])
