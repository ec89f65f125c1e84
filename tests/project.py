"""A checkout in a scratch folder, driven as a user drives it."""

import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np

from harness import copy_project
from motions import demo_glb


@dataclass
class Build:
    status: int
    output: str

    @property
    def jobs(self):
        """How many jobs of each rule finished."""
        return Counter(
            rule for rule in re.findall(r"Finished jobid: \d+ \(Rule: (\w+)\)", self.output) if rule != "all"
        )

    @property
    def last_line(self):
        return self.output.strip().splitlines()[-1]


@cache
def _warm_snakemake():
    """It ends when this process does, and its input closes."""
    program = Path(__file__).with_name("warm_snakemake.py")
    return subprocess.Popen([sys.executable, program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def _options(*arguments, cores=8, **config):
    settings = ["--config", *(f"{key}={value}" for key, value in config.items())] if config else []
    return ["--cores", str(cores), *map(str, arguments), *settings]


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.clips = folder / "data" / "clips"
        self.results = folder / "results"
        self.web = folder / "web"
        if not (folder / "Snakefile").exists():
            copy_project(folder)

    def copy(self, folder):
        """With the files' times, so that Snakemake finds the copy as built as the original."""
        return Project(Path(shutil.copytree(self.folder, folder, dirs_exist_ok=True)))

    def add_clips(self, *numbers):
        self.clips.mkdir(parents=True, exist_ok=True)
        for number in numbers:
            (self.clips / f"{number}.glb").write_bytes(demo_glb(number))

    def start(self, *arguments, **options):
        command = [sys.executable, "-m", "snakemake", *_options(*arguments, **options)]
        return subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    def attempt(self, *arguments, afresh=False, **options):
        """`afresh` starts Snakemake and its helpers as a user does, which takes several times as long."""
        if afresh:
            with self.start(*arguments, **options) as process:
                output = process.communicate()[0]
            return Build(process.returncode, output)
        server = _warm_snakemake()
        with NamedTemporaryFile("r", encoding="utf-8") as output:
            request = [str(self.folder), _options(*arguments, **options), output.name]
            print(json.dumps(request), file=server.stdin, flush=True)
            return Build(int(server.stdout.readline()), output.read())

    def planned(self, *arguments, **options):
        """How many jobs of each rule a build would run."""
        table = self.build("-n", *arguments, **options).output.rpartition("Job stats:")[2].partition("total")[0]
        return {rule: int(count) for rule, count in re.findall(r"(?m)^(\w+) +(\d+)$", table) if rule != "all"}

    def build(self, *arguments, **options):
        build = self.attempt(*arguments, **options)
        assert build.status == 0, build.output[-3000:]
        return build

    def fail(self, *arguments, **options):
        build = self.attempt(*arguments, **options)
        assert build.status != 0, build.output[-3000:]
        return build

    @property
    def embedding(self):
        return json.loads((self.results / "embedding.json").read_bytes())

    @property
    def movements(self):
        return {movement["id"]: movement for movement in self.embedding["movements"]}

    @property
    def matrix(self):
        return np.load(self.results / "distance-matrix.npy")

    def snapshot(self, *names):
        """The bytes of every file at or below each of `names`."""
        roots = [self.folder / name for name in names]
        files = [path for root in roots for path in (root, *root.rglob("*")) if path.is_file()]
        return {str(path.relative_to(self.folder)): path.read_bytes() for path in files}
