from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.export.figures.tables import display_name, newick, tables
from motion_atlas.export.spreadsheets import write_csv
from motion_atlas.files import read_json, write_bytes


def run(log: Logger, *, embedding: Path, matrix: Path, distances: Path, sheets: list[Path], tree: Path) -> None:
    catalog = read_json(embedding)
    names, made = list(map(display_name, catalog["movements"])), tables(catalog)
    write_csv(distances, ["clip", *names], zip(names), np.load(matrix, mmap_mode="r"))
    for path in sheets:
        write_csv(path, made[path.stem].columns, made[path.stem].astype(object).fillna("").itertuples(index=False))
    write_bytes(tree, newick(catalog).encode(errors="replace"))
    log.info("Wrote %d tables and the tree.", 1 + len(sheets))
