"""The features that the pages search and align, in shards that load on demand. web/js/worker/shelf.js reads them."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Ints
from motion_atlas.atlas.catalog import Json
from motion_atlas.atlas.contents import Contents
from motion_atlas.atlas.finding import LEAST_TYPICAL, POSE_STRICTNESS, VERDICTS
from motion_atlas.export.preview.pack import pack
from motion_atlas.model import alignment, matrix
from motion_atlas.model.features import Features
from motion_atlas.model.model import Model
from motion_atlas.model.search import index
from motion_atlas.model.search.moments import MIRROR_ROWS, MIRROR_SIGNS, PARTS, RATE, ROW_REGIONS, Part
from motion_atlas.skeleton import REGIONS

MOMENTS_A_SHARD = 2**15  # about 0.5 MB for the whole body
SEQUENCES_A_SHARD = 16  # about 0.1 MB
SEARCHED_AT_FIRST = 2_000_000  # moments, which are 46 hours; a visitor is asked before more are downloaded
_LONGEST_QUERY = 120  # seconds

Publish = Callable[[bytes], str]


class GuestFeatures(NamedTuple):
    features: Features
    on_common_body: bool
    moments: Ints


def publish_features(publish: Publish, atlas: Contents, guests: Sequence[GuestFeatures] = ()) -> str:
    """Give each file to `publish`, which names it. Returns the name of the one that leads to the others.

    Guests are numbered on from the clips. They can be compared and searched from, but are never a match.
    """
    clips = len(atlas.ids)
    # Guests have shards of their own, so that the collection's stay in a visitor's cache when one is added.
    shards = [*_shards(list(map(atlas.moments.moments, range(clips)))), *_shards([each.moments for each in guests])]
    spaces = [_space(publish, *atlas.own, [None if each.on_common_body else each.features for each in guests])]
    if any(each.on_common_body for each in guests):
        foreign = [each.features if each.on_common_body else None for each in guests]
        spaces.append(_space(publish, *atlas.for_any_rig, foreign))
    header = {
        "clips": clips,
        "regions": len(REGIONS),
        "sameWithin": float(atlas.same_within),
        "uneven": alignment.UNEVEN,
        "shortestDuration": matrix.SHORTEST_DURATION,
        "sequencesAShard": SEQUENCES_A_SHARD,
        "spaces": spaces,
        "lengths": [[moments.shape[1] for moments in shard] for shard in shards],
        "parts": {name: _part(publish, part, shards) for name, part in PARTS.items()},
        "search": _search_rules(atlas.moments.has_fingers),
    }
    return publish(pack(header, {}))


def _shards(clips: list[Ints]) -> Iterator[list[Ints]]:
    """Runs of whole clips."""
    start, size = 0, 0
    for end, moments in enumerate(clips, 1):
        size += moments.shape[1]
        if size >= MOMENTS_A_SHARD or end == len(clips):
            yield clips[start:end]
            start, size = end, 0


def _part(publish: Publish, part: Part, shards: list[list[Ints]]) -> Json:
    def packed(shard: list[Ints]) -> bytes:
        # Each row as its changes from moment to moment, which are small. They wrap round, so nothing is lost.
        table = np.hstack([moments[part.rows] for moments in shard])
        return pack({}, {"changes": np.diff(table, prepend=np.int8(0))}, is_noisy=True)

    return {
        "files": [publish(packed(shard)) for shard in shards],
        "weights": part.weights.tolist(),
        "isPose": part.is_pose.tolist(),
        "isFinger": part.is_finger.tolist(),
        "regions": [REGIONS.index(ROW_REGIONS[row]) for row in part.rows],
        "mirrorRows": np.searchsorted(part.rows, MIRROR_ROWS[part.rows]).tolist(),
        "mirrorSigns": MIRROR_SIGNS[part.rows].tolist(),
    }


def _space(publish: Publish, model: Model, features: Features, guests: list[Features | None]) -> Json:
    """A model's measure, and the sequences in it. A guest that is in the other model has no file here."""

    def file_of(some: Features) -> str:
        sequences = some.sequences.astype(np.float32)
        return publish(pack({"durations": some.durations.tolist()}, {"sequences": sequences}, is_noisy=True))

    rows = range(len(features))
    return {
        "files": [
            file_of(features.take(rows[start : start + SEQUENCES_A_SHARD])) for start in rows[::SEQUENCES_A_SHARD]
        ],
        "guests": [None if guest is None else file_of(guest) for guest in guests],
        "images": len(features.sequences) // len(features),
        "frames": features.sequences.shape[1],
        "width": features.sequences.shape[2],
        "radius": model.radius,
        "durationScale": model.duration_scale,
        "metrics": publish(pack({}, {"metrics": model.region_metrics}, is_noisy=True)),
    }


def _search_rules(has_fingers: bool) -> Json:
    return {
        "rate": RATE,
        "hasFingers": has_fingers,
        "samePoseWithin": index.SAME_POSE_WITHIN,
        "held": index.HELD,
        "heldMargin": index.HELD_MARGIN,
        "endPlay": index.END_PLAY,
        "endDrag": index.END_DRAG,
        "verdicts": [most for most in VERDICTS.values() if np.isfinite(most)],
        "poseStrictness": POSE_STRICTNESS,
        "leastTypical": LEAST_TYPICAL,
        "searchedAtFirst": SEARCHED_AT_FIRST,
        "longestQuery": _LONGEST_QUERY,
    }
