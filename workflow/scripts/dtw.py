from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.distances import band_radius, chunk_pairs
from motion_atlas.dtw import dtw_distances
from motion_atlas.files import write_array


def warm_up() -> None:
    dtw_distances(np.zeros((2, 2, 1)), chunk_pairs(2, 0, 1), 1)


def run(
    log: Logger, *, sequences: Path, distances: Path, dtw_band: float, chunk: int, chunks: int, threads: int
) -> None:
    with np.load(sequences) as file:
        frames = file["sequences"]
    pairs, radius = chunk_pairs(len(frames), chunk, chunks), band_radius(frames.shape[1], dtw_band)
    write_array(distances, dtw_distances(frames, pairs, radius, threads))
    log.info("Chunk %d of %d: %d pairs, in a band of %d frames.", chunk + 1, chunks, len(pairs), radius)
