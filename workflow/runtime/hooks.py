"""What happens around the jobs: the lock, the head start, and the closing lines."""

import atexit
import json
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import filelock
from snakemake.logging import logger

from motion_atlas.atlas.collection import name_in
from motion_atlas.errors import AtlasError, BadClips, explained
from motion_atlas.files import write_json
from motion_atlas.names import natural_order
from runtime import WORKFLOW, batches, worker
from runtime.plan import Plan

SYNTHETIC_NOTICE = (
    "There are no clips in data/clips, so the atlas shows a synthetic demo collection. "
    "Put your clips there, or run `snakemake --cores 8 fetch` for the CyberSubin dances."
)

_HOW_TO_OPEN = "To see the atlas, run `python -m http.server -d web -b 127.0.0.1` and open http://127.0.0.1:8000\n"

_lock = filelock.FileLock(Path(".snakemake", "motion-atlas.lock").resolve(), blocking=False)
_errors: list[AtlasError] = []
_plan: Plan | None = None
_rules: set[str] = set()


class _SnakemakesOwnFailures(logging.Filter):
    """A disk can fill up, or memory run out, between the jobs too."""

    def filter(self, record: logging.LogRecord) -> bool:
        failure = sys.exception()
        if record.levelno >= logging.ERROR and isinstance(failure, OSError | MemoryError):
            report_at_exit(explained(failure))
        return True


logger.addFilter(_SnakemakesOwnFailures())


def report_at_exit(error: AtlasError) -> None:
    """Make the cause the last thing printed, below all that Snakemake has to say."""
    _errors.append(error)


@atexit.register
def _print_errors() -> None:
    bad_files = {Path(file) for error in _errors if isinstance(error, BadClips) for file in error.causes}
    lines = []
    if bad_files and _plan:
        names = [
            *_plan.settings["exclude"],
            *sorted((name_in(_plan.place, file) for file in bad_files), key=natural_order),
        ]
        lines = ["To build without the clips below, put this in config.yaml:", "exclude:"]
        lines += [f"  - {json.dumps(name, ensure_ascii=False)}" for name in names]
    causes = {line for error in _errors for line in str(error).splitlines()}
    for line in (*lines, *(f"Error: {cause}" for cause in sorted(causes, key=natural_order))):
        print(line, file=sys.stderr)


@contextmanager
def stop_on_error() -> Iterator[None]:
    try:
        yield
    except (AtlasError, OSError, MemoryError) as error:
        report_at_exit(explained(error))
        sys.exit(1)


def start(jobs: list[Any], plan: Plan, *, runs_here: bool) -> None:
    """Before the first job, given those that will run, here or on a cluster."""
    global _plan
    _plan = plan
    jobs = [job for job in jobs if Path(job.rule.snakefile).is_relative_to(WORKFLOW)]
    rules = {job.rule.name for job in jobs}
    with stop_on_error():
        try:
            _lock.acquire()
        except filelock.Timeout:
            raise AtlasError(f"another build is already running in {Path.cwd()}; wait for it to end") from None
        plan.ownership.claim(file for job in jobs for file in _files_written(job, plan))
        atexit.register(_settle, plan)
        write_json(batches.REPAIRS, plan.repairs)
    _rules.update(rules)
    if (analysis := rules & worker.ANALYSIS_RULES) and runs_here:
        worker.ANALYST.start(analysis)


def _files_written(job: Any, plan: Plan) -> list[str]:
    clips = plan.batches[int(job.wildcards.batch)] if "batch" in job.wildcards_dict else []
    files = [*map(str, (*job.output, *job.log)), *(file for key in clips for file in batches.files_of(key).values())]
    return [file for file in files if not file.startswith(".snakemake")]


def _settle(plan: Plan) -> None:
    with suppress(OSError):  # on a full disk the files stay claimed, which serves the next build as well
        plan.ownership.settle()


def succeed(summary: Path) -> None:
    if "bundle" in _rules:
        logger.info("\n" + summary.read_text("utf-8") + _HOW_TO_OPEN)
