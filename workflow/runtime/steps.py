"""What a rule's `params` and its body call.

The step `name` is `scripts/name.py`, whose `run` takes a logger, then the rule's named inputs and outputs as paths and
its params, all by name.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from motion_atlas.errors import AtlasError
from runtime.batches import FILES_OF_A_CLIP
from runtime.failures import report_at_exit
from runtime.plan import Plan
from runtime.script import Call, run_script, script_of
from runtime.software import code_digest
from runtime.worker import MATRIX_STEPS, workers

_OF_ALL_CLIPS = {f"{kind}s": kind for kind in FILES_OF_A_CLIP}  # the inputs `archives`, `records` and `previews`
_FOR_AN_IDLE_HELPER = ("extract", "moments", "avatars", "validate")

# Whatever `--cores` allows, more threads than this only queue for the GIL, and each keeps its own heap.
_threads = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))


def _run_here_or_beside(call: Call) -> None:
    if not (call.step in _FOR_AN_IDLE_HELPER and workers(None).for_matrix.run_if_idle(call)):
        run_script(call)


class Steps:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan

    def params(self, step: str, /, *settings: str, **more: Any) -> dict[str, Any]:
        """All that decides a step's result, as one dict: Snakemake compares separate params without their names."""
        values = {key: self.plan.settings[key] for key in settings} | more
        return {"step": step, "code": code_digest(script_of(step)), "values": values}

    def run(self, input: Any, output: Any, params: Any, log: Any, conda_env: str | None, **more: Any) -> None:
        """`more` is for what does not change the result, such as the number of threads."""
        paths = {name: self._paths(name, files) for name, files in (*input.items(), *output.items())}
        call = Call(params[0]["step"], "".join(log[0]), paths, params[0]["values"] | more)
        is_long = call.step == "extract_batch" or (self.plan.is_large and paths.keys() & _OF_ALL_CLIPS.keys())
        try:
            if conda_env or call.step in MATRIX_STEPS or is_long:
                workers(conda_env).run(call)
            else:
                _threads.submit(_run_here_or_beside, call).result()
        except AtlasError as error:
            report_at_exit(error, self.plan)
            raise AtlasError(str(error).partition("\n")[0]) from None

    def has_rule(self, rule: Any) -> bool:
        """A module's rules may have any name, but their bodies see its `steps`."""
        return getattr(rule.run_func, "__globals__", {}).get("steps") is self

    def _paths(self, name: str, files: Any) -> str | list[str]:
        if name in _OF_ALL_CLIPS:  # a receipt may stand for them
            template = FILES_OF_A_CLIP[_OF_ALL_CLIPS[name]]
            return [f"{self.plan.folder}/{template.format(clip=key)}" for key in self.plan.clips]
        # As plain text, which Snakemake's own kind of string is not.
        return "".join(files) if isinstance(files, str) else list(map("".join, files))
