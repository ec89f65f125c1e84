"""What happens around the jobs: the lock, the claim on the files, the head start, the summary, and deleting.

Snakemake runs no `onstart` or `onsuccess` of a module, so these follow the events of its log.
"""

import atexit
import gc
import logging
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import chdir, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import filelock
from snakemake.logging import logger
from snakemake.settings.types import DeploymentMethod
from snakemake_interface_logger_plugins.common import LogEvent

from motion_atlas.errors import AtlasError
from motion_atlas.ownership import is_asset
from runtime.batches import files_of
from runtime.failures import stop_on_error
from runtime.plan import Plan
from runtime.steps import Steps
from runtime.worker import workers

_SYNTHETIC_NOTICE = (
    "There are no clips in data/clips, so the atlas shows a synthetic demo collection. "
    "Put your clips there, or run `snakemake --cores 8 fetch` for the CyberSubin dances."
)
_HOW_TO_OPEN = "To see the atlas, run `python -m http.server -d {} -b 127.0.0.1` and open http://127.0.0.1:8000\n"
_COMPILING_AFTER = 15  # seconds; loading alone does not take this long
_USUAL_GC = gc.get_threshold()


class Hooks:
    """Of one atlas. A workflow that uses this one as a module may have several."""

    def __init__(self, workflow: Any, steps: Steps) -> None:
        self._workflow, self._steps, self._plan = workflow, steps, steps.plan
        self._claimed: dict[Any, str] = {}  # the step of each job

    def install(self) -> None:
        # Planning makes many objects that last. Sifting them for garbage took a third of a short build.
        gc.freeze()
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)  # or Python ends by searching all that it loaded for garbage
        if self._plan.synthetic:
            logger.warning(_SYNTHETIC_NOTICE)
        if not self._workflow.output_settings.dryrun:
            logger.addFilter(self._follow)
            # Before the jobs are known, since loading is the longest path through a small build. A cluster has `nodes`.
            if self._plan.has_new_files and not self._workflow.resource_settings.nodes and not self._uses_conda:
                workers(None).get_ready(("umap", "dtw"))
        # Deleting has neither a hook nor an event.
        self._workflow.delete_output = partial(self._delete_output, self._workflow.delete_output)

    def _follow(self, record: logging.LogRecord) -> bool:
        fields = vars(record)
        event = fields.get("event")
        if event == LogEvent.RUN_INFO:
            gc.freeze()
            gc.set_threshold(*_USUAL_GC)  # a job's garbage may hold large arrays
        # The first comes just before the first job. After a checkpoint of another workflow there may be new jobs.
        if event == LogEvent.RUN_INFO or (event == LogEvent.JOB_STARTED and self._has_checkpoints):
            self._start(job for job in self._workflow.dag.needrun_jobs() if job not in self._claimed)
        elif event == LogEvent.PROGRESS and fields["done"] == fields["total"] and "open_site" in self._claimed.values():
            summary = (self._plan.folder / "results" / "summary.txt").read_text("utf-8")
            logger.info("\n" + summary + _HOW_TO_OPEN.format(self._plan.folder / "web"))
        return True

    @property
    def _has_checkpoints(self) -> bool:
        return any(rule.is_checkpoint for rule in self._workflow.rules)

    @property
    def _uses_conda(self) -> bool:
        return DeploymentMethod.CONDA in self._workflow.deployment_settings.deployment_method

    def _start(self, waiting: Iterable[Any]) -> None:
        if not (jobs := self._own(waiting)):
            return
        with stop_on_error():
            _lock(self._plan.folder)
            self._plan.ownership.claim(name for job in jobs for name in self._names(job, *job.output, *job.log))
        if not self._claimed:
            atexit.register(_settle, self._plan, Path.cwd())
        self._claimed |= jobs
        workflow = self._workflow
        if workflow.local_exec and workflow.execution_settings.use_threads and not self._uses_conda:
            loading = workers(None).get_ready(set(jobs.values()))
            threading.Thread(target=_tell_of_compiling, args=[loading], daemon=True).start()

    def _delete_output(self, snakemakes: Callable[..., None], only_temp: bool = False, dryrun: bool = False) -> None:
        """Snakemake would delete a user's file that has an output's name, and leave what no rule declares."""
        if only_temp:
            return snakemakes(only_temp=True, dryrun=dryrun)
        snakemakes(only_temp=True, dryrun=True)  # which finds the jobs
        plan, jobs = self._plan, self._own(self._workflow.dag.jobs)
        names = [name for job in jobs for name in self._names(job, *job.output)]
        with stop_on_error():
            _lock(plan.folder)
            plan.ownership.require_own(names, "deleted. Move it away, or delete it yourself")
        snakemakes(dryrun=dryrun)
        declared = {Path(file) for job in jobs for file in job.output}
        assets = list(filter(is_asset, plan.folder.glob("web/data/*/*"))) if "bundle" in jobs.values() else []
        for path in (*(plan.folder / name for name in names), *assets):
            if path.is_file() and path not in declared:
                logger.info(f"{'Would delete' if dryrun else 'Deleting'} {path}")
                if not dryrun:
                    path.unlink()
                    with suppress(OSError):
                        path.parent.rmdir()  # if that was its last file
        if not dryrun:
            plan.ownership.settle()

    def _own(self, jobs: Iterable[Any]) -> dict[Any, str]:
        """With the step of each."""
        own = (job for job in jobs if self._steps.has_rule(job.rule))
        return {job: job.params[0]["step"] if job.params else "" for job in own}

    def _names(self, job: Any, *declared: str) -> list[str]:
        """Of a job's files in the atlas's folder, with those that a batch writes and does not declare."""
        plan = self._plan
        inside = [Path(file).relative_to(plan.folder) for file in declared if Path(file).is_relative_to(plan.folder)]
        names = [name.as_posix() for name in inside if name.parts[0] in ("results", "web")]
        clips = plan.batches[job.wildcards.batch] if "batch" in job.wildcards_dict else []
        return names + [name for key in clips for name in files_of(key).values()]


@cache
def _lock(folder: Path) -> filelock.BaseFileLock:
    """Held until the process ends, however it ends."""
    lock = filelock.FileLock((folder / ".snakemake" / "motion-atlas.lock").resolve(), blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise AtlasError(f"another build is already running in {folder.resolve()}; wait for it to end") from None
    return lock


def _settle(plan: Plan, directory: Path) -> None:
    # Snakemake has left `--directory` by now. On a full disk the files stay claimed, which serves the next build too.
    with suppress(OSError), chdir(directory):
        plan.ownership.settle()


def _tell_of_compiling(loading: threading.Thread) -> None:
    start, reason = time.monotonic(), " The first build on a machine compiles them, which takes a minute or two."
    loading.join(_COMPILING_AFTER)
    while loading.is_alive():
        logger.warning(f"Getting UMAP and DTW ready: {time.monotonic() - start:.0f} s so far.{reason}")
        reason = ""
        loading.join(_COMPILING_AFTER)
