"""All the scores of a built atlas."""

from typing import Any

from motion_atlas.arrays import Ints
from motion_atlas.atlas.labels import USUAL_CLASS_COLUMNS, find_column
from motion_atlas.atlas.maps.fits import lay_out
from motion_atlas.atlas.stored import Stored
from motion_atlas.errors import AtlasError
from motion_atlas.export.evaluation.pictures import cophenetic_correlation, score_map
from motion_atlas.export.evaluation.retrieval import score_retrieval
from motion_atlas.export.evaluation.robustness import score_robustness
from motion_atlas.model.matrix import first_with_same_motion
from motion_atlas.settings import describe_method

_SEEDS = 5


def evaluate(
    atlas: Stored, *, label_column: str | None, performer_column: str | None, smallest_class: int
) -> dict[str, Any]:
    settings, matrix = atlas.settings, atlas.matrix
    same_as = first_with_same_motion(matrix, atlas.same_within)
    labels = _score_labels(atlas, same_as, label_column, performer_column, smallest_class)
    seeds = [(settings["seed"] + step) % 2**32 for step in range(1, _SEEDS)]
    layouts = [atlas.coordinates, *(lay_out(matrix, same_as, settings | {"seed": seed}) for seed in seeds)]
    if settings["keep_map"]:  # then no seed has a say in the faithful map
        layouts = [each | {"faithful_map": layouts[0]["faithful_map"]} for each in layouts]
    return {
        "collection": atlas.catalog["collection"],
        "clips": len(matrix),
        "preset": settings["preset"],
        "method": describe_method(settings),
        **labels,
        "robustness": score_robustness(atlas, same_as),
        "maps": {
            name: score_map(matrix, [each[field] for each in layouts])
            for name, field in (("umap", "map"), ("faithful", "faithful_map"))
        },
        "tree": {
            "cophenetic_correlation": cophenetic_correlation(atlas.tree.linkage, matrix),
            "support": [value for value in atlas.tree.support[:-1] if value is not None],
        },
    }


def _score_labels(
    atlas: Stored, same_as: Ints, label_column: str | None, performer_column: str | None, smallest_class: int
) -> dict[str, Any]:
    label = find_column(atlas.labels, "label_column", label_column, *USUAL_CLASS_COLUMNS)
    performer = find_column(atlas.labels, "performer_column", performer_column, "performer")
    if not label:
        return {"labels": None, "labels_not_scored": "name a column of classes in `label_column`"}
    classes, performers = ([row.get(name, "") for row in atlas.labels] for name in (label, performer or ""))
    try:
        scores = score_retrieval(atlas.matrix, classes, performers, same_as, smallest_class)
    except AtlasError as error:
        if label_column:
            raise AtlasError(f"config: `label_column`: {label!r}: {error}") from error
        return {"labels": None, "labels_not_scored": f"the column {label!r} was tried, but {error}"}
    return {"labels": {"label_column": label, "performer_column": performer} | scores}
