"""The parts of the evaluation that read the labels: retrieval, the tests of each column, and the splits."""

from typing import Any

import numpy as np

from motion_atlas.atlas.audit import originals
from motion_atlas.atlas.labels import USUAL_CLASS_COLUMNS, find_column
from motion_atlas.atlas.stored import Stored
from motion_atlas.errors import AtlasError
from motion_atlas.export.evaluation.retrieval import score_retrieval
from motion_atlas.export.split.division import Split, divide
from motion_atlas.export.split.leaks import USUAL_SPLIT_COLUMNS, find_leaks
from motion_atlas.export.split.ties import find_ties
from motion_atlas.export.statistics.columns import score_columns


def score_by_labels(
    atlas: Stored, label_column: str | None, performer_column: str | None, smallest_class: int
) -> tuple[dict[str, Any], Split]:
    """The `labels`, `agreement`, `split` and `leaks` of evaluation.json, and the split itself."""
    columns = label, performer, part = (
        find_column(atlas.labels, "label_column", label_column, *USUAL_CLASS_COLUMNS),
        find_column(atlas.labels, "performer_column", performer_column, "performer"),
        find_column(atlas.labels, "", None, *USUAL_SPLIT_COLUMNS),
    )
    classes, performers, parts = ([row.get(name or "", "") for row in atlas.labels] for name in columns)
    original, seed = originals(atlas.ids, atlas.audit), atlas.settings["seed"]
    named = {"label_column": label, "performer_column": performer}

    scores: dict[str, Any] = {"labels": None, "labels_not_scored": "name a column of classes in `label_column`"}
    if label:
        try:
            scores = {
                "labels": named | score_retrieval(atlas.matrix, classes, performers, np.array(original), smallest_class)
            }
        except AtlasError as error:
            if label_column:
                raise AtlasError(f"config: `label_column`: {label!r}: {error}") from error
            scores["labels_not_scored"] = f"the column {label!r} was tried, but {error}"

    ties = find_ties(atlas.catalog["movements"], performers)
    split = divide(ties, classes, seed)
    return scores | {
        "agreement": score_columns(atlas.matrix, atlas.labels, original, seed, of_classes=columns),
        "split": named | split.describe(classes),
        "leaks": {"column": part} | find_leaks(ties, parts, atlas.ids) if part else None,
    }, split
