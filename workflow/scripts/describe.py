from logging import Logger
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.atlas.catalog import build_catalog
from motion_atlas.files import read_json, write_json


def run(
    log: Logger,
    *,
    records: list[Path],
    labels: Path,
    sequences: Path,
    matrix: Path,
    coordinates: Path,
    merges: Path,
    support: Path,
    embedding: Path,
    settings: dict[str, Any],
    collection: dict[str, Any],
    remarks: list[str],
) -> None:
    with np.load(sequences) as features, np.load(coordinates) as fits:
        catalog = build_catalog(
            records=list(map(read_json, records)),
            labels=read_json(labels),
            features=dict(features),
            matrix=np.load(matrix),
            fits=dict(fits),
            merges=np.load(merges),
            support=read_json(support),
            settings=settings,
            collection=collection,
            remarks=remarks,
        )
    write_json(embedding, catalog, indent=1)
    for issue in catalog["collection_issues"]:
        log.warning("%s", issue)
    log.info("%(verified)d clips verified, %(warning)d with a warning.", catalog["quality_summary"])
