"""All the scores of a built atlas."""

from typing import Any

from motion_atlas.atlas.maps.fits import lay_out
from motion_atlas.atlas.stored import Stored
from motion_atlas.export.evaluation.by_labels import score_by_labels
from motion_atlas.export.evaluation.pictures import cophenetic_correlation, score_map
from motion_atlas.export.evaluation.robustness import score_robustness
from motion_atlas.export.split.division import Split
from motion_atlas.model.matrix import first_with_same_motion
from motion_atlas.settings import describe_method

_SEEDS = 5


def evaluate(
    atlas: Stored, *, label_column: str | None, performer_column: str | None, smallest_class: int
) -> tuple[dict[str, Any], Split]:
    """What evaluation.json holds, and the split into train and test that it describes."""
    settings, matrix = atlas.settings, atlas.matrix
    same_as = first_with_same_motion(matrix, atlas.same_within)
    labels, split = score_by_labels(atlas, label_column, performer_column, smallest_class)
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
    }, split
