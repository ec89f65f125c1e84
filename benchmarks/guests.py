"""Adding a guest to a built atlas that already has a class of them, against the yardstick."""

import shutil
from collections.abc import Iterator
from itertools import count

from harness import SNAKEMAKE, YARDSTICK, Bench, Figure, Run, run
from large_collections import short_bvh

CLASS_SIZE = 30


def measure(bench: Bench) -> Iterator[Figure]:
    folder, numbers = bench.scratch / "guests", count(CLASS_SIZE + 1)
    command = [*SNAKEMAKE, "--config", f"guests={folder}"]
    short_bvh(folder, CLASS_SIZE, bench.bvh)
    run(command, bench.project)

    def one_round() -> dict[str, Run]:
        shutil.copyfile(folder / "1.bvh", folder / f"{next(numbers)}.bvh")
        return {"yardstick": run(YARDSTICK, bench.project), "added": run(command, bench.project)}

    runs = bench.medians(one_round)
    values = runs["added"].seconds, runs["yardstick"].seconds
    yield Figure(f"One guest added to {CLASS_SIZE}", "s", values, "yardstick", f"{runs['added'].megabytes:.0f} MB")
    run(SNAKEMAKE, bench.project)  # with no guests, for the other parts
