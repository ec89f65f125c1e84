import math
from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.distances import band_radius, chunk_pairs
from motion_atlas.distances.dtw import choose_engine, clip_distances, dtw_distances
from motion_atlas.files import write_array


def warm_up() -> None:
    for engine in ("tslearn", "simd"):
        dtw_distances(np.zeros((2, 2, 1)), chunk_pairs(2, 0, 1), 1, engine=engine)


def run(
    log: Logger,
    *,
    sequences: Path,
    distances: Path,
    dtw_band: float,
    dtw_engine: str,
    chunk: int,
    chunks: int,
    threads: int,
) -> None:
    with np.load(sequences) as file:
        frames, clips = file["sequences"], len(file["durations"])
    pairs, radius = chunk_pairs(clips, chunk, chunks), band_radius(frames.shape[1], dtw_band)
    engine = choose_engine(dtw_engine, math.comb(clips, 2))
    write_array(distances, clip_distances(frames, clips, pairs, radius, engine=engine, threads=threads))
    log.info("Chunk %d of %d: %d pairs by %s, in a band of %d frames.", chunk + 1, chunks, len(pairs), engine, radius)
