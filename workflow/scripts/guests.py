import json
from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.atlas.collection import ClipFile
from motion_atlas.atlas.stored import Stored
from motion_atlas.export.guest_book import GuestBook
from motion_atlas.export.guests import write_guests
from motion_atlas.files import write_json
from motion_atlas.ownership import asset_name


def run(
    log: Logger,
    *,
    embedding: Path,
    guests: Path,
    folder: Path,
    place: str,
    takes: list[dict[str, Any]],
    book: str,
    code: str,
    **settings: Any,
) -> None:
    # The description is written anew with every other result that a guest is measured against.
    shared = [embedding.stat().st_mtime_ns, code, place, settings]
    keyed = {asset_name(json.dumps([shared, take]).encode()): ClipFile.from_json(take["clip"]) for take in takes}
    placed = write_guests(folder, Stored(embedding.parents[1]), keyed, Path(place), settings, GuestBook(Path(book)))
    write_json(guests, placed, indent=1)
    log.info("Placed %d of %d guests.", len(placed), len(takes))
