from logging import Logger
from pathlib import Path


def run(log: Logger, *, leftovers: dict[str, int]) -> None:
    for path in map(Path, leftovers):
        path.unlink(missing_ok=True)
    log.info("Removed %d files that earlier builds left.", len(leftovers))
