"""The moments of many clips, end to end, and the search through them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints, length
from motion_atlas.errors import AtlasError
from motion_atlas.files import write_array
from motion_atlas.model.search.moments import CHANNELS, PARTS, RATE, mirror_image
from motion_atlas.model.search.subsequence import best_path, end_costs

FORMAT_VERSION = 1

_GAP = 2  # barred moments after each clip; one more than a step can skip
_BLOCK = 4096  # moments searched at a time, which stay in the processor's cache
SAME_POSE_WITHIN = RATE  # moments on either side of a pose that are the same occurrence of it
HELD, HELD_MARGIN = 1.25, 0.1  # a pose is still held while it is at most this many times as far off, and a little more
END_PLAY = 0.12  # of the query's length
END_TRIM = 2  # an end moves inwards only to a pose that is this many times as close
END_DRAG = 0.003  # for each moment that it moves, so that an end does not wander through a held pose
_SAMPLED = 20_000  # ends, for the typical distance


class Match(NamedTuple):
    row: int
    first: int  # moments from the clip's start, both included
    last: int
    distance: float
    mirrored: bool
    is_pose: bool
    typical: float  # the query's median distance to all of the collection


class Span(NamedTuple):
    row: int
    first: int
    last: int


@dataclass(frozen=True)
class MomentIndex:
    """The last row holds the format's version for a clip's moment, and zero in a gap."""

    table: Ints  # (channel + 1, moment), int8

    @classmethod
    def of(cls, clips: Iterable[Ints]) -> "MomentIndex":
        """From each clip's moments."""
        parts = list(clips)
        table, start = np.zeros((CHANNELS + 1, sum(each.shape[1] + _GAP for each in parts)), np.int8), 0
        for moments in parts:
            end = start + moments.shape[1]
            table[:-1, start:end], table[-1, start:end], start = moments, FORMAT_VERSION, end + _GAP
        return cls(table)

    def save(self, path: Path) -> None:
        write_array(path, self.table)

    @classmethod
    def load(cls, path: Path) -> "MomentIndex":
        table = np.asarray(np.load(path, mmap_mode="r"))
        if len(table) != CHANNELS + 1 or table[-1, 0] != FORMAT_VERSION:
            raise AtlasError(f"{path} is from another version of Motion Atlas; build the atlas again")
        return cls(table)

    @cached_property
    def bounds(self) -> Ints:
        """(clip, start | end) in the table."""
        return np.flatnonzero(np.diff(self.table[-1], prepend=0)).reshape(-1, 2)

    @cached_property
    def has_fingers(self) -> bool:
        hands = PARTS["hands"]
        return bool(self.table[np.ix_(hands.rows[hands.is_finger], self.bounds[:, 0])].any())

    def moments(self, row: int) -> Ints:
        return self.table[:-1, slice(*self.bounds[row])]

    def row_of(self, moments: Ints, originals: Sequence[int]) -> int | None:
        """The clip that has exactly these moments, as one of the atlas's own files has; not a copy, if that can be."""
        alike = np.flatnonzero(np.diff(self.bounds)[:, 0] == moments.shape[1]).tolist()
        same = [row for row in alike if np.array_equal(self.moments(row), moments)]
        return min(same, key=lambda row: originals[row] != row, default=None)

    def find(self, query: Ints, count: int, *, part: str, mirror: bool, own: Span | None = None) -> list[Match]:
        """The closest matches to `query` (channel, moment), which overlap neither each other nor `own`.

        A query of one moment is a pose, and its movement is ignored.
        """
        chosen, is_pose = PARTS[part], query.shape[1] == 1
        with_fingers = self.has_fingers and query[chosen.rows[chosen.is_finger]].any()
        used = (chosen.is_pose | (not is_pose)) & (~chosen.is_finger | with_fingers)
        images = [query, mirror_image(query)] if mirror else [query]
        search = _Search(self.table, chosen.rows[used], chosen.weights[used], chosen.is_pose[used], images)
        typical = search.typical_distance()
        if own:
            start = int(self.bounds[own.row, 0])
            search.bar(start + own.first, start + own.last)
        matches = []
        for first, last, distance, side in islice(search.best_first(), count):
            row = int(np.searchsorted(self.bounds[:, 0], last, "right")) - 1
            start = int(self.bounds[row, 0])
            matches.append(Match(row, first - start, last - start, distance, bool(side), is_pose, typical))
        return matches


class _Search:
    """The cost of the best match that ends at each moment, kept true as matches are taken out."""

    def __init__(self, table: Ints, rows: Ints, weights: Floats, is_pose: np.ndarray, images: list[Ints]) -> None:
        self._table, self._rows, self._weights = table, rows, weights[:, None]
        self._is_pose = is_pose
        self._queries = [np.ascontiguousarray((image[rows] * self._weights).T) for image in images]
        self._reach = 2 * (len(self._queries[0]) - 1)  # how far before its end a match can start
        self._penalty = np.where(table[-1], np.float32(0), np.float32(np.inf))
        self._ends = np.empty((len(images), table.shape[1]), np.float32)
        self._update(0, table.shape[1])

    def typical_distance(self) -> float:
        sample = self._ends[0, :: 1 + len(self._penalty) // _SAMPLED]
        return float(np.median(sample[np.isfinite(sample)])) if np.isfinite(sample).any() else np.inf

    def best_first(self) -> Iterator[tuple[int, int, float, int]]:
        """Each match's first and last moment, its distance, and which image it is of."""
        while True:
            side, last = divmod(int(self._ends.argmin()), len(self._penalty))
            distance, start = float(self._ends[side, last]), max(last - self._reach, 0)
            if not np.isfinite(distance):
                return
            first = start + int(best_path(self._queries[side], *self._series(start, last + 1))[0])
            last = self._best_end(side, last, 1, last - first)
            first = self._best_end(side, first, -1, last - first)
            yield first, last, distance, side
            self.bar(first, last)

    def bar(self, first: int, last: int) -> None:
        if not self._reach:
            first, last = (self._end_of_pose(first, step) for step in (-1, 1))
        self._penalty[first : last + 1] = np.inf
        self._update(first, min(last + 1 + self._reach, len(self._penalty)))

    def _best_end(self, side: int, end: int, step: int, extent: int) -> int:
        """A little further in or out, where the pose is most like the query's first or last.

        DTW's ends are loose, because movement there is blurred with what comes before and after.
        """
        play = round(END_PLAY * len(self._queries[side]))
        inwards, outwards = min(play, max(extent - self._reach // 4, 0)), min(play, self._reach - extent)
        moments = (end + step * np.arange(-inwards, outwards + 1)).clip(0, len(self._penalty) - 1)
        moments = moments[np.logical_and.accumulate(self._penalty[moments] == 0)]
        poses = (self._table[np.ix_(self._rows, moments)] * self._weights).T
        distances = length((poses - self._queries[side][-(step > 0)])[:, self._is_pose])
        distances[:inwards] *= END_TRIM
        return int(moments[(distances + END_DRAG * np.abs(np.arange(len(moments)) - inwards)).argmin()])

    def _end_of_pose(self, moment: int, step: int) -> int:
        costs, end = self._ends, moment
        limit = HELD * costs[:, moment].min() + HELD_MARGIN
        while end + step >= 0 and self._table[-1, end + step]:
            if abs(end - moment) >= SAME_POSE_WITHIN and costs[:, end + step].min() > limit:
                break
            end += step
        return end

    def _update(self, start: int, end: int) -> None:
        size = max(_BLOCK, 4 * self._reach)
        for first in range(start, end, size):
            lead, last = min(self._reach, first), min(first + size, end)
            series = self._series(first - lead, last)
            for side, query in enumerate(self._queries):
                self._ends[side, first:last] = end_costs(query, *series)[lead:]

    def _series(self, start: int, end: int) -> tuple[Floats, Floats]:
        return self._table[self._rows, start:end] * self._weights, self._penalty[start:end]
