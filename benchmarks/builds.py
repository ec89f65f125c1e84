"""Full and incremental builds, against the yardstick: an import of UMAP and tslearn."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from harness import SNAKEMAKE, YARDSTICK, Bench, Figure, Run, rebuild, run
from motion_atlas.atlas.collection import find_clips


def measure(bench: Bench) -> Iterator[Figure]:
    runs = bench.medians(partial(_one_round, bench.project))
    yardstick = runs.pop("yardstick").seconds
    for name, (seconds, megabytes) in runs.items():
        yield Figure(name, "s", (seconds, yardstick), "yardstick", f"{megabytes:.0f} MB")
    rebuild(bench.project)  # with the default settings, for the other parts


def _one_round(project: Path) -> dict[str, Run]:
    runs = {
        "yardstick": run(YARDSTICK, project),
        "Full build, `bootstrap: 0`": rebuild(project, "--config", "bootstrap=0"),
        "Full build": rebuild(project),
        "Nothing to do": run(SNAKEMAKE, project),
    }
    with find_clips(project / "data" / "clips")[0][0].path.open("ab") as clip:
        clip.write(b"\n")  # other bytes, the same motion
    runs["One clip replaced"] = run(SNAKEMAKE, project)
    runs["New seed"] = run([*SNAKEMAKE, "--config", "seed=1"], project)
    runs["New title"] = run([*SNAKEMAKE, "--config", "seed=1", "title=Other"], project)
    for target in ("evaluate", "figures", "tensors"):
        runs[f"Target `{target}`"] = run([*SNAKEMAKE, target, "--config", "seed=1", "title=Other"], project)
    return runs
