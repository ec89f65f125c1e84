"""Helper processes, for the steps that would hold the GIL of Snakemake's own for long.

One takes the steps that need scikit-learn, tslearn and UMAP. Loading those takes longer than all the work
on a collection of dozens, and here happens while the clips are extracted. It runs one step at a time,
which numba's parallel kernels need. Others extract batches. The standard pools do not serve: they import
Snakemake again, and outlive a killed parent.
"""

import importlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable

from motion_atlas.errors import AtlasError, explained
from runtime import WORKFLOW

ANALYSIS_RULES = frozenset({"dtw", "umap", "linkage", "comparisons", "bootstrap", "evaluate"})

_COMPILING_AFTER = 10  # seconds; loading alone never takes this long


class Worker:
    def __init__(self) -> None:
        self._turn = threading.RLock()
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, rules: set[str]) -> subprocess.Popen[bytes]:
        """Start the process, if it is not running, and have it get ready for `rules`."""
        with self._turn:
            if self._process is None or self._process.poll() is not None:
                program = "import sys; sys.path[0] = sys.argv[1]; from runtime.worker import serve; serve(sys.argv[2:])"
                command = [sys.executable, "-c", program, str(WORKFLOW), *sorted(rules)]
                self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            return self._process

    def call(self, step: Callable[[], None]) -> None:
        """Run `step` in the process, and raise here what it raises there."""
        with self._turn:
            process = self.start(set())
            assert process.stdin and process.stdout
            try:
                pickle.dump(step, process.stdin)
                process.stdin.flush()
                error = pickle.load(process.stdout)
            except (EOFError, BrokenPipeError):
                cause = f"exit status {process.wait()}: interrupted, or out of memory"
                raise AtlasError(f"a helper process stopped ({cause})") from None
        if error:
            raise error


ANALYST = Worker()
_idle: queue.LifoQueue[Worker] = queue.LifoQueue()  # so that no more start than are busy at once
for _ in range(os.cpu_count() or 1):
    _idle.put(Worker())


def call_any(step: Callable[[], None]) -> None:
    worker = _idle.get()
    try:
        worker.call(step)
    finally:
        _idle.put(worker)


def serve(rules: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not end up among the replies
    requests: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)  # the pipe closes when Snakemake ends, however it ends

    threading.Thread(target=listen, daemon=True).start()
    _get_ready(rules)
    while True:
        step = requests.get()
        error: Exception | None = None
        try:
            step()
        except Exception as failure:
            error = explained(failure)
        pickle.dump(error, replies)
        replies.flush()


def _get_ready(rules: list[str]) -> None:
    message = "Compiling UMAP and DTW for this machine. That takes a minute or two, on the first build only."
    notice = threading.Timer(_COMPILING_AFTER, print, [message], {"flush": True})
    notice.daemon = True
    notice.start()
    for rule in rules:
        if warm_up := getattr(importlib.import_module(f"scripts.{rule}"), "warm_up", None):
            warm_up()
    notice.cancel()
