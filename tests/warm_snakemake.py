"""Snakemake with its slow imports done once. For each line of input it forks, runs, and answers with the exit status.

A step that would go to a helper process runs in the fork, which has UMAP and tslearn loaded already. Tests of the
helpers themselves, and the first build of the demo, with which other builds are compared, start Snakemake afresh.
"""

import atexit
import gc
import json
import os
import sys
from pathlib import Path

os.environ |= {"NUMBA_THREADING_LAYER": "workqueue", "OPENBLAS_NUM_THREADS": "1"}  # their other threads cannot fork


def warm_up():
    import runpy

    import snakemake.cli  # noqa: F401

    for script in (Path(__file__).parents[1] / "workflow" / "scripts").glob("*.py"):
        if "from runtime" not in script.read_text("utf-8"):  # each project has a runtime of its own
            runpy.run_path(str(script)).get("warm_up", lambda: None)()
    gc.freeze()


def run(folder, arguments, output):
    from snakemake.cli import main

    os.chdir(folder)
    log = os.open(output, os.O_WRONLY | os.O_APPEND)
    os.dup2(log, 1)
    os.dup2(log, 2)
    sys.path[0] = str(Path("workflow").absolute())
    from runtime import script, worker

    def ask(self, request):
        with self._turn:
            if isinstance(request, script.Call):
                script.run_script(request)

    worker.Worker.ask = ask
    sys.argv = ["snakemake", *arguments]
    status = 1
    try:
        main()
    except SystemExit as end:
        status = end.code
    atexit._run_exitfuncs()
    sys.stdout.flush()
    os._exit(status)


if __name__ == "__main__":
    warm_up()
    for line in sys.stdin:
        if not (child := os.fork()):
            run(*json.loads(line))
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
