from logging import Logger
from pathlib import Path

from motion_atlas.files import write_json
from motion_atlas.labels import read_labels


def run(log: Logger, *, source: str | None, table: Path, labels_encoding: str, digests: list[str]) -> None:
    rows = read_labels(Path(source), labels_encoding) if source else {}
    write_json(table, {"file": source and Path(source).name, "rows": list(rows.items())})
    log.info("Read %d labels from %s.", len(rows), source or "no file")
    for digest in digests:
        log.info("Its SHA-256 is %s.", digest)
