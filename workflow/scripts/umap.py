import json
from logging import Logger
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.atlas.maps.faithful import map_fidelity
from motion_atlas.atlas.maps.fits import embed, lay_out
from motion_atlas.files import write_arrays
from motion_atlas.model.matrix import first_with_same_motion


def warm_up() -> None:
    line = np.arange(6)
    lay_out(
        np.abs(line - line[:, None]).astype(np.float32),
        line,
        umap_neighbors=4,
        map_min_dist=0.1,
        map_clip_percent=0,
        seed=0,
    )


def run(
    log: Logger,
    *,
    matrix: Path,
    coordinates: Path,
    layout: dict[str, Any],
    embedding_dimensions: int,
    embedding_min_dist: float,
    same_motion_ratio: float,
) -> None:
    distances = np.load(matrix)
    same_as = first_with_same_motion(distances, same_motion_ratio)
    neighbors, seed = layout["umap_neighbors"], layout["seed"]
    embedding = embed(
        distances, same_as, dimensions=embedding_dimensions, neighbors=neighbors, min_dist=embedding_min_dist, seed=seed
    )
    maps = lay_out(distances, same_as, **layout)
    fidelity = {name: map_fidelity(distances, points) for name, points in maps.items()}
    write_arrays(coordinates, same_as=same_as, embedding=embedding, fidelity=json.dumps(fidelity), **maps)
    log.info(
        "Fitted %d distinct motions in %d dimensions and in 2: %s.", len(set(same_as)), embedding_dimensions, fidelity
    )
