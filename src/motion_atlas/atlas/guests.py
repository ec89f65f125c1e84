"""Takes that are shown beside a collection without being part of it. Nothing is refitted, so nothing moves."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from motion_atlas.arrays import Ints, rounded
from motion_atlas.atlas.collection import Found
from motion_atlas.atlas.contents import Contents
from motion_atlas.atlas.maps.guests import place_guest
from motion_atlas.atlas.queries import Queries, Subject
from motion_atlas.atlas.records import Record
from motion_atlas.atlas.survey import Remembered, ask_anew, survey
from motion_atlas.clip import Clip
from motion_atlas.errors import AtlasError, blame
from motion_atlas.model.features import Features
from motion_atlas.model.matrix import nearest
from motion_atlas.model.search.moments import moments_of
from motion_atlas.names import ClipId
from motion_atlas.settings import Settings

MOST_GUESTS = 500
ID_PREFIX = "guest:"

_OF_THE_RECORD = ("animation_name", "start_seconds", "notes", "metrics", "skeleton")


class Guest(NamedTuple):
    facts: dict[str, Any]  # an entry of guests.json
    features: Features  # in the model for any rig if `on_common_body`, and else in the atlas's own
    moments: Ints


def find_guests(place: Path, settings: Settings, remembered: Remembered = ask_anew) -> Found:
    """The takes in a folder. An empty one has none, since students may not have handed theirs in yet."""
    with blame("config: `guests`"):
        if not place.exists():
            raise AtlasError(f"{place} does not exist")
        found = survey(place, settings | {"exclude": [], "segments": None, "guests": None}, remembered)
        if len(found.clips) > MOST_GUESTS:
            raise AtlasError(f"{place} has {len(found.clips):,} takes; the limit is {MOST_GUESTS}")
    return found


def guest_id(name: ClipId, clips: Sequence[ClipId]) -> str:
    """No clip has it, even where a student's `7.bvh` stands beside the collection's `7.glb`.

    Example:
        `guest_id(7, [6, 7])` gives `"guest:7"`.
    """
    prefix = ID_PREFIX
    while any(str(clip).startswith(prefix) for clip in clips):
        prefix += ":"
    return f"{prefix}{name}"


def receive(atlas: Contents, clip: Clip, record: Record) -> Guest:
    """Find a take's neighbours, and its place on each map."""
    model, collection, is_common = Queries(atlas).model_for(Subject(record["source"], clip=clip))
    with blame(record["source"], is_clip=True):
        up_axis, features = model.encoder.up_axis_of(clip), model.features(clip)
    distances = model.distances(features, collection)[0]
    closest = nearest(distances, -1, atlas.settings["neighbor_count"]).tolist()
    facts = {
        "id": guest_id(record["id"], atlas.ids),
        "name": str(record["id"]),
        "glb": record["source"],
        "on_common_body": is_common,
        "up_axis": up_axis,
        "neighbors": [{"id": atlas.ids[row], "row": row, "distance": rounded(distances[row])} for row in closest],
        **{
            layout: dict(zip("xy", rounded(place_guest(distances, atlas.coordinates[layout])), strict=True))
            for layout in ("map", "faithful_map")
        },
        **{field: record[field] for field in _OF_THE_RECORD},
    }
    return Guest(facts, features, moments_of(clip, up_axis))
