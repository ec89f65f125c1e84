from functools import partial
from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.distances import first_with_same_motion
from motion_atlas.embedding import embed, to_unit_square
from motion_atlas.files import write_arrays


def warm_up() -> None:
    line = np.arange(8)
    embed(np.abs(line - line[:, None]).astype(np.float32), line, dimensions=2, neighbors=4, min_dist=0.1, seed=0)


def run(
    log: Logger,
    *,
    matrix: Path,
    coordinates: Path,
    seed: int,
    umap_neighbors: int,
    embedding_dimensions: int,
    embedding_min_dist: float,
    map_min_dist: float,
    map_clip_percent: float,
    same_motion_ratio: float,
) -> None:
    distances = np.load(matrix)
    same_as = first_with_same_motion(distances, same_motion_ratio)
    fit = partial(embed, distances, same_as, neighbors=umap_neighbors, seed=seed)
    write_arrays(
        coordinates,
        same_as=same_as,
        embedding=fit(dimensions=embedding_dimensions, min_dist=embedding_min_dist),
        map=to_unit_square(fit(dimensions=2, min_dist=map_min_dist), (map_clip_percent, 100 - map_clip_percent)),
    )
    log.info("Fitted %d distinct motions in %d dimensions and in 2.", len(set(same_as)), embedding_dimensions)
