from logging import Logger
from pathlib import Path

from motion_atlas.catalog import summarize
from motion_atlas.files import read_json, write_bytes, write_json
from motion_atlas.site import add_asset, page_data, replacing_folder


def run(
    log: Logger,
    *,
    embedding: Path,
    records: list[Path],
    previews: list[Path],
    avatars: Path,
    atlas: Path,
    summary: Path,
) -> None:
    catalog = read_json(embedding)
    with replacing_folder(atlas.parent) as folder:
        avatar_files = {path.stem: add_asset(folder, "avatars", path) for path in avatars.glob("*.bin")}
        assets = [
            {
                "motion": add_asset(folder, "motion", preview),
                "avatar": avatar_files[read_json(record)["avatar"]],
            }
            for preview, record in zip(previews, records, strict=True)
        ]
        write_json(folder / atlas.name, page_data(catalog, assets))
    text = summarize(catalog)
    write_bytes(summary, text.encode())
    log.info("%s", text)
