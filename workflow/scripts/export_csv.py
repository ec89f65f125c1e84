from logging import Logger
from pathlib import Path

from motion_atlas.clip import Clip
from motion_atlas.export.long_form import write_long_form


def run(log: Logger, *, archive: str, table: Path) -> None:
    write_long_form(Clip.load(archive), table)
    log.info("Wrote %s.", table)
