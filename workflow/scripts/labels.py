from logging import Logger
from pathlib import Path

from motion_atlas.atlas.labels import LabelFile, read_labels
from motion_atlas.files import write_json


def run(
    log: Logger,
    *,
    table: Path,
    sources: dict[str, str | None],
    labels_encoding: str,
    labels_id_column: str | None,
    ids: list[int | str],
) -> None:
    files: list[LabelFile] = []
    for source, digest in sources.items():
        files.append(
            {"name": Path(source).name, "rows": read_labels(Path(source), labels_encoding, labels_id_column, ids)}
        )
        log.info("%s (SHA-256 %s) has %d labels.", source, digest or "not taken", len(files[-1]["rows"]))
    write_json(table, files)
    log.info("Read %d files of labels.", len(files))
