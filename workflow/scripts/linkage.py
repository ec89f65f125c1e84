from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.files import read_json, write_array, write_json
from motion_atlas.rig import REGIONS
from motion_atlas.tree.clustering import ORDERED_UP_TO, cluster, describe_tree


def run(log: Logger, *, matrix: Path, records: list[Path], merges: Path, tree: Path, linkage: str) -> None:
    distances, facts = np.load(matrix), [read_json(record) for record in records]
    energy = np.array([[each["metrics"]["body_energy"][region] for region in REGIONS] for each in facts])
    table = cluster(distances, linkage)
    nodes = describe_tree(table, distances, [each["id"] for each in facts], energy)
    meaning = {
        "method": f"{linkage}-linkage clustering of the DTW distance matrix",
        "optimal_leaf_order": len(distances) <= ORDERED_UP_TO,
        "interpretation": "An internal node is a group of similar motions. It is not a historical ancestor.",
    }
    write_array(merges, table)
    write_json(tree, meaning | nodes)
    log.info("%d nodes; the root merges at %g.", len(nodes["nodes"]), nodes["max_height"])
