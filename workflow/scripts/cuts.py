from logging import Logger
from pathlib import Path

from motion_atlas.export.cuts import write_cuts


def run(log: Logger, *, table: Path, takes: dict[str, list[float]]) -> None:
    write_cuts(table, takes)
    log.info("Wrote the cuts of %d takes.", len(takes))
