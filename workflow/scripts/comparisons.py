from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.export.site.comparisons import pack_comparisons, partners
from motion_atlas.files import write_bytes
from motion_atlas.model.dtw.pairs import band_radius


def run(log: Logger, *, sequences: Path, matrix: Path, folder: Path, dtw_band: float, neighbor_count: int) -> None:
    distances = np.load(matrix)
    with np.load(sequences) as file:
        frames, region_metrics = file["sequences"], file["region_metrics"]
    radius, aligned = band_radius(frames.shape[1], dtw_band), partners(distances, neighbor_count)
    for clip, others in enumerate(aligned):
        write_bytes(
            folder / f"{clip}.bin", pack_comparisons(clip, others, frames, region_metrics, distances[clip], radius)
        )
    log.info("Aligned %d pairs.", sum(map(len, aligned)))
