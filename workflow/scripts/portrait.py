from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.atlas.stored import Stored
from motion_atlas.export.figures.material import Material
from motion_atlas.export.figures.plots import portrait, write_figures


def run(
    log: Logger, *, embedding: Path, pictures: list[Path], captions: Path, rows: list[int], **settings: Any
) -> None:
    write_figures(
        Material.of(Stored(embedding.parents[1]), settings), {captions.stem: portrait(*rows)}, pictures, captions
    )
    log.info("Drew %s.", captions.stem)
