"""What the Phrases view draws, packed: each clip's key poses, and the links. `web/js/phrases/score.js` reads it."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import PurePosixPath

import numpy as np

from motion_atlas.arrays import Floats, length
from motion_atlas.atlas.finding import without_copies
from motion_atlas.atlas.records import Record
from motion_atlas.export.preview.pack import pack
from motion_atlas.export.site.small_figures import POINTS, figures, flattened
from motion_atlas.model.key_poses import key_poses
from motion_atlas.model.search.handovers import find_handovers
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.moments import RATE

_FEWEST_POSES, _POSES_PER_ROOT_SECOND = 6, 2.5  # 19 for a minute, and 61 for ten
_UNITS = 100  # in a figure's height
_SPAN_FIELDS = ("row", "first", "last", "other_row", "other_first", "other_last", "mirrored")


def pack_phrases(index: MomentIndex, phrases: np.ndarray, originals: Sequence[int], records: list[Record]) -> bytes:
    """The view's one file.

    Args:
        index: The collection's moments.
        phrases: From `find_phrases`.
        originals: For each clip, the row that it is a copy of, or its own.
        records: For each clip; they say which are segments of one take.
    """
    takes = _takes_of(records)
    following = {pair for take in takes for pair in pairwise(take["rows"])}
    handovers = find_handovers(index, [row for row, original in enumerate(originals) if row == original], following)
    held: list[set[int]] = [set() for _ in records]
    for each in handovers:
        held[each.row].add(each.moment)
        held[each.next_row].add(each.next_moment)
    moments = [sorted({*_key_moments(index, row), *held[row]}) for row in range(len(records))]
    counts = np.array(list(map(len, moments)))
    bodies = figures(index.table[:-1, np.concatenate(moments) + index.bounds[:, 0].repeat(counts)])
    points = np.concatenate(list(map(flattened, np.split(bodies, counts.cumsum()[:-1]))))
    shared = without_copies(phrases, originals)
    return pack(
        {"rate": RATE, "units": _UNITS, "points": POINTS, "takes": takes},
        {
            "poseCounts": counts.astype(np.uint16),
            "poseMoments": np.concatenate(moments).astype(np.uint32),
            "poseInterest": _interest(bodies),
            "posePoints": np.rint(points * _UNITS).clip(-127, 127).astype(np.int8),
            "phrases": np.column_stack([shared[field] for field in _SPAN_FIELDS]).astype(np.uint32),
            "handovers": np.array([each[:4] for each in handovers], np.uint32),
        },
    )


def _takes_of(records: list[Record]) -> list[dict]:
    """Each take that was divided: its `name`, and its segments' `rows` and `starts` in seconds, as they were danced."""
    rows_of: dict[tuple, list[int]] = {}
    for row, record in enumerate(records):
        if record["is_segment"]:
            rows_of.setdefault((record["file"], record["animation_index"], record["performer"]), []).append(row)
    takes = []
    for (file, *_), rows in rows_of.items():
        rows.sort(key=lambda row: records[row]["start_seconds"])
        starts = [records[row]["start_seconds"] for row in rows]
        takes.append({"name": PurePosixPath(file).stem, "rows": rows, "starts": starts})
    return takes


def _key_moments(index: MomentIndex, row: int) -> list[int]:
    moments = index.moments(row)
    count = max(_FEWEST_POSES, round(_POSES_PER_ROOT_SECOND * (moments.shape[1] / RATE) ** 0.5))
    return [round(time * RATE) for time in key_poses(moments, count)]


def _interest(bodies: Floats) -> np.ndarray:
    """How far each pose is from the collection's usual one. Where there is room for few, the furthest are drawn."""
    return np.rint(length(bodies - np.median(bodies, axis=0)).mean(axis=1) * 500).clip(0, 255).astype(np.uint8)
