"""The Mantel test and PERMANOVA. Each sums the distances with a weight for every pair, and then shuffles the clips."""

from collections.abc import Sequence

import numpy as np

from motion_atlas.arrays import Floats, Ints, unit

_PAIRS_AT_ONCE = 1_000_000
_TIE = 1e-10  # a shuffle that only swaps equals must count as no worse, whatever the order of its sum


def mantel(matrix: Floats, columns: Sequence[Floats], permutations: int, seed: int) -> list[dict[str, float]]:
    """Whether clips whose numbers lie further apart also move more differently.

    Args:
        matrix: (clip, clip) distances.
        columns: Each is (clip,), a number for every clip.

    Returns:
        For each column, Pearson's `r` between distances and absolute differences, and its one-sided `p`.

    Example:
        >>> mantel(matrix, [tempo], 9999, seed=0)
        [{'r': 0.31, 'p': 0.0004}]
    """
    one, other = np.triu_indices(len(matrix), 1)
    gaps = np.abs([column[one] - column[other] for column in columns])
    centered = matrix - matrix[one, other].mean(dtype=float)
    weights = unit(gaps - gaps.mean(axis=1, keepdims=True))
    sums, chances = _weighted_sums(centered / np.linalg.norm(centered[one, other]), weights, permutations, seed)
    return [{"r": r, "p": p} for r, p in zip(sums.tolist(), chances.tolist(), strict=True)]


def permanova(matrix: Floats, columns: Sequence[Ints], permutations: int, seed: int) -> list[dict[str, float | None]]:
    """Whether clips of one class move more alike than clips of different classes.

    Args:
        matrix: (clip, clip) distances.
        columns: Each is (clip,), every clip's class, numbered from 0 with no gap.

    Returns:
        For each column, `r_squared`, the share of the squared distances that the classes explain; `pseudo_f`, which
        is None if they explain it all; and `p`.

    Example:
        >>> permanova(matrix, [np.array([0, 0, 1, 1, 1])], 9999, seed=0)
    """
    count, (one, other) = len(matrix), np.triu_indices(len(matrix), 1)
    squares = np.square(matrix, dtype=float)
    weights = np.array([(column[one] == column[other]) / -np.bincount(column)[column[one]] for column in columns])
    sums, chances = _weighted_sums(squares * count / squares[one, other].sum(), weights, permutations, seed)
    results = []
    for column, within, p in zip(columns, (-sums).tolist(), chances.tolist(), strict=True):
        classes = int(column.max()) + 1
        pseudo_f = (1 - within) / (classes - 1) / (within / (count - classes)) if within else None
        results.append({"r_squared": 1 - within, "pseudo_f": pseudo_f, "p": p})
    return results


def holm(chances: Sequence[float]) -> list[float]:
    """Holm's correction of p values for their number. Example: `holm([0.01, 0.04])` is `[0.02, 0.04]`."""
    order = np.argsort(chances)
    corrected = np.maximum.accumulate(np.sort(chances) * np.arange(len(chances), 0, -1))
    return np.minimum(corrected, 1)[np.argsort(order)].tolist()


def _weighted_sums(matrix: Floats, weights: Floats, permutations: int, seed: int) -> tuple[Floats, Floats]:
    """For each row of `weights` (test, pair): the sum, and the share of orders, the true one too, that reach it."""
    count, (one, other) = len(matrix), np.triu_indices(len(matrix), 1)
    observed, random = weights @ matrix[one, other], np.random.default_rng(seed)
    reached, step = np.ones(len(weights)), max(_PAIRS_AT_ONCE // len(one), 1)
    for start in range(0, permutations, step):
        orders = random.permuted(np.tile(np.arange(count), (min(step, permutations - start), 1)), axis=1)
        places = (orders * count).take(one, axis=1)
        places += orders.take(other, axis=1)
        reached += (matrix.take(places) @ weights.T >= observed - _TIE).sum(axis=0)
    return observed, reached / (permutations + 1)
