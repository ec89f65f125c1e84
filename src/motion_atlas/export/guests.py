"""What the site needs of the guests, in a folder of its own."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from motion_atlas.atlas.collection import ClipFile, name_in
from motion_atlas.atlas.collection.reading import for_each_file
from motion_atlas.atlas.contents import Contents
from motion_atlas.atlas.guests import receive
from motion_atlas.errors import BadClips
from motion_atlas.export.extraction import Extraction, avatar_of, extract
from motion_atlas.export.guest_book import GuestBook, Visit
from motion_atlas.export.site.features import publish_guest_features
from motion_atlas.export.site.folder import Assets
from motion_atlas.files import write_bytes, write_json
from motion_atlas.settings import Settings


def write_guests(
    folder: Path, atlas: Contents, takes: Mapping[str, ClipFile], place: Path, settings: Settings, book: GuestBook
) -> list[dict[str, Any]]:
    """Returns the entries of guests.json. One student's bad file does not keep the others out.

    `takes` are by their keys in `book`, and only those that it lacks are read.

    For guest number N the folder gets N.bin, its preview. features/ has the files that the pages search and align
    the guests by, of which features.json names the first. records.json lists the guests' records, whose avatars are
    in avatars/. refused.json says, by file, why the other takes could not be used.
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

    known = {key: book.recall(key) for key in takes}
    new = [key for key in takes if not known[key]]
    fresh = dict(zip(new, for_each_file([takes[key] for key in new], read), strict=True))
    visits, avatars = list[Visit](), set[str]()
    for key, entry in takes.items():
        visit, extraction = known[key], fresh.get(key)
        with noting_refusal(entry):
            if extraction:
                guest = receive(atlas, extraction.clip, extraction.record)
                visit = Visit(guest, extraction.record, extraction.preview)
            if not visit:
                continue
            # Guests that share an avatar wear the first one's, whichever of them came earliest.
            if (avatar := visit.record["avatar"]) not in avatars:
                if not visit.avatar:
                    clip = (extraction or next(extract([entry], place, settings))).clip
                    visit = visit._replace(avatar=avatar_of(visit.record, clip))
                write_bytes(folder / "avatars" / f"{avatar}.bin", visit.avatar)
                avatars.add(avatar)
            if visit is not known[key]:
                book.note(key, visit)
            visits.append(visit)
    book.keep_only(takes)

    for number, visit in enumerate(visits):
        write_bytes(folder / f"{number}.bin", visit.preview)
    publish = partial(Assets(folder).add, "features")
    write_json(folder / "features.json", publish_guest_features(publish, atlas, [visit.guest for visit in visits]))
    write_json(folder / "records.json", [visit.record for visit in visits])
    write_json(folder / "refused.json", dict(sorted(refused.items())))
    return [visit.guest.facts for visit in visits]
