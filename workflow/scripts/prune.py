from logging import Logger
from pathlib import Path

from motion_atlas.files import partial_path


def run(log: Logger, *, leftovers: dict[str, int]) -> None:
    for path in map(Path, leftovers):
        partial_path(path).unlink(missing_ok=True)
        path.unlink(missing_ok=True)
    log.info("Removed %d files that earlier builds left.", len(leftovers))
