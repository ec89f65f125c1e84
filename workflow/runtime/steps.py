"""Running a rule's script. Rule `name` runs `scripts/name.py`, whose `run` takes a logger, then
the rule's named inputs and outputs as paths and its params, all by name."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from motion_atlas.errors import AtlasError
from runtime import hooks, worker
from runtime.script import run_script

# Whatever `--cores` allows, more threads than this only queue for the GIL, and each keeps its own heap.
_threads = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))


def run_step(rule: str, input: Any, output: Any, params: Any, log: Any, **more: Any) -> None:
    arguments = {name: _paths(files) for name, files in (*input.items(), *output.items())} | more
    for settings in params:
        arguments |= settings
    try:
        if rule in worker.RULES:
            worker.call(run_script, rule, Path(log[0]), arguments)
        else:
            _threads.submit(run_script, rule, Path(log[0]), arguments).result()
    except AtlasError as error:
        hooks.report_at_exit(error)
        raise AtlasError(str(error).partition("\n")[0]) from None


def _paths(files: Any) -> Path | list[Path]:
    return Path(str(files)) if isinstance(files, str) else [Path(str(file)) for file in files]
