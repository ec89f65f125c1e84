from logging import Logger
from pathlib import Path

from motion_atlas.catalog import summarize
from motion_atlas.files import read_json, write_bytes, write_json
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
    with replacing_folder(atlas.parent) as folder:
        avatar_files = {path.stem: add_asset(folder, "avatars", path) for path in avatars.glob("*.bin")}
        extras = []
        for row, (record, preview) in enumerate(zip(map(read_json, records), previews, strict=True)):
            has_original = publish_originals and record["original_animation"] is not None
            extras.append(
                {
                    "motion": add_asset(folder, "motion", preview),
                    "avatar": avatar_files[record["avatar"]],
                    "comparisons": add_asset(folder, "comparisons", comparisons / f"{row}.bin"),
                    "original": add_asset(folder, "clips", Path(record["source"])) if has_original else None,
                    "originalAnimation": record["original_animation"],
                }
            )
        write_json(folder / atlas.name, page_data(catalog, extras))
    text = summarize(catalog)
    write_bytes(summary, text.encode())
    log.info("%s", text)
