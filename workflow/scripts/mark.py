from logging import Logger
from pathlib import Path


def run(log: Logger, *, mark: Path) -> None:
    mark.touch()
    log.info("Snakemake's records of this atlas begin here.")
