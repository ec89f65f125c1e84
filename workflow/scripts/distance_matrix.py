from logging import Logger
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.atlas.method import Method
from motion_atlas.files import write_array
from motion_atlas.model.features import Features
from motion_atlas.model.matrix import distance_matrix
from motion_atlas.model.model import Model


def run(
    log: Logger,
    *,
    chunks: list[Path],
    features: Path,
    method: Path,
    unfinished: Path,
    matrix: Path,
    model: Path,
    **settings: Any,
) -> None:
    warped = np.concatenate([np.load(chunk) for chunk in chunks])
    finished = Model.load(unfinished).with_measure(warped, Method.load(method).settled(settings))
    write_array(matrix, distance_matrix(warped, Features.load(features).durations, finished.duration_scale))
    finished.save(model)
    log.info("Gathered %d pairs from %d chunks; duration weighs %g.", len(warped), len(chunks), finished.duration_scale)
