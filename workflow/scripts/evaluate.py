from functools import partial
from logging import Logger
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.atlas.catalog import Json
from motion_atlas.atlas.labels import USUAL_CLASS_COLUMNS, find_column, label_of
from motion_atlas.atlas.maps.fits import lay_out
from motion_atlas.clip import Clip
from motion_atlas.errors import AtlasError
from motion_atlas.export.evaluation.page import evaluation_page
from motion_atlas.export.evaluation.pictures import cophenetic_correlation, score_map
from motion_atlas.export.evaluation.retrieval import score_retrieval
from motion_atlas.export.evaluation.robustness import score_robustness
from motion_atlas.files import read_json, write_bytes, write_json
from motion_atlas.model.dtw.pairs import band_radius
from motion_atlas.model.model import Pipeline
from motion_atlas.model.recipe import Recipe
from motion_atlas.model.space import Space
from motion_atlas.settings import describe_method

MOST_DISTORTED = 300  # clips, evenly spaced through the collection
SEEDS = 5


def run(
    log: Logger,
    *,
    archives: list[Path],
    records: list[Path],
    sequences: Path,
    space: Path,
    matrix: Path,
    weight: Path,
    merges: Path,
    coordinates: Path,
    embedding: Path,
    scores: Path,
    page: Path,
    recipe: dict[str, Any],
    layout: dict[str, Any],
    **columns: Any,
) -> None:
    catalog, distances = read_json(embedding), np.load(matrix)
    settings = catalog["settings"]
    with np.load(coordinates) as fits:
        labels = _score_labels(catalog["movements"], distances, fits["same_as"], **columns)
    pipeline = Pipeline(
        [read_json(record) for record in records], Recipe(**recipe), settings["rig"], catalog["up_axis"]
    )
    rows = range(0, len(archives), -(-len(archives) // MOST_DISTORTED))
    with np.load(sequences) as reduced, np.load(space) as fitted, np.load(coordinates) as fits:
        same_as = fits["same_as"]
        robustness = score_robustness(
            {row: partial(Clip.load, archives[row]) for row in rows},
            pipeline,
            Space(fitted["mean"], fitted["gain"], fitted["channel_joints"], fitted["directions"]),
            reduced["sequences"],
            reduced["durations"],
            same_as,
            radius=band_radius(settings["phase_frames"], settings["dtw_band"]),
            duration_weight=read_json(weight),
            seed=layout["seed"],
        )
        seeds = [(layout["seed"] + step) % 2**32 for step in range(1, SEEDS)]
        layouts = [dict(fits), *(lay_out(distances, same_as, **layout | {"seed": seed}) for seed in seeds)]

    support = [node.get("support") for node in catalog["lineage_tree"]["nodes"][:-1]]
    evaluation = {
        "collection": catalog["collection"],
        "clips": len(archives),
        "preset": catalog["preset"],
        "method": describe_method(settings),
        **labels,
        "robustness": robustness,
        "maps": {
            name: score_map(distances, [each[field] for each in layouts])
            for name, field in (("umap", "map"), ("faithful", "faithful_map"))
        },
        "tree": {
            "cophenetic_correlation": cophenetic_correlation(np.load(merges), distances),
            "support": [value for value in support if value is not None],
        },
    }
    write_json(scores, evaluation, indent=1)
    write_bytes(page, evaluation_page(evaluation).encode(errors="replace"))
    log.info("Evaluated %d clips; open %s.", len(archives), page)


def _score_labels(
    movements: list[Json],
    matrix: np.ndarray,
    same_as: np.ndarray,
    label_column: str | None,
    performer_column: str | None,
    smallest_class: int,
) -> Json:
    rows = list(map(label_of, movements))
    label = find_column(rows, "label_column", label_column, *USUAL_CLASS_COLUMNS)
    performer = find_column(rows, "performer_column", performer_column, "performer")
    if not label:
        return {"labels": None, "labels_not_scored": "name a column of classes in `label_column`"}
    labels, performers = ([row.get(name, "") for row in rows] for name in (label, performer or ""))
    try:
        scores = score_retrieval(matrix, labels, performers, same_as, smallest_class)
    except AtlasError as error:
        if label_column:
            raise AtlasError(f"config: `label_column`: {label!r}: {error}") from error
        return {"labels": None, "labels_not_scored": f"the column {label!r} was tried, but {error}"}
    return {"labels": {"label_column": label, "performer_column": performer} | scores}
