from logging import Logger
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.atlas.catalog import build_catalog
from motion_atlas.atlas.method import Method
from motion_atlas.files import read_json, write_json
from motion_atlas.model.model import Model


def run(
    log: Logger,
    *,
    records: list[Path],
    labels: Path,
    method: Path,
    model: Path,
    matrix: Path,
    coordinates: Path,
    merges: Path,
    support: Path,
    embedding: Path,
    **facts: Any,
) -> None:
    with np.load(coordinates) as fits:
        catalog = build_catalog(
            records=list(map(read_json, records)),
            labels=read_json(labels),
            method=Method.load(method),
            model=Model.load(model),
            matrix=np.load(matrix),
            fits=dict(fits),
            merges=np.load(merges),
            support=read_json(support),
            **facts,
        )
    write_json(embedding, catalog, indent=1)
    for issue in catalog["collection_issues"]:
        log.warning("%s", issue)
    log.info("%(verified)d clips verified, %(warning)d with a warning.", catalog["quality_summary"])
