"""Time both DTW engines on the same random walks, against calling tslearn's public function pair by pair."""

import time
from collections.abc import Callable

import numpy as np
from tslearn.metrics import dtw_path_from_metric

from harness import print_table
from motion_atlas.arrays import Ints
from motion_atlas.distances import chunk_pairs
from motion_atlas.distances.dtw import dtw_distances

CLIPS, FRAMES, FEATURES, RADIUS = 1000, 64, 24, 9


def microseconds(run: Callable[[Ints], object], pairs: Ints) -> float:
    run(pairs[:2])  # compiles
    start = time.perf_counter()
    run(pairs)
    return 1e6 * (time.perf_counter() - start) / len(pairs)


def main() -> None:
    sequences = np.random.default_rng(0).normal(size=(CLIPS, FRAMES, FEATURES)).cumsum(axis=1)
    pairs, band = chunk_pairs(CLIPS, 0, 1), {"global_constraint": "sakoe_chiba", "sakoe_chiba_radius": RADIUS}
    times = {
        "tslearn's `dtw_path_from_metric`": microseconds(
            lambda some: [dtw_path_from_metric(*sequences[pair], **band) for pair in some], pairs[:1000]
        ),
        "`tslearn` engine": microseconds(
            lambda some: dtw_distances(sequences, some, RADIUS, engine="tslearn"), pairs[:20_000]
        ),
        "`simd` engine": microseconds(lambda some: dtw_distances(sequences, some, RADIUS), pairs),
        "`simd` engine, two threads": microseconds(
            lambda some: dtw_distances(sequences, some, RADIUS, threads=2), pairs
        ),
    }
    rows = [[name, f"{each:.2f}", f"{max(times.values()) / each:.0f}"] for name, each in times.items()]
    print_table([["Code", "Microseconds a pair", "Times as fast"], *rows])


if __name__ == "__main__":
    main()
