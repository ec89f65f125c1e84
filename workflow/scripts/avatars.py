from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.clip import Clip
from motion_atlas.export.extraction import skin_of
from motion_atlas.export.preview.avatar import pack_avatar
from motion_atlas.export.preview.figure import solid_figure
from motion_atlas.files import read_json, write_bytes


def run(log: Logger, *, records: list[Path], archives: list[Path], folder: Path) -> None:
    wearers: dict[str, tuple[dict[str, Any], Path]] = {}
    for record, archive in zip(map(read_json, records), archives, strict=True):
        wearers.setdefault(record["avatar"], (record, archive))
    for avatar, (record, archive) in wearers.items():
        skin = skin_of(record) or solid_figure(Clip.load(archive))
        write_bytes(folder / f"{avatar}.bin", pack_avatar(skin))
        log.info("Avatar %s, from %s: %d triangles.", avatar, record["source"], len(skin.mesh.triangles))
