from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.atlas.method import Method
from motion_atlas.files import read_json, write_json
from runtime.software import versions


def run(
    log: Logger,
    *,
    records: list[Path],
    method: Path,
    provenance: Path,
    settings: dict[str, Any],
    labels: dict[str, str | None],
) -> None:
    clips = {record["source"]: record["digests"] for record in map(read_json, records)}
    write_json(
        provenance,
        {
            "settings": Method.load(method).settled(settings),
            "versions": versions(),
            "sha256": {"clips": clips, "labels": labels},
        },
        indent=1,
    )
    log.info("Recorded the settings, the versions, and the checksums of %d clip files.", len(clips))
