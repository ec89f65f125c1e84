"""What the benchmarks share: a scratch project, timing with peak memory, and the table."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

ROOT = Path(__file__).resolve().parents[1]
SNAKEMAKE = [sys.executable, "-m", "snakemake", "--cores", "8"]


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the highest sum of resident memory over the process and its children


def arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--clips", type=Path, default=ROOT / "data" / "clips", help="a folder of clips")
    parser.add_argument("--labels", type=Path, help="their labels")
    parser.add_argument("--repeats", type=int, default=5)
    return parser.parse_args()


def copy_project(folder: Path) -> None:
    """A checkout with no results of its own."""
    for name in ("workflow", "profiles", "web"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("data", ".data-*"))
    for name in ("Snakefile", "config.yaml"):
        shutil.copy(ROOT / name, folder)


@contextmanager
def scratch_project(clips: Path, labels: Path | None) -> Iterator[Path]:
    """A copy of the project and the clips, built once so that compiled code is cached."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        copy_project(folder)
        shutil.copytree(clips, folder / "data" / "clips", copy_function=shutil.copyfile)
        (folder / "data" / "clips").chmod(0o755)
        if labels:
            shutil.copyfile(labels, folder / "data" / f"labels{labels.suffix}")
        measure(SNAKEMAKE, folder)
        yield folder


def measure(command: list[str], folder: Path) -> Run:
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


def print_table(rows: list[list[str]]) -> None:
    """As Markdown; the first row is the header."""
    for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print("|", " | ".join(row), "|")
