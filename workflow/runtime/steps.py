"""Running a rule's script. Rule `name` runs `scripts/name.py`, whose `run` takes a logger, then
the rule's named inputs and outputs as paths and its params, all by name."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from motion_atlas.errors import AtlasError
from runtime import batches, hooks, worker
from runtime.script import run_script

# Whatever `--cores` allows, more threads than this only queue for the GIL, and each keeps its own heap.
_threads = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))


def run_step(rule: str, input: Any, output: Any, params: Any, log: Any, **more: Any) -> None:
    arguments = {name: _paths(name, files) for name, files in (*input.items(), *output.items())} | more
    for settings in params:
        arguments |= settings
    step = partial(run_script, rule, Path(log[0]), arguments)
    try:
        if rule in worker.ANALYSIS_RULES:
            worker.ANALYST.call(step)
        elif rule == "extract_batch":
            worker.call_any(step)
        else:
            _threads.submit(step).result()
    except AtlasError as error:
        hooks.report_at_exit(error)
        raise AtlasError(str(error).partition("\n")[0]) from None


def _paths(name: str, files: Any) -> Path | list[Path]:
    if isinstance(files, str):
        return Path(str(files))
    return [path for file in files for path in batches.unfold(name, Path(str(file)))]
