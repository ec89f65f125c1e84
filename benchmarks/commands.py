"""Each subcommand of `motion-atlas`, against the least that any program could take for the same."""

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.request import urlopen

from harness import YARDSTICK, Bench, Figure, Run, rebuild, run
from motion_atlas.atlas.collection import find_clips

COMMAND = str(Path(sys.executable).with_name("motion-atlas"))
NUMPY, WORKFLOW, SERVER, IMPORTS = "`import numpy`", "`snakemake`", "`http.server`", "yardstick"


def measure(bench: Bench) -> Iterator[Figure]:
    project, out = bench.project, bench.scratch / "atlas"
    clips = find_clips(project / "data" / "clips").clips
    clip, other = clips[0], clips[-1]

    def one_round() -> dict[str, Run]:
        shutil.rmtree(out, ignore_errors=True)
        return {
            WORKFLOW: rebuild(project),
            NUMPY: run([sys.executable, "-c", "import numpy"], project),
            SERVER: _first_answer([sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1"], project / "web"),
            IMPORTS: run(YARDSTICK, project),
            "build": run([COMMAND, "build", "data/clips", "--out", str(out), "--cores", "8"], project),
            "init": run([COMMAND, "init", str(out / "new")], project),
            "inspect": run([COMMAND, "inspect", str(clip.path)], project),
            "neighbors": run([COMMAND, "neighbors", str(clip.id)], project),
            "neighbors FILE": run([COMMAND, "neighbors", str(clip.path)], project),
            "compare A B": run([COMMAND, "compare", str(clip.path), str(other.id)], project),
            "find": run([COMMAND, "find", str(clip.id), "--from", "1", "--to", "4"], project),
            "export-csv": run([COMMAND, "export-csv", str(clip.id)], out),
            "serve": _first_answer([COMMAND, "serve", "--port", "0"], project),
        }

    seconds = {name: each.seconds for name, each in bench.medians(one_round).items()}
    baselines = {"build": WORKFLOW, "serve": SERVER} | dict.fromkeys(("neighbors FILE", "compare A B", "find"), IMPORTS)
    for name in list(seconds)[4:]:
        baseline = baselines.get(name, NUMPY)
        yield Figure(f"`motion-atlas {name}`", "s", (seconds[name], seconds[baseline]), baseline)


def _first_answer(command: list[str], folder: Path) -> Run:
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            with urlopen(re.findall(r"http://[0-9.:]+", server.stdout.readline())[0]) as page:
                page.read()
            return Run(time.perf_counter() - start, 0)
        finally:
            server.terminate()
