from logging import Logger
from pathlib import Path

from motion_atlas.export.site.entry import opening_site
from motion_atlas.export.site.guests import summarize_guests
from motion_atlas.files import read_json, write_bytes


def run(
    log: Logger,
    *,
    collection: Path,
    collection_summary: Path,
    atlas: Path,
    summary: Path,
    unread: dict[str, int],
    guests: Path | None = None,
    folder: Path | None = None,
) -> None:
    placed = read_json(guests) if guests else []
    with opening_site(atlas, collection, placed, folder) as crowding:
        text = collection_summary.read_text("utf-8") + crowding
        text += summarize_guests(placed, folder, unread) if folder else ""
        write_bytes(summary, text.encode(errors="backslashreplace"))
    log.info("%s", text)
