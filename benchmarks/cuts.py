"""Cutting long takes, against the kernel method of ruptures on the same features, at its best penalty."""

import tracemalloc
from collections.abc import Iterator
from functools import partial

import numpy as np
import ruptures

from harness import ROOT, Bench, Figure, best_seconds
from motion_atlas import Clip, read_clip
from motion_atlas.atlas.segments import read_segments
from motion_atlas.model.cuts import RATE, cut_features, find_cuts
from spliced_takes import as_clip, f1_score, spliced_positions

_LABELLED = ROOT.parent / "shared" / "data" / "long-takes"
_PENALTIES = (1, 1.5, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 30)
_PEER = "ruptures' `KernelCPD`"


def measure(bench: Bench) -> Iterator[Figure]:
    name, takes = ("CMU", _labelled()) if _LABELLED.is_dir() else ("demo", [_spliced(60, seed) for seed in range(4)])
    clips, true = zip(*takes, strict=True)
    scores = {penalty: f1_score([_peer(clip, penalty) for clip in clips], true) for penalty in _PENALTIES}
    penalty = max(scores, key=scores.__getitem__)
    ours = f1_score([find_cuts(clip) for clip in clips], true)
    yield Figure(f"`find_cuts`, {len(clips)} {name} takes", "F1", (ours, scores[penalty]), _PEER, "within 1 s")

    peer = partial(_peer, penalty=penalty)
    for minutes in (1, 6, 60):
        clip, cuts = _spliced(60 * minutes, 0)
        seconds = (
            best_seconds(partial(find_cuts, clip), bench.repeats),
            best_seconds(partial(peer, clip), bench.repeats),
        )
        tracemalloc.start()
        score = f1_score([find_cuts(clip)], [cuts])
        megabytes = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        remark = f"{megabytes:.0f} MB; F1 {score:.2f} against {f1_score([peer(clip)], [cuts]):.2f}"
        yield Figure(f"`find_cuts`, {minutes} min of the demo", "s", seconds, _PEER, remark)


def _peer(clip: Clip, penalty: float) -> list[float]:
    from scipy.spatial.distance import pdist

    frames = cut_features(clip).astype(float)
    # Its own choice of width is the same median over all pairs, which for an hour would take 12 GB.
    width = np.median(pdist(frames[:: len(frames) // 1000 + 1], "sqeuclidean"))
    search = ruptures.KernelCPD("rbf", min_size=round(2 * RATE), params={"gamma": 1 / width})
    return [end / RATE for end in search.fit_predict(frames, pen=penalty)[:-1]]


def _labelled() -> list[tuple[Clip, list[float]]]:
    takes = read_segments(_LABELLED / "segments.csv", sorted(path.name for path in _LABELLED.glob("*.amc")))
    return [(read_clip(_LABELLED / take), [each.start for each in segments[1:]]) for take, segments in takes.items()]


def _spliced(seconds: int, seed: int) -> tuple[Clip, list[float]]:
    """Activities of ten seconds on average, each of another family than the one before."""
    random, count = np.random.default_rng(seed), seconds // 10
    numbers = random.integers(1, 6, count).cumsum() % 6 + 1
    lengths = random.permutation(np.linspace(5, 15, count)).round(1)
    return as_clip(spliced_positions(list(zip(numbers, lengths, strict=True)))), lengths.cumsum()[:-1].tolist()
