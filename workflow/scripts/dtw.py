from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.files import write_array
from motion_atlas.model.dtw.pairs import band_radius, pair_distances, split_rows
from motion_atlas.model.features import Features


def warm_up() -> None:
    for engine in ("tslearn", "simd"):
        pair_distances(np.zeros((2, 2, 1)), 2, 1, engine=engine)


def run(
    log: Logger,
    *,
    features: Path,
    distances: Path,
    dtw_band: float,
    engine: str,
    chunk: int,
    chunks: int,
    threads: int,
) -> None:
    loaded = Features.load(features)
    frames, clips = loaded.sequences, len(loaded)
    rows, radius = split_rows(range(clips), clips, chunks)[chunk], band_radius(frames.shape[1], dtw_band)
    warped = pair_distances(frames, clips, radius, rows=rows, engine=engine, threads=threads)
    write_array(distances, warped)
    log.info("Chunk %d of %d: %d pairs by %s, in a band of %d frames.", chunk + 1, chunks, len(warped), engine, radius)
