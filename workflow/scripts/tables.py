from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.figures.tables import newick, tables, to_csv
from motion_atlas.files import read_json, write_bytes


def run(log: Logger, *, embedding: Path, matrix: Path, sheets: list[Path], tree: Path) -> None:
    catalog = read_json(embedding)
    made = tables(catalog, np.load(matrix))
    for path in sheets:
        write_bytes(path, to_csv(made[path.stem]))
    write_bytes(tree, newick(catalog).encode(errors="replace"))
    log.info("Wrote %d tables and the tree.", len(sheets))
