"""A second process for the steps that need scikit-learn, tslearn and UMAP.

Loading those takes longer than all the work on a collection of dozens, and holds the GIL. Here it
happens while Snakemake extracts the clips. Steps run one at a time, which numba's parallel kernels
need. The standard pools do not serve: they import Snakemake again, and outlive a killed parent.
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
from typing import Any

from motion_atlas.errors import AtlasError
from runtime import WORKFLOW

RULES = frozenset({"features", "dtw", "umap", "linkage", "comparisons", "bootstrap", "evaluate"})

_COMPILING_AFTER = 10  # seconds; loading alone never takes this long
_turn = threading.RLock()
_process: subprocess.Popen[bytes] | None = None


def start(rules: set[str]) -> subprocess.Popen[bytes]:
    """Start the process, if it is not running, and have it get ready for `rules`."""
    global _process
    with _turn:
        if _process is None or _process.poll() is not None:
            program = "import sys; sys.path[0] = sys.argv[1]; from runtime.worker import serve; serve(sys.argv[2:])"
            command = [sys.executable, "-c", program, str(WORKFLOW), *sorted(rules)]
            _process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        return _process


def call(function: Callable[..., None], *arguments: Any) -> None:
    """Run `function` in the process, and raise here what it raises there."""
    with _turn:
        process = start(set())
        assert process.stdin and process.stdout
        try:
            pickle.dump((function, arguments), process.stdin)
            process.stdin.flush()
            error = pickle.load(process.stdout)
        except (EOFError, BrokenPipeError):
            cause = f"exit status {process.wait()}: interrupted, or out of memory"
            raise AtlasError(f"the process that computes distances and embeddings stopped ({cause})") from None
    if error:
        raise error


def serve(rules: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not end up among the replies
    requests: queue.SimpleQueue[tuple[Callable[..., None], tuple[Any, ...]]] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)  # the pipe closes when Snakemake ends, however it ends

    threading.Thread(target=listen, daemon=True).start()
    _get_ready(rules)
    while True:
        function, arguments = requests.get()
        error: Exception | None = None
        try:
            function(*arguments)
        except Exception as failure:
            error = failure if isinstance(failure, AtlasError) else RuntimeError(repr(failure))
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
