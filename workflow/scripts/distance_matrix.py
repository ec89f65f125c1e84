from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.files import write_array, write_json
from motion_atlas.model.matrix import distance_matrix, duration_scale


def run(
    log: Logger,
    *,
    chunks: list[Path],
    sequences: Path,
    matrix: Path,
    weight: Path,
    duration_weight: float,
    duration_relative: bool,
) -> None:
    warped = np.concatenate([np.load(chunk) for chunk in chunks])
    scale = duration_scale(warped, duration_weight, duration_relative)
    with np.load(sequences) as file:
        write_array(matrix, distance_matrix(warped, file["durations"], scale))
    write_json(weight, scale)
    log.info("Gathered %d pairs from %d chunks, with a weight of %g on duration.", len(warped), len(chunks), scale)
