from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.atlas.tree.clustering import cluster
from motion_atlas.files import write_array


def run(log: Logger, *, matrix: Path, merges: Path, linkage: str) -> None:
    table = cluster(np.load(matrix, mmap_mode="r"), linkage)
    write_array(merges, table)
    log.info("%d merges, by %s linkage.", len(table), linkage)
