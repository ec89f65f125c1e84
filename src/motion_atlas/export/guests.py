"""What the site needs of the guests, in a folder of its own."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from motion_atlas.atlas.collection import ClipFile, name_in
from motion_atlas.atlas.collection.reading import for_each_file
from motion_atlas.atlas.contents import Contents
from motion_atlas.atlas.guests import Guest, receive
from motion_atlas.errors import BadClips
from motion_atlas.export.extraction import Extraction, avatar_of, extract
from motion_atlas.export.site.features import publish_guest_features
from motion_atlas.export.site.folder import Assets
from motion_atlas.files import write_bytes, write_json
from motion_atlas.settings import Settings


def write_guests(
    folder: Path, atlas: Contents, entries: Sequence[ClipFile], place: Path, settings: Settings
) -> list[dict[str, Any]]:
    """Returns the entries of guests.json. One student's bad file does not keep the others out.

    For guest number N the folder gets N.bin, its preview. features/ has the files that the pages search and align
    the guests by, of which features.json names the first.
    records.json lists the guests' records, whose avatars are in avatars/. refused.json says, by file, why the
    other takes could not be used.
    """
    refused: dict[str, str] = {}

    @contextmanager
    def noting_refusal(entry: ClipFile) -> Iterator[None]:
        try:
            yield
        except BadClips as error:
            refused[name_in(place, entry.path)] = "; ".join(error.causes.values())

    def read(own: list[ClipFile]) -> Sequence[Extraction | None]:
        with noting_refusal(own[0]):
            return list(extract(own, place, settings))
        return [None] * len(own)

    received: list[tuple[Extraction, Guest]] = []
    for entry, extraction in zip(entries, for_each_file(entries, read), strict=True):
        if extraction:
            with noting_refusal(entry):
                guest = receive(atlas, extraction.clip, extraction.record)
                if not (avatar := folder / "avatars" / f"{extraction.record['avatar']}.bin").exists():
                    write_bytes(avatar, avatar_of(extraction.record, extraction.clip))
                received.append((extraction, guest))
    for number, (extraction, _) in enumerate(received):
        write_bytes(folder / f"{number}.bin", extraction.preview)
    publish = partial(Assets(folder).add, "features")
    write_json(folder / "features.json", publish_guest_features(publish, atlas, [guest for _, guest in received]))
    write_json(folder / "records.json", [extraction.record for extraction, _ in received])
    write_json(folder / "refused.json", dict(sorted(refused.items())))
    return [guest.facts for _, guest in received]
