from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.atlas.stored import Stored
from motion_atlas.export.evaluation.evaluate import evaluate
from motion_atlas.export.evaluation.page import evaluation_page
from motion_atlas.files import write_bytes, write_json


def run(log: Logger, *, embedding: Path, scores: Path, page: Path, split: Path, **columns: Any) -> None:
    atlas = Stored(embedding.parents[1])
    evaluation, division = evaluate(atlas, **columns)
    division.write(split, atlas.ids)
    write_json(scores, evaluation, indent=1)
    write_bytes(page, evaluation_page(evaluation).encode(errors="replace"))
    log.info("Evaluated %d clips; open %s.", evaluation["clips"], page)
