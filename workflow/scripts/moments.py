from logging import Logger
from pathlib import Path

from motion_atlas.atlas.method import choose_up_axes
from motion_atlas.clip import Clip
from motion_atlas.files import read_json
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.moments import moments_of


def run(log: Logger, *, archives: list[Path], records: list[Path], moments: Path, up_axis: str) -> None:
    up_axes = choose_up_axes(list(map(read_json, records)), up_axis)
    index = MomentIndex.of(map(moments_of, map(Clip.load, archives), up_axes))
    index.save(moments)
    log.info("%d moments of %d clips.", index.table.shape[1], len(archives))
