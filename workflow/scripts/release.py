import shutil
from logging import Logger
from pathlib import Path

from motion_atlas.files import replacing


def run(log: Logger, *, checked: list[Path], **results: Path) -> None:
    for source, result in zip(checked, results.values(), strict=True):
        with source.open("rb") as original, replacing(result) as copy:
            shutil.copyfileobj(original, copy)
    log.info("Put %s in place.", ", ".join(map(str, results.values())))
