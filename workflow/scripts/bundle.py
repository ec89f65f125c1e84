from logging import Logger
from pathlib import Path
from typing import Any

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
    **options: Any,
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
        **options,
    ) as exposure:
        text = f"{summarize(catalog)}{exposure}\n"
        write_bytes(summary, text.encode(errors="backslashreplace"))
    log.info("%s", text)
