from logging import Logger
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.atlas.catalog import build_catalog
from motion_atlas.atlas.index import index_of
from motion_atlas.atlas.method import Method
from motion_atlas.files import read_json, write_json
from motion_atlas.model.model import Model
from motion_atlas.model.search.index import MomentIndex

_INDENTED_UP_TO = 1000  # clips; indenting doubles the file, and takes several times as long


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
    moments: Path,
    embedding: Path,
    ids_and_settings: Path,
    **facts: Any,
) -> None:
    with np.load(coordinates) as fits:
        catalog = build_catalog(
            records=list(map(read_json, records)),
            labels=read_json(labels),
            method=Method.load(method),
            model=Model.load(model),
            matrix=np.load(matrix, mmap_mode="r"),
            fits=dict(fits),
            merges=np.load(merges),
            support=read_json(support),
            moments=MomentIndex.load(moments),
            **facts,
        )
    write_json(embedding, catalog, indent=1 if len(records) <= _INDENTED_UP_TO else None)
    write_json(ids_and_settings, index_of(catalog))
    for issue in catalog["collection_issues"]:
        log.warning("%s", issue)
    log.info("%(verified)d clips verified, %(warning)d with a warning.", catalog["quality_summary"])
