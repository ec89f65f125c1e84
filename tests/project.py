"""A checkout in a scratch folder, driven as a user drives it."""

import json
import re
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass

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


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.clips = folder / "data" / "clips"
        self.results = folder / "results"
        self.web = folder / "web"
        copy_project(folder)

    def add_clips(self, *numbers):
        self.clips.mkdir(parents=True, exist_ok=True)
        for number in numbers:
            (self.clips / f"{number}.glb").write_bytes(demo_glb(number))

    def start(self, *arguments, cores=8, **config):
        settings = ["--config", *(f"{key}={value}" for key, value in config.items())] if config else []
        command = [sys.executable, "-m", "snakemake", "--cores", str(cores), *arguments, *settings]
        return subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    def attempt(self, *arguments, **options):
        with self.start(*arguments, **options) as process:
            output = process.communicate()[0]
        return Build(process.returncode, output)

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
