from logging import Logger
from pathlib import Path

from motion_atlas.clip import Clip
from motion_atlas.errors import blame
from motion_atlas.figure import solid_figure
from motion_atlas.files import read_json, write_bytes
from motion_atlas.preview.avatar import pack_avatar
from motion_atlas.readers import open_source
from motion_atlas.rig import find_rig


def run(log: Logger, *, records: list[Path], archives: list[Path], folder: Path) -> None:
    wearers: dict[str, tuple[Path, Path]] = {}
    for record, archive in zip(map(read_json, records), archives, strict=True):
        wearers.setdefault(record["avatar"], (Path(record["source"]), archive))
    for avatar, (source, archive) in wearers.items():
        with blame(source):
            clip = Clip.load(archive)
            skin = open_source(source).skin() or solid_figure(clip, find_rig(clip.joint_names, clip.parents))
        write_bytes(folder / f"{avatar}.bin", pack_avatar(skin.mesh))
        log.info("Avatar %s, from %s: %d triangles.", avatar, source, len(skin.mesh.triangles))
