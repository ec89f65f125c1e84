"""Time full and incremental builds against the yardstick, an import of UMAP and tslearn, in one run."""

import shutil
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median

from harness import SNAKEMAKE, Run, arguments, measure, print_table, scratch_project
from motion_atlas.collection import find_clips

YARDSTICK = "Yardstick"


def one_round(project: Path) -> dict[str, Run]:
    runs = {YARDSTICK: measure([sys.executable, "-c", "import umap, tslearn.metrics"], project)}
    for name, options in (("Full rebuild, `bootstrap: 0`", ["--config", "bootstrap=0"]), ("Full rebuild", [])):
        for generated in ("results", "web/data", ".snakemake"):
            shutil.rmtree(project / generated)
        runs[name] = measure([*SNAKEMAKE, *options], project)
    runs["Nothing to do"] = measure(SNAKEMAKE, project)
    with find_clips(project / "data" / "clips")[0][0].path.open("ab") as clip:
        clip.write(b"\n")  # other bytes, the same motion
    runs["One clip replaced"] = measure(SNAKEMAKE, project)
    runs["New seed"] = measure([*SNAKEMAKE, "--config", "seed=1"], project)
    runs["New title"] = measure([*SNAKEMAKE, "--config", "seed=1", "title=Other"], project)
    for target in ("evaluate", "figures"):
        runs[f"`{target}`"] = measure([*SNAKEMAKE, target, "--config", "seed=1", "title=Other"], project)
    return runs


def main() -> None:
    options = arguments(__doc__)
    results = defaultdict(list)
    with scratch_project(options.clips, options.labels) as project:
        for _ in range(options.repeats):
            for name, run in one_round(project).items():
                results[name].append(run)
    seconds = {name: median(run.seconds for run in runs) for name, runs in results.items()}
    rows = [
        [
            name,
            f"{time:.2f}",
            f"{time / seconds[YARDSTICK]:.2f}",
            f"{max(run.megabytes for run in results[name]):.0f}",
        ]
        for name, time in seconds.items()
    ]
    print_table([["Run", "Seconds", "Yardsticks", "Peak MB"], *rows])


if __name__ == "__main__":
    main()
