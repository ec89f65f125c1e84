from logging import Logger
from pathlib import Path

from motion_atlas.atlas.method import Method
from motion_atlas.clip import Clip
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.moments import moments_of


def run(log: Logger, *, archives: list[Path], method: Path, moments: Path) -> None:
    index = MomentIndex.of(map(moments_of, map(Clip.load, archives), Method.load(method).up_axes))
    index.save(moments)
    log.info("%d moments of %d clips.", index.table.shape[1], len(archives))
