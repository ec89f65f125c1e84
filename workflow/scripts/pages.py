from logging import Logger
from pathlib import Path

from motion_atlas.files import write_bytes


def run(log: Logger, *, originals: list[Path], copies: list[Path]) -> None:
    for original, copy in zip(originals, copies, strict=True):
        write_bytes(copy, original.read_bytes())
    log.info("Copied the site's %d files.", len(copies))
