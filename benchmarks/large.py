"""Large collections, each built once with the default settings, against a build of the small one."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import SNAKEMAKE, Bench, Figure, Run, copy_project, rebuild, run
from large_collections import long_glb, short_bvh
from motion_atlas.atlas.collection import find_clips
from views import measure_site

SHORT_CLIPS = (10_000, 30_000)
_NEIGHBORS = "from motion_atlas import Atlas; atlas = Atlas.open('.'); atlas.neighbors(atlas.ids[0])"


def measure(bench: Bench) -> Iterator[Figure]:
    small = bench.medians(lambda: _one_round(bench.project))
    originals, project = bench.project / "data" / "clips", bench.scratch / "large"
    few = len(find_clips(originals)[0])
    for count, kind in ((10 * few, "GLB"), *((count, "BVH") for count in SHORT_CLIPS)):
        copy_project(project)
        if kind == "GLB":
            long_glb(project / "data" / "clips", count, originals)
        else:
            short_bvh(project / "data" / "clips", count, bench.bvh)
        for name, (seconds, megabytes) in _one_round(project).items():
            values = seconds, small[name].seconds
            yield Figure(f"{name}, {count:,} {kind} clips", "s", values, f"{few} clips", f"{megabytes:,.0f} MB")
        if kind == "BVH":
            yield from measure_site(project / "web", f", {count:,} clips", bench.repeats)
        shutil.rmtree(project)


def _one_round(project: Path) -> dict[str, Run]:
    runs = {
        "Full build": rebuild(project),
        "Nothing to do": run(SNAKEMAKE, project),
        "`neighbors`": run([sys.executable, "-c", _NEIGHBORS], project),
        "`evaluate`": run([*SNAKEMAKE, "evaluate"], project),
    }
    for path in (project / "results").glob("evaluation.*"):  # or every later build would keep them up to date
        path.unlink()
    return runs
