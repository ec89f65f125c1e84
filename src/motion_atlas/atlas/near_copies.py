"""The audit's findings on clips that are not the same motion as another, yet come from the same recording."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from motion_atlas.atlas.records import Record
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.recordings import Shared, likely_partners, shared_recording
from motion_atlas.model.threads import one_thread

_MIRRORED_ON_PURPOSE = 0.4, 10  # of the clips, where a half is all that can be; and how many at least
_TOUCHING = 0.1  # seconds; segments that share less only meet


class Relation(NamedTuple):
    """A clip that repeats all or part of the recording in another."""

    row: int
    other: int
    kind: str  # of the audit's finding
    facts: dict[str, str]


def near_copies(records: Sequence[Record], index: MomentIndex, rows: Sequence[int]) -> list[Relation]:
    """The near copies, mirror images, excerpts and overlaps among `rows`.

    The original is the longer clip, or else the earlier, and is never itself a copy.
    """
    in_order = sorted(rows, key=lambda row: (-round(_duration(records[row]), 3), row))
    with one_thread():
        relations = _by_motion(records, index, in_order)
    images = {each.row for each in relations if each.kind == "mirror-image"}
    share, fewest = _MIRRORED_ON_PURPOSE
    if len(images) >= max(share * len(rows), fewest):
        relations = [each._replace(kind="mirrored-set") if each.row in images else each for each in relations]
    return relations + list(_overlapping_segments(records, rows))


def _by_motion(records: Sequence[Record], index: MomentIndex, in_order: list[int]) -> list[Relation]:
    rank, earlier = {row: place for place, row in enumerate(in_order)}, defaultdict(set)
    for row, partners in likely_partners(index, in_order).items():
        for other, mirrored in partners:
            first, second = sorted((row, other), key=rank.__getitem__)
            earlier[second].add((first, mirrored))
    copies, overlaps = dict[int, Relation](), dict[int, list[Relation]]()
    source, sources = dict[int, tuple[int, bool]](), set[int]()

    def trace(row: int, candidates: set[tuple[int, bool]]) -> None:
        for other, mirrored in sorted(candidates, key=lambda each: (each[1], rank[each[0]])):
            if _share_frames(records[row], records[other]):
                continue
            shared = shared_recording(index, row, other, mirrored)
            if shared and shared.kind != "overlap" and other not in source:
                source[row], copies[row] = (other, mirrored), Relation(row, other, *_finding(shared, mirrored))
                sources.add(other)
                overlaps.pop(row, None)
                return
            if shared and all(each.other != other for each in overlaps.setdefault(row, [])):
                overlaps[row].append(Relation(row, other, "overlap", {}))

    # Among many versions of one recording, a clip may lead only to other copies. They in turn lead to the original.
    for row in in_order:
        further = {(source[each][0], source[each][1] != mirrored) for each, mirrored in earlier[row] if each in source}
        trace(row, earlier[row] | further)
        for other, mirrored in sorted(earlier[row]) if row in source else ():
            original, is_image = source[row]
            if other not in source and other not in sources and rank[other] > rank[original]:
                trace(other, {(original, is_image != mirrored)})
    return [*copies.values(), *chain.from_iterable(overlaps.values())]


def _finding(shared: Shared, mirrored: bool) -> tuple[str, dict[str, str]]:
    if shared.kind == "copy":
        return "mirror-image" if mirrored else "near-copy", {}
    return "mirrored-excerpt" if mirrored else "excerpt", {"start": f"{shared.start:.1f}"}


def _overlapping_segments(records: Sequence[Record], rows: Sequence[int]) -> Iterator[Relation]:
    """The user cut these, so their times say what they share. Each names the one that reaches furthest into it."""
    furthest: dict[tuple[str, int], int] = {}
    for row in sorted(rows, key=lambda row: (records[row]["start_seconds"], -_end(records[row]))):
        if records[row]["is_segment"]:
            other = furthest.setdefault(_take(records[row]), row)
            if other != row and _share_frames(records[row], records[other]):
                yield Relation(row, other, "overlap", {})
            furthest[_take(records[row])] = max(other, row, key=lambda each: _end(records[each]))


def _share_frames(one: Record, other: Record) -> bool:
    are_segments = one["is_segment"] and other["is_segment"] and _take(one) == _take(other)
    return are_segments and min(map(_end, (one, other))) - max(one["start_seconds"], other["start_seconds"]) > _TOUCHING


def _take(record: Record) -> tuple[str, int]:
    return record["source"], record["animation_index"]


def _duration(record: Record) -> float:
    return record["metrics"]["duration_seconds"]


def _end(record: Record) -> float:
    return record["start_seconds"] + _duration(record)
