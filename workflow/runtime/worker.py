"""Helper processes, for steps that would hold the GIL of Snakemake's own for long, or that run in a conda environment.

Loading UMAP, or tslearn, takes longer than all the work on a collection of dozens. So each has a helper of its own,
which loads it while the clips are extracted, and no step waits for a library that it does not use.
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

# Steps of one kind take turns in one helper, which has their libraries loaded.
KINDS = {"umap": "umap"} | dict.fromkeys(("dtw", "linkage", "bootstrap", "evaluate"), "kernels")

# The library comes last, so that a conda environment's packages win over those that are installed beside it.
_PROGRAM = "import sys; sys.path[0] = sys.argv[1]; sys.path += sys.argv[2:]; import runtime.worker as w; w.serve()"


class Worker:
    def __init__(self, python: str) -> None:
        self._command = [python, "-c", _PROGRAM, str(WORKFLOW), str(LIBRARY.parent)]
        self._turn = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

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
        self._of_kind = {kind: Worker(python) for kind in KINDS.values()}
        self._idle = queue.LifoQueue[Worker]()  # so that no more start than are busy at once
        for _ in range(os.cpu_count() or 1):
            self._idle.put(Worker(python))

    def run(self, call: Call) -> None:
        if call.step in KINDS:
            return self._of_kind[KINDS[call.step]].ask(call)
        worker = self._idle.get()
        try:
            worker.ask(call)
        finally:
            self._idle.put(worker)

    def get_ready(self, steps: Collection[str]) -> list[threading.Thread]:
        """Each thread lasts while a helper loads, and on a new machine compiles, what these steps need."""

        def prepare(worker: Worker, own: list[str]) -> None:
            with suppress(AtlasError):  # the step will meet the same fault, and has a log
                worker.ask(own)

        wanted = [step for step in KINDS if step in steps]
        shares = {worker: [step for step in wanted if KINDS[step] == kind] for kind, worker in self._of_kind.items()}
        threads = [threading.Thread(target=prepare, args=share, daemon=True) for share in shares.items() if share[1]]
        for thread in threads:
            thread.start()
        return threads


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
