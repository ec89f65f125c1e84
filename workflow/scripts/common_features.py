from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.atlas.method import fit_for_any_rig
from motion_atlas.clip import Clip
from motion_atlas.files import read_json


def run(
    log: Logger,
    *,
    archives: list[Path],
    records: list[Path],
    model: Path,
    features: Path,
    **settings: Any,
) -> None:
    facts, clips = list(map(read_json, records)), map(Clip.load, archives)
    fitted, sequences = fit_for_any_rig(facts, clips, settings, scratch=model.parent)
    fitted.save(model)
    sequences.save(features)
    log.info("Put %d clips on the common body.", len(sequences))
