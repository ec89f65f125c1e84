from logging import Logger
from pathlib import Path

from motion_atlas.atlas.catalog import summarize
from motion_atlas.atlas.stored import Stored
from motion_atlas.export.site.bundle import writing_site
from motion_atlas.files import read_json, write_bytes


def run(
    log: Logger,
    *,
    embedding: Path,
    records: list[Path],
    previews: list[Path],
    avatars: Path,
    collection: Path,
    summary: Path,
    publish_originals: bool,
    publish_columns: list[str] | None,
) -> None:
    atlas = Stored(embedding.parents[1])
    catalog = atlas.catalog
    with writing_site(
        collection,
        catalog,
        list(map(read_json, records)),
        previews,
        avatars,
        atlas,
        publish_originals=publish_originals,
        publish_columns=publish_columns,
    ) as exposure:
        text = f"{summarize(catalog)}{exposure}\n"
        write_bytes(summary, text.encode(errors="backslashreplace"))
    log.info("%s", text)
