"""The answer to "where else does this pose or phrase occur?", and the table of the phrases that clips share."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.errors import AtlasError
from motion_atlas.model.matrix import nearest
from motion_atlas.model.search.index import Match, MomentIndex, Span
from motion_atlas.model.search.moments import PARTS, RATE
from motion_atlas.names import ClipId

MATCH_COLUMNS = ("id", "start", "end", "distance", "mirrored", "relative", "verdict", "copy_of")
PHRASE_COLUMNS = ("id", "start", "end", "other_id", "other_start", "other_end", "distance", "mirrored")
# By the distance as a share of the query's typical one. A single pose finds a close match twice as easily.
VERDICTS = {"very close": 0.35, "close": 0.7, "loose": 0.8, "nothing like it": np.inf}
POSE_STRICTNESS = 2
LEAST_TYPICAL = 1.0  # a collection of one action is close to its query everywhere, which is no sign against a match

EVERY_PAIR_UP_TO = 100_000  # moments, which are over two hours
_EVERY_PAIR_OF = 500  # clips
LIKELY_PARTNERS = 10
_LONGEST_QUERY = 600  # seconds


def search(
    index: MomentIndex, moments: Ints, row: int | None, start: float | None, end: float | None, **options: Any
) -> list[Match]:
    """For a span, a pose or the whole of `moments`. `row` is their clip's if it is in the index."""
    duration, part = (moments.shape[1] - 1) / RATE, "_".join(options["part"].lower().replace("-", " ").split())
    part = {"whole_body": "body", "whole": "body", "upper": "upper_body"}.get(part, part)
    if part not in PARTS:
        raise AtlasError(f"there is no part {options['part']!r}; choose from {', '.join(PARTS)}")
    start, end = (0, duration if end is None else end) if start is None else (start, start if end is None else end)
    if not (0 <= start <= end <= duration + 0.5 and start <= duration + 1 / RATE):
        asked = f"{start:g} s" if start == end else f"from {start:g} to {end:g} s"
        raise AtlasError(f"the clip lasts {duration:.1f} s, so there is nothing {'at ' * (start == end)}{asked}")
    if end - start > _LONGEST_QUERY:
        raise AtlasError(
            f"the query lasts {end - start:.0f} s, and the limit is {_LONGEST_QUERY}; give a start and an end"
        )
    first, last = (min(round(time * RATE), moments.shape[1] - 1) for time in (start, end))
    own = None if row is None else Span(row, first, last)
    return index.find(
        moments[:, first : last + 1], max(options["count"], 0), part=part, mirror=options["mirror"], own=own
    )


def describe_match(match: Match, ids: Sequence[ClipId], originals: Sequence[int]) -> dict[str, Any]:
    strictness = POSE_STRICTNESS if match.is_pose else 1
    relative = match.distance / max(match.typical, LEAST_TYPICAL / strictness)
    return {
        "id": ids[match.row],
        "start": round(match.first / RATE, 2),
        "end": round(match.last / RATE, 2),
        "distance": round(match.distance, 4),
        "mirrored": match.mirrored,
        "relative": round(relative, 3),
        "verdict": next(verdict for verdict, most in VERDICTS.items() if relative * strictness <= most),
        "copy_of": None if originals[match.row] == match.row else ids[originals[match.row]],
    }


def tries_every_pair(moment_counts: Sequence[int]) -> bool:
    return len(moment_counts) <= _EVERY_PAIR_OF and sum(moment_counts) <= EVERY_PAIR_UP_TO


def phrase_partners(index: MomentIndex, matrix: Floats) -> list[Sequence[int]]:
    """For each clip, the later ones that it may share a phrase with: all, or in a large collection its neighbours."""
    if tries_every_pair(np.diff(index.bounds)[:, 0].tolist()):
        return [range(row + 1, len(matrix)) for row in range(len(matrix))]
    return list(neighbor_pairs(matrix, LIKELY_PARTNERS))


def neighbor_pairs(matrix: Floats, count: int) -> list[list[int]]:
    """For each clip, the later ones that are among its `count` nearest, or have it among theirs."""
    later: list[set[int]] = [set() for _ in matrix]
    for clip in range(len(matrix)):
        for other in nearest(matrix[clip], clip, count).tolist():
            later[min(clip, other)].add(max(clip, other))
    return [sorted(others) for others in later]


def without_copies(phrases: np.ndarray, originals: Sequence[int]) -> np.ndarray:
    """A flagged copy shares all that its original shares, so only its phrase with that original is kept."""
    rows, others, original = phrases["row"], phrases["other_row"], np.array(originals)
    is_with_original = (rows != others) & ((original[rows] == others) | (original[others] == rows))
    return phrases[is_with_original | ((original[rows] == rows) & (original[others] == others))]


def phrase_rows(phrases: np.ndarray, ids: Sequence[ClipId]) -> Iterator[tuple[Any, ...]]:
    """Under PHRASE_COLUMNS."""
    for row, first, last, other, other_first, other_last, mirrored, distance, _ in phrases.tolist():
        start, end, other_start, other_end = (round(each / RATE, 2) for each in (first, last, other_first, other_last))
        yield ids[row], start, end, ids[other], other_start, other_end, round(distance, 3), mirrored
