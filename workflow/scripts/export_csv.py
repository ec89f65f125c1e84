from logging import Logger
from pathlib import Path

from motion_atlas.clip import Clip
from motion_atlas.export import long_form
from motion_atlas.files import replacing


def run(log: Logger, *, archive: Path, table: Path) -> None:
    rows = long_form(Clip.load(archive))
    with replacing(table) as file:
        rows.to_csv(file, index=False)
    log.info("Wrote %d rows.", len(rows))
