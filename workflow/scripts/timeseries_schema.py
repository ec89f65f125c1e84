from logging import Logger
from pathlib import Path

from motion_atlas.clip import archive_schema
from motion_atlas.files import write_json


def run(log: Logger, *, schema: Path, sample_rate: float) -> None:
    write_json(schema, archive_schema(sample_rate), indent=2)
    log.info("Described the archives at %g Hz.", sample_rate)
