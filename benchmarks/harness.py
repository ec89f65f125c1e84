"""What the benchmarks share: a scratch project, and timing with peak memory."""

import shutil
import subprocess
import sys
import threading
import time
import timeit
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

ROOT = Path(__file__).resolve().parents[1]
SNAKEMAKE = [sys.executable, "-m", "snakemake", "--cores", "8"]
YARDSTICK = [sys.executable, "-c", "import umap, tslearn.metrics"]


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the highest sum of resident memory over the process and its children


class Figure(NamedTuple):
    task: str
    unit: str
    values: tuple[float, float]  # ours, then the baseline's
    baseline: str
    remark: str = ""

    @property
    def ratio(self) -> float:
        return self.values[0] / self.values[1]


@dataclass
class Bench:
    scratch: Path
    clips: Path | None
    labels: Path | None
    bvh: Path | None
    repeats: int

    @cached_property
    def project(self) -> Path:
        """A copy of the project and the clips, built once so that compiled code is cached."""
        folder = self.scratch / "project"
        copy_project(folder)
        if not self.clips:
            run(SNAKEMAKE, folder)
            shutil.move(folder / "results" / "demo", folder / "data")
        else:
            shutil.copytree(self.clips, folder / "data" / "clips", copy_function=shutil.copyfile)
            (folder / "data" / "clips").chmod(0o755)
        if self.labels:
            shutil.copyfile(self.labels, folder / "data" / f"labels{self.labels.suffix}")
        run(SNAKEMAKE, folder)
        return folder

    def medians(self, one_round: Callable[[], dict[str, Run]]) -> dict[str, Run]:
        """The median time and the highest memory. Whole rounds are repeated, so that drift touches all alike."""
        rounds = [one_round() for _ in range(self.repeats)]
        return {
            name: Run(median(each[name].seconds for each in rounds), max(each[name].megabytes for each in rounds))
            for name in rounds[0]
        }


def copy_project(folder: Path) -> None:
    """A checkout with no results of its own."""
    for name in ("workflow", "profiles", "envs", "web"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("data", ".written.json"))
    for name in ("Snakefile", "config.yaml"):
        shutil.copy(ROOT / name, folder)


def rebuild(project: Path, *options: str) -> Run:
    for generated in ("results", "web/data", ".snakemake"):
        shutil.rmtree(project / generated, ignore_errors=True)
    return run([*SNAKEMAKE, *options], project)


def run(command: list[str], folder: Path) -> Run:
    peak, finished = 0, threading.Event()

    def watch(process: psutil.Process) -> None:
        nonlocal peak
        while not finished.wait(0.05):
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))

    start = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        threading.Thread(target=watch, args=[psutil.Process(process.pid)], daemon=True).start()
        output = process.communicate()[0]
    seconds = time.perf_counter() - start
    finished.set()
    if process.returncode:
        raise SystemExit(output.decode()[-2000:])
    return Run(seconds, peak / 1e6)


def best_seconds(task: Callable[[], object], repeats: int) -> float:
    return min(timeit.repeat(task, number=1, repeat=repeats))
