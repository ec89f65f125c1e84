from logging import Logger
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.atlas.tree.replicates import replicate_count
from motion_atlas.atlas.tree.support import bootstrap, no_support
from motion_atlas.files import write_json
from motion_atlas.model.features import Features
from motion_atlas.model.fitting import Fit
from motion_atlas.model.model import Model


def run(
    log: Logger, *, model: Path, features: Path, wide: Path, merges: Path, support: Path, threads: int, **settings: Any
) -> None:
    table = np.load(merges)
    result = no_support(table)
    if replicate_count(settings, len(table) + 1):  # a large collection has none, and its scores take a gigabyte
        with np.load(wide) as arrays:
            fit = Fit(Model.load(model), Features.load(features), arrays["directions"], arrays["scores"])
        result = bootstrap(table, fit, settings, threads)
    write_json(support, result)
    log.info("%d replicates over %d merges.", result["replicates"], len(result["values"]))
