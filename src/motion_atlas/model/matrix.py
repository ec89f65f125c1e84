"""The distance matrix: putting it together from the DTW distances, and reading it.

It may be memory-mapped and larger than memory, so whatever reads all of it does so through `row_blocks`.
"""

import mmap
from collections.abc import Callable, Iterable, Iterator

import numpy as np

from motion_atlas.arrays import Floats, Ints

SHORTEST_DURATION = 1e-3  # seconds; a single pose has none, and no ratio to any other
_BLOCK = 2**21  # distances handled at a time
_TILE = 256  # rows and columns that are transposed at a time, which fit the processor's cache
_TILES_A_BAND = 4  # pages are read whole, so each should serve several tiles


def duration_scale(warped: Floats, weight: float, relative: bool) -> float:
    """The weight of duration in units of distance; a `relative` one is a share of the median DTW distance."""
    if not (relative and len(warped)):
        return weight
    return weight * _median(lambda: (warped[start : start + _BLOCK] for start in range(0, len(warped), _BLOCK)))


def duration_penalty(duration: float, others: Floats, scale: float) -> Floats:
    return scale * np.log(np.maximum(others, SHORTEST_DURATION) / max(duration, SHORTEST_DURATION))


def distance_matrix(warped: Floats, durations: Floats, scale: float) -> Floats:
    """The symmetric matrix, from every pair's DTW distance in row order and a term for unequal duration."""
    matrix = np.zeros((len(durations), len(durations)), np.float32)
    start = 0
    for row in range(len(durations) - 1):
        penalty = duration_penalty(durations[row], durations[row + 1 :], scale)
        matrix[row, row + 1 :] = np.hypot(warped[start : start + len(penalty)], penalty)
        start += len(penalty)
    for upper, lower in _facing_tiles(matrix):
        lower[:] += upper.T
    return matrix


def is_symmetric(matrix: Floats) -> bool:
    """Whether each distance is exactly the same both ways."""
    return all((lower == upper.T).all() for upper, lower in _facing_tiles(matrix))


def _facing_tiles(matrix: Floats) -> Iterator[tuple[Floats, Floats]]:
    """Each tile on or above the diagonal, with the one that mirrors it."""
    whole, spans = np.asarray(matrix), [slice(start, start + _TILE) for start in range(0, len(matrix), _TILE)]
    for band in range(0, len(spans), _TILES_A_BAND):
        for place, columns in enumerate(spans[band:], band):
            for rows in spans[band : min(band + _TILES_A_BAND, place + 1)]:
                yield whole[rows, columns], whole[columns, rows]
            if place % _TILES_A_BAND == _TILES_A_BAND - 1 or place == len(spans) - 1:
                _release(matrix)


def _release(matrix: Floats) -> None:
    """Hand back the pages of a memory-mapped matrix, which count as the process's memory once they are read."""
    if isinstance(matrix.base, mmap.mmap) and not matrix.flags.writeable and hasattr(mmap, "MADV_DONTNEED"):
        matrix.base.madvise(mmap.MADV_DONTNEED)


def row_blocks(matrix: Floats, rows: Ints | None = None, columns: Ints | None = None) -> Iterator[tuple[int, Floats]]:
    """A few of the `rows` at a time, each block with the place of its first. Both default to all."""
    whole, step = np.asarray(matrix), max(_BLOCK // max(len(matrix), 1), 1)
    rows, columns = (None if _is_all(some, len(whole)) else some for some in (rows, columns))
    for start in range(0, len(whole if rows is None else rows), step):
        some = slice(start, start + step)
        if rows is not None and columns is not None and len(columns) < len(whole) / 8:
            yield start, whole[np.ix_(rows[some], columns)]  # slower by the entry, but reads no others
        else:
            block = whole[some if rows is None else rows[some]]
            yield start, block if columns is None else block.take(columns, axis=1)
        _release(matrix)


def _is_all(some: Ints | None, clips: int) -> bool:
    return some is None or (len(some) == clips and bool((some == np.arange(clips)).all()))


def each_row(matrix: Floats, rows: Ints | None = None, columns: Ints | None = None) -> Iterator[Floats]:
    """The rows of `row_blocks`, one at a time."""
    return (row for _, block in row_blocks(matrix, rows, columns) for row in block)


def submatrix(matrix: Floats, clips: Ints) -> Floats:
    """The distances among a few `clips`, in their order."""
    return np.concatenate([block for _, block in row_blocks(matrix, clips, clips)])


def pair_blocks(matrix: Floats) -> Iterator[Floats]:
    """The distances of the pairs i < j in row order, some at a time."""
    for start, block in row_blocks(matrix):
        yield np.concatenate([row[clip + 1 :] for clip, row in enumerate(block, start)])


def nearest(distances: Floats, clip: int, count: int) -> Ints:
    """The `count` other clips closest to `clip`, closest first, given its distance to each. -1 is a new take."""
    # Only those as close as the last one wanted are sorted. Of equals, the earlier comes first.
    last = min(count, len(distances) - 1)
    close = np.flatnonzero(distances <= np.partition(distances, last)[last])
    order = close[np.argsort(distances[close], kind="stable")]
    return order[order != clip][:count]


def nearest_table(matrix: Floats, count: int, among: Ints | None = None) -> tuple[Ints, Floats]:
    """Each clip's `count` nearest, or all the others if they are fewer, and its distances to them: both (clip, rank).

    With `among`, only those clips take part, and they are numbered by their place in it.
    """
    clips = len(matrix if among is None else among)
    shape = clips, max(min(count, clips - 1), 0)
    others, distances = np.empty(shape, np.int64), np.empty(shape, matrix.dtype)
    for clip, row in enumerate(each_row(matrix, among, among)):
        others[clip] = nearest(row, clip, shape[1])
        distances[clip] = row[others[clip]]
    return others, distances


def same_motion_within(matrix: Floats, ratio: float) -> float:
    """The distance up to which two clips are the same motion: a share of the median distance."""
    return ratio * _median(lambda: pair_blocks(matrix)) if len(matrix) > 1 else 0.0


def first_with_same_motion(matrix: Floats, within: float) -> Ints:
    """For each clip, the earliest that is `within` that distance of it; usually itself."""
    first = np.arange(len(matrix))
    for clip, row in enumerate(each_row(matrix)):
        first[clip] = first[(row[: clip + 1] <= within).argmax()]
    return first


def _median(blocks: Callable[[], Iterable[Floats]]) -> float:
    """The exact median of distances, with no copy of them: count them in bins, then sort only the middle bins."""

    def bins(values: Floats) -> Ints:
        return np.abs(values, dtype=np.float32).view(np.uint32) >> 15  # floats above zero sort as their bits do

    ends = np.cumsum(sum(np.bincount(bins(block), minlength=2**16) for block in blocks()))
    middle = np.array([(ends[-1] - 1) // 2, ends[-1] // 2])
    low, high = np.searchsorted(ends, middle, side="right").tolist()
    central = np.concatenate([block[bins(block) - low <= high - low] for block in blocks()])  # lower bins wrap round
    middle -= ends[low - 1] if low else 0
    return float(np.partition(central, middle)[middle].mean())


def sampled(count: int, most: int, seed: int) -> Ints:
    """All of `count` rows in order, or a seeded sample of `most` of them."""
    return np.sort(np.random.default_rng(seed).permutation(count)[:most])
