from logging import Logger
from pathlib import Path

from motion_atlas.files import write_bytes


def run(log: Logger, *, mark: Path, digest: str, batched: bool) -> None:
    write_bytes(mark, digest.encode())
    log.info("The code's digest is %s. Clips are extracted %s.", digest, "in batches" if batched else "one by one")
