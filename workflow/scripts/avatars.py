from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.clip import Clip
from motion_atlas.errors import blame
from motion_atlas.export.preview.avatar import pack_avatar
from motion_atlas.export.preview.figure import solid_figure
from motion_atlas.files import read_json, write_bytes
from motion_atlas.readers import open_source


def run(log: Logger, *, records: list[Path], archives: list[Path], folder: Path) -> None:
    wearers: dict[str, tuple[dict[str, Any], Path]] = {}
    for record, archive in zip(map(read_json, records), archives, strict=True):
        wearers.setdefault(record["avatar"], (record, archive))
    for avatar, (record, archive) in wearers.items():
        with blame(record["source"], is_clip=True):
            skin = open_source(Path(record["source"]), Path(record["folder"])).skin()
        if not skin:
            skin = solid_figure(Clip.load(archive))
        write_bytes(folder / f"{avatar}.bin", pack_avatar(skin))
        log.info("Avatar %s, from %s: %d triangles.", avatar, record["source"], len(skin.mesh.triangles))
