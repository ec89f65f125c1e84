from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.distances import distance_matrix
from motion_atlas.files import write_array


def run(log: Logger, *, chunks: list[Path], sequences: Path, matrix: Path, duration_weight: float) -> None:
    warped = np.concatenate([np.load(chunk) for chunk in chunks])
    with np.load(sequences) as file:
        write_array(matrix, distance_matrix(warped, file["durations"], duration_weight))
    log.info("Gathered %d pairs from %d chunks.", len(warped), len(chunks))
