"""One search on the same features beside tslearn and dtaidistance, a search of ten hours, and the shared phrases."""

from collections.abc import Iterator
from itertools import cycle, islice

import numpy as np
from dtaidistance.subsequence.dtw import subsequence_alignment
from threadpoolctl import threadpool_limits
from tslearn.metrics import dtw_subsequence_path

from harness import Bench, Figure, best_seconds
from motion_atlas.atlas.finding import phrase_partners
from motion_atlas.atlas.stored import Stored
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.moments import PARTS, RATE
from motion_atlas.model.search.phrases import find_phrases

HOURS, QUERY_SECONDS = 10, 3


def measure(bench: Bench) -> Iterator[Figure]:
    atlas, body = Stored(bench.project), PARTS["body"]
    index, clips = atlas.moments, [atlas.moments.moments(row) for row in range(len(atlas.ids))]
    query = max(clips, key=np.size)[:, : QUERY_SECONDS * RATE + 1]
    short, long = (np.ascontiguousarray(each[body.rows].T * body.weights, float) for each in (query, index.table))
    hours = MomentIndex.of(islice(cycle(clips), HOURS * 3600 * RATE * len(clips) // index.table.shape[1] + 1))
    partners = phrase_partners(index, atlas.matrix)
    tasks = {
        "ours": lambda: index.find(query, 1, part="body", mirror=False),
        "tslearn": lambda: dtw_subsequence_path(short, long),
        "dtaidistance": lambda: subsequence_alignment(short, long, use_c=True).best_match(),
        "hours": lambda: hours.find(query, 10, part="body", mirror=False),
        "phrases": lambda: find_phrases(index, partners),
    }
    with threadpool_limits(1):
        ms = {name: 1000 * best_seconds(task, bench.repeats + 1) for name, task in tasks.items()}
    for peer in ("tslearn", "dtaidistance"):
        remark = f"{ms[peer] / ms['ours']:.1f} times as fast"
        yield Figure(f"Search, {QUERY_SECONDS} s in {len(clips)} clips", "ms", (ms["ours"], ms[peer]), peer, remark)
    yield Figure(f"Search, {QUERY_SECONDS} s in {HOURS} hours", "ms", (ms["hours"], ms["ours"]), f"{len(clips)} clips")
    yield Figure(f"Shared phrases, {len(clips)} clips", "ms", (ms["phrases"], ms["ours"]), "one search")
