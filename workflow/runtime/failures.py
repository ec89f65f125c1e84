"""Making the cause of a failure the last thing printed, below all that Snakemake has to say."""

import atexit
import json
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from snakemake.logging import logger

from motion_atlas.atlas.collection import name_in
from motion_atlas.errors import AtlasError, BadClips, explained
from motion_atlas.names import natural_order
from runtime.plan import Plan

_causes = set[str]()
_to_exclude: dict[Path, tuple[list[str], set[str]]] = {}  # by atlas: what is excluded already, and the bad files


def report_at_exit(error: AtlasError, plan: Plan | None = None) -> None:
    _causes.update(str(error).splitlines())
    if isinstance(error, BadClips) and plan and error.causes.keys() <= {path.as_posix() for path in plan.digests}:
        _, bad_files = _to_exclude.setdefault(plan.folder, (plan.settings["exclude"], set()))
        bad_files.update(name_in(plan.place, Path(file)) for file in error.causes)
    logger.info("", extra={"is_explained": True})  # the progress bar then leaves Snakemake's account out


@contextmanager
def stop_on_error() -> Iterator[None]:
    try:
        yield
    except (AtlasError, OSError, MemoryError) as error:
        report_at_exit(explained(error))
        sys.exit(1)


def _notice_snakemakes_own(record: logging.LogRecord) -> bool:
    """A disk can fill up, or memory run out, between the jobs too, and Snakemake may wrap that in its own error."""
    failure = sys.exception() if record.levelno >= logging.ERROR else None
    while failure and not isinstance(failure, OSError | MemoryError | AtlasError):
        failure = failure.__cause__ or failure.__context__
    if isinstance(failure, MemoryError) or getattr(failure, "errno", None):
        assert isinstance(failure, Exception)
        report_at_exit(explained(failure))
    return True


logger.addFilter(_notice_snakemakes_own)
logging.raiseExceptions = False  # or a log on a full disk prints a traceback for each line


@atexit.register
def _print_causes() -> None:
    lines = []
    for folder, (excluded, bad_files) in _to_exclude.items():
        config = f"the config of {folder}" if folder.parts else "config.yaml"
        lines += [f"To build without the clips below, put this in {config}:", "exclude:"]
        names = [*excluded, *sorted(bad_files, key=natural_order)]
        lines += [f"  - {json.dumps(name, ensure_ascii=False)}" for name in names]
    for line in (*lines, *(f"Error: {cause}" for cause in sorted(_causes, key=natural_order))):
        print(line, file=sys.stderr)
