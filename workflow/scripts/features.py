from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.atlas.method import choose_method, fit_collection
from motion_atlas.clip import Clip
from motion_atlas.files import read_json, write_arrays


def run(
    log: Logger,
    *,
    archives: list[Path],
    records: list[Path],
    method: Path,
    model: Path,
    features: Path,
    wide: Path,
    **settings: Any,
) -> None:
    facts = list(map(read_json, records))
    chosen = choose_method(facts, settings)
    fit = fit_collection(facts, map(Clip.load, archives), chosen, settings, scratch=wide.parent)
    chosen.save(method)
    fit.model.save(model)
    fit.features.save(features)
    write_arrays(wide, scores=fit.wide_scores, directions=fit.wide_directions)
    log.info("%s Sequences: %s.", " ".join(chosen.reasons), fit.features.sequences.shape)
