from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.atlas.stored import Stored
from motion_atlas.export.figures.itol import itol_annotations
from motion_atlas.export.figures.material import Material
from motion_atlas.export.figures.tables import display_name, leaf_name, newick, tables
from motion_atlas.export.spreadsheets import write_csv
from motion_atlas.files import write_bytes


def run(
    log: Logger,
    *,
    embedding: Path,
    distances: Path,
    sheets: list[Path],
    tree: Path,
    annotations: list[Path],
    **settings: Any,
) -> None:
    atlas = Stored(embedding.parents[1])
    catalog = atlas.catalog
    names, made = list(map(display_name, catalog["movements"])), tables(catalog)
    write_csv(distances, ["clip", *names], zip(names), atlas.matrix)
    for path in sheets:
        write_csv(path, made[path.stem].columns, made[path.stem].astype(object).fillna("").itertuples(index=False))
    write_bytes(tree, newick(catalog).encode(errors="replace"))
    texts = itol_annotations(Material.of(atlas, settings), list(map(leaf_name, catalog["movements"])))
    for path in annotations:
        write_bytes(path, texts[path.stem].encode(errors="replace"))
    log.info("Wrote %d tables, the tree and its annotations.", 1 + len(sheets))
