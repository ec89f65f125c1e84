"""Helper processes, for steps that would hold the GIL of Snakemake's own for long, or that run in a conda environment.

Loading UMAP and tslearn takes longer than all the work on a collection of dozens. So one helper loads
both while the clips are extracted, and then takes its share of those that are left.
"""

import gc
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from pathlib import Path

from motion_atlas.errors import AtlasError, explained
from runtime import WORKFLOW
from runtime.script import Call, load, run_script
from runtime.software import LIBRARY

# These take turns in the one helper that has their libraries loaded.
MATRIX_STEPS = ("umap", "dtw", "distance_matrix", "linkage", "bootstrap", "evaluate")

# The library comes last, so that a conda environment's packages win over those that are installed beside it.
_PROGRAM = "import sys; sys.path[0] = sys.argv[1]; sys.path += sys.argv[2:]; import runtime.worker as w; w.serve()"


class Worker:
    def __init__(self, python: str) -> None:
        self._command = [python, "-c", _PROGRAM, str(WORKFLOW), str(LIBRARY.parent)]
        self._turn = threading.RLock()
        self._process: subprocess.Popen[bytes] | None = None

    def run_if_idle(self, call: Call) -> bool:
        """False if it is busy, or was never started."""
        if not (self._process and self._turn.acquire(blocking=False)):
            return False
        try:
            self.ask(call)
        finally:
            self._turn.release()
        return True

    def ask(self, request: Call | list[str]) -> None:
        """Run a step, or get ready for a list of them, and raise here what that raises there."""
        with self._turn:
            if self._process is None or self._process.poll() is not None:
                self._process = subprocess.Popen(self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            assert self._process.stdin and self._process.stdout
            try:
                pickle.dump(request, self._process.stdin)
                self._process.stdin.flush()
                error = pickle.load(self._process.stdout)
            except (EOFError, BrokenPipeError):
                cause = f"exit status {self._process.wait()}: interrupted, or out of memory"
                raise AtlasError(f"a helper process stopped ({cause})") from None
        if error:
            raise error


class Workers:
    """The helpers that run one Python."""

    def __init__(self, python: str) -> None:
        self.for_matrix = Worker(python)
        self._idle = queue.LifoQueue[Worker]()  # so that no more start than are busy at once
        for _ in range(os.cpu_count() or 1):
            self._idle.put(Worker(python))

    def run(self, call: Call) -> None:
        if call.step in MATRIX_STEPS:
            return self.for_matrix.ask(call)
        worker = self._idle.get()
        try:
            worker.ask(call)
        finally:
            self._idle.put(worker)

    def get_ready(self, steps: Collection[str]) -> threading.Thread:
        """The thread lasts while the helper loads, and on a new machine compiles, what these steps need."""

        def prepare() -> None:
            with suppress(AtlasError):  # the step will meet the same fault, and has a log
                if wanted := [step for step in MATRIX_STEPS if step in steps]:
                    self.for_matrix.ask(wanted)

        thread = threading.Thread(target=prepare, daemon=True)
        thread.start()
        return thread


@cache
def workers(conda_env: str | None) -> Workers:
    return Workers(str(Path(conda_env, "bin", "python")) if conda_env else sys.executable)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not end up among the replies
    requests = queue.SimpleQueue[Call | list[str]]()

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)  # the pipe closes when Snakemake ends, however it ends

    threading.Thread(target=listen, daemon=True).start()
    while True:
        request, error = requests.get(), None
        try:
            run_script(request) if isinstance(request, Call) else _warm_up(request)
        except Exception as failure:
            error = explained(failure)
        pickle.dump(error, replies)
        replies.flush()


def _warm_up(steps: list[str]) -> None:
    usual = gc.get_threshold()
    gc.set_threshold(200_000)  # imports make many objects and little garbage
    try:
        for step in steps:
            load(step).get("warm_up", lambda: None)()
        gc.freeze()
    finally:
        gc.set_threshold(*usual)
