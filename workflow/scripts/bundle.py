from functools import cache
from logging import Logger
from pathlib import Path

from motion_atlas.catalog import summarize
from motion_atlas.errors import blame
from motion_atlas.files import read_json, write_bytes, write_json
from motion_atlas.preview.pack import pack
from motion_atlas.readers import open_source
from motion_atlas.site.data import page_data
from motion_atlas.site.folder import add_asset, replacing_folder


def run(
    log: Logger,
    *,
    embedding: Path,
    records: list[Path],
    previews: list[Path],
    avatars: Path,
    comparisons: Path,
    atlas: Path,
    summary: Path,
    publish_originals: bool,
) -> None:
    catalog = read_json(embedding)
    with replacing_folder(atlas.parent) as site:

        @cache
        def publish(kind: str, path: Path) -> str:
            return add_asset(site, kind, path.read_bytes(), ".bin")

        @cache
        def publish_source(source: str, folder: str) -> list[tuple[str, int]]:
            """The published file and the animation's index in it, for each of the source's animations."""
            with blame(source, is_clip=True):
                content, indices = open_source(Path(source), Path(folder)).for_browser() or (b"", [])
            name = add_asset(site, "clips", content, ".glb" if content.startswith(b"glTF") else ".gltf")
            return [(name, index) for index in indices]

        extras = []
        for row, (record, preview) in enumerate(zip(map(read_json, records), previews, strict=True)):
            original = publish_originals and record["has_mesh"] and publish_source(record["source"], record["folder"])
            extras.append(
                {
                    "motion": publish("motion", preview),
                    "avatar": publish("avatars", avatars / f"{record['avatar']}.bin"),
                    "comparisons": publish("comparisons", comparisons / f"{row}.bin"),
                    "original": original[record["animation_index"]] if original else None,
                }
            )
        write_json(site / atlas.name, {"index": add_asset(site, "index", pack(page_data(catalog, extras), {}), ".bin")})
    text = summarize(catalog)
    write_bytes(summary, text.encode(errors="backslashreplace"))
    log.info("%s", text)
