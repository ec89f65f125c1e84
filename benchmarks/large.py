"""Large collections, each built once with the default settings, against a build of the small one."""

import shutil
from collections.abc import Iterator

from harness import SNAKEMAKE, Bench, Figure, copy_project, rebuild, run
from large_collections import long_glb, short_bvh
from motion_atlas.atlas.collection import find_clips
from views import measure_site

SHORT_CLIPS = (3000, 10_000)


def measure(bench: Bench) -> Iterator[Figure]:
    small = bench.medians(lambda: {"full": rebuild(bench.project), "idle": run(SNAKEMAKE, bench.project)})
    originals, project = bench.project / "data" / "clips", bench.scratch / "large"
    few = len(find_clips(originals)[0])
    for count, kind in ((10 * few, "GLB"), *((count, "BVH") for count in SHORT_CLIPS)):
        copy_project(project)
        if kind == "GLB":
            long_glb(project / "data" / "clips", count, originals)
        else:
            short_bvh(project / "data" / "clips", count, bench.bvh)
        for name, key, (seconds, megabytes) in (
            ("Full build", "full", rebuild(project)),
            ("Nothing to do", "idle", run(SNAKEMAKE, project)),
        ):
            values = seconds, small[key].seconds
            yield Figure(f"{name}, {count:,} {kind} clips", "s", values, f"{few} clips", f"{megabytes:,.0f} MB")
        if kind == "BVH":
            yield from measure_site(project / "web", f", {count:,} clips", bench.repeats)
        shutil.rmtree(project)
