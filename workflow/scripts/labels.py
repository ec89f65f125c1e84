from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.atlas.labels import LabelFile, read_label_files
from motion_atlas.files import write_json


def run(
    log: Logger,
    *,
    table: Path,
    sources: dict[str, str | None],
    of_segments: list[LabelFile],
    ids: list[int | str],
    **settings: Any,
) -> None:
    files = of_segments + read_label_files(sources, ids, settings)
    write_json(table, files)
    log.info("Labels by file: %s.", {file["name"]: len(file["rows"]) for file in files})
