from logging import Logger
from pathlib import Path

from motion_atlas.atlas.finding import PHRASE_COLUMNS
from motion_atlas.atlas.queries import Queries
from motion_atlas.atlas.stored import Stored
from motion_atlas.export.spreadsheets import write_csv


def run(log: Logger, *, embedding: Path, table: Path) -> None:
    write_csv(table, PHRASE_COLUMNS, Queries(Stored(embedding.parents[1])).phrases())
    log.info("Wrote %s.", table)
