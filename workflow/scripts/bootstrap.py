import os
from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.arrays import Floats, rounded
from motion_atlas.atlas.tree.support import Refit, clade_support
from motion_atlas.files import read_json, write_json
from motion_atlas.model.dtw.pairs import band_radius, pair_distances
from motion_atlas.model.matrix import distance_matrix


def run(
    log: Logger,
    *,
    sequences: Path,
    space: Path,
    weight: Path,
    merges: Path,
    support: Path,
    replicates: int,
    bootstrap_seed: int,
    dtw_band: float,
    linkage: str,
    threads: int,
) -> None:
    table = np.load(merges)
    values = [None] * len(table)
    if replicates and len(table):
        with np.load(sequences) as reduced, np.load(space) as fitted:
            durations, (_, frames, components) = reduced["durations"], reduced["sequences"].shape
            refit = Refit(fitted["scores"], fitted["directions"], fitted["channel_joints"], components)
            regions = fitted["joint_regions"]
        radius, scale = band_radius(frames, dtw_band), read_json(weight)

        def to_matrix(resampled: Floats) -> Floats:
            return distance_matrix(pair_distances(resampled, len(durations), radius), durations, scale)

        threads = min(threads, os.cpu_count() or 1)
        values = rounded(
            clade_support(
                table,
                refit,
                regions,
                to_matrix,
                method=linkage,
                replicates=replicates,
                seed=bootstrap_seed,
                threads=threads,
            ),
            3,
        )
    write_json(support, {"replicates": replicates, "values": values})
    log.info("%d replicates over %d merges.", replicates, len(table))
