from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.atlas.collection import ClipFile
from motion_atlas.atlas.stored import Stored
from motion_atlas.export.guests import write_guests
from motion_atlas.files import write_json


def run(
    log: Logger,
    *,
    embedding: Path,
    guests: Path,
    folder: Path,
    place: str,
    takes: list[dict[str, Any]],
    **settings: Any,
) -> None:
    entries = [ClipFile.from_json(take["clip"]) for take in takes]
    placed = write_guests(folder, Stored(embedding.parents[1]), entries, Path(place), settings)
    write_json(guests, placed, indent=1)
    log.info("Placed %d of %d guests.", len(placed), len(entries))
