from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.clip import Clip
from motion_atlas.files import read_json, write_arrays
from motion_atlas.model.model import Pipeline
from motion_atlas.model.recipe import Recipe
from motion_atlas.skeleton import RigSettings


def run(
    log: Logger,
    *,
    archives: list[Path],
    records: list[Path],
    sequences: Path,
    space: Path,
    recipe: dict[str, Any],
    rig: RigSettings,
    up_axis: str,
) -> None:
    pipeline = Pipeline([read_json(record) for record in records], Recipe(**recipe), rig, up_axis)
    fitted, scores, durations = pipeline.fit(map(Clip.load, archives), scratch=space.parent)
    reduced = scores[..., : pipeline.recipe.pca_components]
    write_arrays(space, scores=scores, joint_regions=pipeline.joint_regions, **vars(fitted))
    write_arrays(
        sequences,
        sequences=reduced,
        durations=durations,
        region_metrics=fitted.region_metrics(pipeline.joint_regions, reduced.shape[2]),
        joints=pipeline.joint_names,
        raw_dimensions=len(fitted.mean),
        up_axis=pipeline.up_axis,
    )
    log.info(
        "%d sequences of %d frames, from %d channels to %d.", *reduced.shape[:2], len(fitted.mean), reduced.shape[2]
    )
