"""The features that the pages search and align, in shards that load on demand. web/js/worker/shelf.js reads them."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from motion_atlas.arrays import Ints
from motion_atlas.atlas.catalog import Json
from motion_atlas.atlas.contents import Contents
from motion_atlas.atlas.finding import LEAST_TYPICAL, POSE_STRICTNESS, VERDICTS
from motion_atlas.atlas.guests import Guest
from motion_atlas.export.preview.pack import pack
from motion_atlas.model import alignment, matrix
from motion_atlas.model.features import Features
from motion_atlas.model.model import Model
from motion_atlas.model.search import index
from motion_atlas.model.search.moments import MIRROR_ROWS, MIRROR_SIGNS, PARTS, RATE, ROW_REGIONS, Part
from motion_atlas.skeleton import REGIONS

MOMENTS_A_SHARD = 2**15  # about 0.5 MB for the whole body
SEQUENCES_A_SHARD = 32  # about 0.2 MB
SEARCHED_AT_FIRST = 2_000_000  # moments, which are 46 hours; a visitor is asked before more are downloaded
_LONGEST_QUERY = 120  # seconds

Publish = Callable[[bytes], str]


def publish_features(publish: Publish, atlas: Contents) -> str:
    """Give each file to `publish`, which names it. Returns the name of the one that leads to the others."""
    header = {
        "clips": len(atlas.ids),
        "regions": len(REGIONS),
        "sameWithin": float(atlas.same_within),
        "uneven": alignment.UNEVEN,
        "shortestDuration": matrix.SHORTEST_DURATION,
        "sequencesAShard": SEQUENCES_A_SHARD,
        "spaces": [_space(publish, *atlas.own)],
        "parts": {name: _describe(part) for name, part in PARTS.items()},
        "search": _search_rules(atlas.moments.has_fingers),
        "shards": _moments(publish, list(map(atlas.moments.moments, range(len(atlas.ids))))),
        "guests": [],
    }
    return publish(pack(header, {}))


def publish_guest_features(publish: Publish, atlas: Contents, guests: Sequence[Guest]) -> str:
    """The same for the guests, which the pages add to the collection's lists. They are never a search's matches."""
    spaces = [int(guest.facts["on_common_body"]) for guest in guests]
    header = {
        "spaces": [_space(publish, *atlas.for_any_rig)] if any(spaces) else [],
        "shards": _moments(publish, [guest.moments for guest in guests]),
        "guests": [
            {"space": space, "file": _sequences(publish, guest.features)}
            for guest, space in zip(guests, spaces, strict=True)
        ],
    }
    return publish(pack(header, {}))


def _moments(publish: Publish, clips: list[Ints]) -> list[Json]:
    def file_of(table: Ints) -> str:
        # Each row as its changes from moment to moment, which are small. They wrap round, so nothing is lost.
        return publish(pack({}, {"changes": np.diff(table, prepend=np.int8(0))}, is_noisy=True))

    return [
        {
            "lengths": [moments.shape[1] for moments in shard],
            "files": {name: file_of(np.hstack([each[part.rows] for each in shard])) for name, part in PARTS.items()},
        }
        for shard in _shards(clips)
    ]


def _shards(clips: list[Ints]) -> Iterator[list[Ints]]:
    """Runs of whole clips."""
    start, size = 0, 0
    for end, moments in enumerate(clips, 1):
        size += moments.shape[1]
        if size >= MOMENTS_A_SHARD or end == len(clips):
            yield clips[start:end]
            start, size = end, 0


def _describe(part: Part) -> Json:
    return {
        "weights": part.weights.tolist(),
        "isPose": part.is_pose.tolist(),
        "isFinger": part.is_finger.tolist(),
        "regions": [REGIONS.index(ROW_REGIONS[row]) for row in part.rows],
        "mirrorRows": np.searchsorted(part.rows, MIRROR_ROWS[part.rows]).tolist(),
        "mirrorSigns": MIRROR_SIGNS[part.rows].tolist(),
    }


def _sequences(publish: Publish, features: Features) -> str:
    sequences = features.sequences.astype(np.float32)
    return publish(pack({"durations": features.durations.tolist()}, {"sequences": sequences}, is_noisy=True))


def _space(publish: Publish, model: Model, features: Features) -> Json:
    """A model's measure, and the collection's sequences in it."""
    rows = range(len(features))
    shards = (rows[start : start + SEQUENCES_A_SHARD] for start in rows[::SEQUENCES_A_SHARD])
    return {
        "files": [_sequences(publish, features.take(shard)) for shard in shards],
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
        "endTrim": index.END_TRIM,
        "endDrag": index.END_DRAG,
        "verdicts": [most for most in VERDICTS.values() if np.isfinite(most)],
        "poseStrictness": POSE_STRICTNESS,
        "leastTypical": LEAST_TYPICAL,
        "searchedAtFirst": SEARCHED_AT_FIRST,
        "longestQuery": _LONGEST_QUERY,
    }
