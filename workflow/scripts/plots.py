from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.atlas.stored import Stored
from motion_atlas.export.figures.material import Material
from motion_atlas.export.figures.plots import FIGURES, write_figures


def run(log: Logger, *, embedding: Path, pictures: list[Path], captions: Path, **settings: Any) -> None:
    write_figures(Material.of(Stored(embedding.parents[1]), settings), FIGURES, pictures, captions)
    log.info("Drew %d figures.", len(FIGURES))
