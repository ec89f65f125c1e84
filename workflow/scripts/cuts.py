from logging import Logger
from pathlib import Path

from motion_atlas.export.cuts import write_cuts


def run(log: Logger, *, table: Path, takes: dict[str, list[float]]) -> None:
    write_cuts(table, {take: (ends[-1], ends[:-1]) for take, ends in takes.items()})
    log.info("Wrote the cuts of %d takes.", len(takes))
