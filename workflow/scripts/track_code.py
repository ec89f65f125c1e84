from logging import Logger
from pathlib import Path

from motion_atlas.files import write_bytes


def run(log: Logger, *, mark: Path, digest: str) -> None:
    write_bytes(mark, digest.encode())
    log.info("The code's digest is %s.", digest)
