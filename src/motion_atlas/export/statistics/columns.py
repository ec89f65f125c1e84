"""A test for each column of the labels that can have one."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.atlas.labels import Label
from motion_atlas.errors import AtlasError
from motion_atlas.export.site.colorings import as_numbers
from motion_atlas.export.statistics.permutation import holm, mantel, permanova
from motion_atlas.model.matrix import sampled

MOST_CLIPS = 500  # in one test, whose time grows with their square
PERMUTATIONS = 9999

_FEWEST_CLIPS = 5  # four have only 24 orders
_NO_NUMBER = {"na", "n/a", "#n/a", "nan", "null", "none", "unknown", "?", "-", "\N{EN DASH}", "\N{EM DASH}"}
_TESTS: dict[str, Callable[..., list[Any]]] = {"mantel": mantel, "permanova": permanova}


def score_columns(
    matrix: Floats,
    labels: Sequence[Label],
    originals: Sequence[int],
    seed: int,
    of_classes: Collection[str | None] = (),
) -> dict[str, Any]:
    """The Mantel test for each column of numbers, and PERMANOVA for each column of classes.

    Args:
        matrix: (clip, clip) distances.
        labels: Each clip's cells. A clip with an empty cell is left out of that column's test.
        originals: For each clip, the row of the clip that it copies, or its own. Copies are left out.
        seed: For the permutations, and for the sample where a column has over `MOST_CLIPS` clips.
        of_classes: Columns that hold classes even if those are numbered.

    Returns:
        The `agreement` of evaluation.json, as docs/evaluation.md lists it.

    Example:
        >>> score_columns(matrix, labels, range(len(labels)), seed=0)["columns"][0]["p_corrected"]
    """
    kept = [row for row, original in enumerate(originals) if row == original]
    batches: dict[tuple[str, tuple[int, ...]], dict[str, Any]] = defaultdict(dict)
    results, not_tested = dict[str, dict[str, Any]](), {}
    for column in dict.fromkeys(name for label in labels for name in label):
        cells = {row: cell for row in kept if (cell := labels[row].get(column, "").casefold())}
        numbers = None if column in of_classes else as_numbers(list(set(cells.values()) - _NO_NUMBER))
        labelled = np.array([row for row in cells if not numbers or cells[row] in numbers], int)
        rows = labelled[sampled(len(labelled), MOST_CLIPS, seed)].tolist()
        try:
            values = _values([cells[row] for row in rows], numbers, matrix[np.ix_(rows, rows)])
        except AtlasError as error:
            not_tested[column] = str(error)
            continue
        test = "mantel" if numbers else "permanova"
        batches[test, tuple(rows)][column] = values
        results[column] = {"column": column, "test": test, "clips": len(rows), "clips_labelled": len(labelled)}
        results[column] |= {} if numbers else {"classes": int(values.max()) + 1}

    for (test, shared), batch in batches.items():  # columns of the same clips share the costly shuffles
        found = _TESTS[test](matrix[np.ix_(shared, shared)], list(batch.values()), PERMUTATIONS, seed)
        for column, figures in zip(batch, found, strict=True):
            results[column] |= figures
    for result, corrected in zip(results.values(), holm([each["p"] for each in results.values()]), strict=True):
        result["p_corrected"] = corrected
    return {
        "permutations": PERMUTATIONS,
        "seed": seed,
        "correction": "holm",
        "copies_left_out": len(labels) - len(kept),
        "columns": [
            {key: round(value, 6) if isinstance(value, float) else value for key, value in each.items()}
            for each in results.values()
        ],
        "not_tested": not_tested,
    }


def _values(cells: list[str], numbers: dict[str, float] | None, distances: Floats) -> Floats | Ints:
    """Numbers, or numbered classes. The error says why they cannot be tested."""
    if len(cells) < _FEWEST_CLIPS:
        raise AtlasError(f"fewer than {_FEWEST_CLIPS} clips have a value")
    values = np.array([numbers[cell] for cell in cells]) if numbers else np.unique(cells, return_inverse=True)[1]
    if not np.ptp(values):
        raise AtlasError("all clips have the same value")
    if not numbers and np.median(np.bincount(values)[values]) < 2:
        raise AtlasError("most clips have a value of their own, and not all values are numbers")
    if not np.ptp(distances[np.triu_indices(len(cells), 1)]):
        raise AtlasError("its clips are all equally far apart")
    return values
