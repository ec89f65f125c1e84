"""What the site needs of the guests, in a folder of its own."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from motion_atlas.atlas.collection import ClipFile
from motion_atlas.atlas.collection.reading import for_each_file
from motion_atlas.atlas.contents import Contents
from motion_atlas.atlas.guests import receive
from motion_atlas.export.extraction import avatar_of, extract
from motion_atlas.files import write_array, write_bytes, write_json
from motion_atlas.settings import Settings


def write_guests(
    folder: Path, atlas: Contents, entries: Sequence[ClipFile], place: Path, settings: Settings
) -> list[dict[str, Any]]:
    """Returns the entries of guests.json.

    For guest number N the folder gets N.bin, its preview; N.npz, its `Features`; and N.npy, its moments.
    records.json lists the guests' records, whose avatars are in avatars/.
    """
    extractions = for_each_file(entries, partial(extract, place=place, settings=settings))
    guests = [receive(atlas, each.clip, each.record) for each in extractions]
    for number, (extraction, guest) in enumerate(zip(extractions, guests, strict=True)):
        write_bytes(folder / f"{number}.bin", extraction.preview)
        guest.features.save(folder / f"{number}.npz")
        write_array(folder / f"{number}.npy", guest.moments)
    for avatar, wearer in {each.record["avatar"]: each for each in reversed(extractions)}.items():
        write_bytes(folder / "avatars" / f"{avatar}.bin", avatar_of(wearer.record, wearer.clip))
    write_json(folder / "records.json", [each.record for each in extractions])
    return [guest.facts for guest in guests]
