from logging import Logger
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.export.site.comparisons import pack_comparisons
from motion_atlas.files import write_bytes
from motion_atlas.model.features import Features
from motion_atlas.model.model import Model


def run(log: Logger, *, model: Path, features: Path, matrix: Path, folder: Path, **settings: Any) -> None:
    packs = pack_comparisons(Model.load(model), Features.load(features), np.load(matrix), **settings)
    for clip, content in enumerate(packs):
        write_bytes(folder / f"{clip}.bin", content)
    log.info("Aligned the pairs that the pages compare.")
