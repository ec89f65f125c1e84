"""What happens around the jobs: the lock, the head start, and the closing lines."""

import atexit
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from motion_atlas.errors import AtlasError
from runtime import worker

SYNTHETIC_NOTICE = (
    "There are no clips in data/clips, so the atlas shows a synthetic demo collection. "
    "Put your GLB files there, or run `snakemake --cores 8 fetch` for the CyberSubin dances."
)

_lock = filelock.FileLock(Path(".snakemake", "motion-atlas.lock").resolve(), blocking=False)
_errors: list[str] = []
_rules: set[str] = set()


def report_at_exit(error: AtlasError) -> None:
    """Make the cause the last thing printed, below all that Snakemake has to say."""
    _errors.extend(str(error).splitlines())


@atexit.register
def _print_errors() -> None:
    for line in sorted(set(_errors)):
        print(f"Error: {line}", file=sys.stderr)


@contextmanager
def stop_on_error() -> Iterator[None]:
    try:
        yield
    except AtlasError as error:
        report_at_exit(error)
        sys.exit(1)


def start(rules: set[str]) -> None:
    """Before the first job, given the rules that will run."""
    with stop_on_error():
        try:
            _lock.acquire()
        except filelock.Timeout:
            raise AtlasError(f"another build is already running in {Path.cwd()}; wait for it to end") from None
    _rules.update(rules)
    if rules & worker.RULES:
        worker.start(rules & worker.RULES)


def succeed(summary: Path) -> None:
    from snakemake.logging import logger  # the worker imports this module, and has no use for Snakemake

    if "bundle" in _rules:
        logger.info("\n" + summary.read_text("utf-8"))
