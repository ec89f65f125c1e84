from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.clip import Clip
from motion_atlas.export.extraction import avatar_of
from motion_atlas.files import read_json, write_bytes


def run(log: Logger, *, records: list[Path], archives: list[Path], folder: Path) -> None:
    wearers: dict[str, tuple[dict[str, Any], Path]] = {}
    for record, archive in zip(map(read_json, records), archives, strict=True):
        wearers.setdefault(record["avatar"], (record, archive))
    for avatar, (record, archive) in wearers.items():
        write_bytes(folder / f"{avatar}.bin", avatar_of(record, Clip.load(archive)))
        log.info("Avatar %s, from %s.", avatar, record["source"])
