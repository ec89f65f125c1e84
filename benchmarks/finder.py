"""The pages' search in headless Chromium, beside the library's, on the collection and on 3,000 repeats of its clips."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from threadpoolctl import threadpool_limits

from browser import chromium, serve
from harness import ROOT, Bench, Figure, best_seconds
from motion_atlas.atlas.finding import search
from motion_atlas.atlas.stored import Stored
from motion_atlas.export.site.features import publish_features
from motion_atlas.export.site.folder import Assets
from motion_atlas.model.search.index import MomentIndex

MANY, QUERY_SECONDS = 3000, 4

_ASK = """async ([features, question]) => {
  performance.setResourceTimingBufferSize(1e4);
  const { ask } = await import("./js/ask.js");
  const start = performance.now();
  await ask({ features: [features] }, "find", question);
  const bytes = performance.getEntriesByType("resource").reduce((sum, entry) => sum + entry.transferSize, 0);
  return [performance.now() - start, bytes / 1e6];
}"""


def measure(bench: Bench) -> Iterator[Figure]:
    atlas = Stored(bench.project)
    clips = [atlas.moments.moments(row) for row in range(len(atlas.ids))]
    for count in sorted({len(clips), max(len(clips), MANY)}):
        # Repeats in a fixed order would make equal shards, which download only once.
        repeats = Random(0).choices(clips, k=count - len(clips))
        atlas.ids, atlas.moments = list(range(count)), MomentIndex.of([*clips, *repeats])
        yield from _measure(atlas, bench.scratch / f"finder-{count}", bench.repeats)


def _measure(atlas: Stored, web: Path, repeats: int) -> Iterator[Figure]:
    shutil.copytree(ROOT / "web" / "js", web / "js")
    (web / "index.html").write_text("<!doctype html>")
    features = publish_features(partial(Assets(web / "data").add, "features"), atlas)
    index, row = atlas.moments, int((atlas.moments.bounds @ (-1, 1)).argmax())
    with serve(web) as site, chromium() as browser:
        for mirror in (False, True):
            options = {"part": "body", "mirror": mirror, "count": 5}
            question = {"dance": row, "span": [0, QUERY_SECONDS], **options}
            with browser.new_page() as page:
                page.goto(site)
                (first, megabytes), *later = (page.evaluate(_ASK, [features, question]) for _ in range(repeats + 1))
            in_library = partial(search, index, index.moments(row), row, 0, QUERY_SECONDS, **options)
            with threadpool_limits(1):
                times = median(ms for ms, _ in later), 1000 * best_seconds(in_library, repeats)
            task = f"Search in a page, {QUERY_SECONDS} s{' or its mirror image' * mirror} in {len(atlas.ids):,} clips"
            yield Figure(task, "ms", times, "the library", f"the first takes {first:.0f} ms and {megabytes:.2f} MB")
