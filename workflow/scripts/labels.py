from logging import Logger
from pathlib import Path

from motion_atlas.files import write_json
from motion_atlas.labels import read_labels


def run(log: Logger, *, sources: list[Path], table: Path, labels_encoding: str, digests: list[str]) -> None:
    rows = read_labels(sources[0], labels_encoding) if sources else {}
    write_json(table, {"file": sources[0].name if sources else None, "rows": list(rows.items())})
    log.info("Read %d labels from %s.", len(rows), f"{sources[0]} {digests}" if sources else "no file")
