"""How sure each clade is: the share of trees, rebuilt from resampled joints, that hold it."""

import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, Ints, Strings, rounded
from motion_atlas.atlas.tree.clustering import cluster
from motion_atlas.atlas.tree.replicates import replicate_count, replicates_at_once
from motion_atlas.model.dtw.pairs import pair_distances
from motion_atlas.model.fitting import Fit
from motion_atlas.model.matrix import distance_matrix
from motion_atlas.model.threads import one_thread
from motion_atlas.settings import Settings


def clade_marks(merges: Floats) -> list[int]:
    """A number for each merge that depends only on the set of its leaves."""
    marks = np.random.default_rng(0).integers(2**62, size=len(merges) + 1).tolist()
    for left, right in merges[:, :2].astype(int).tolist():
        marks.append(marks[left] + marks[right])
    return marks[len(merges) + 1 :]


def resample_joints(regions: Strings, random: np.random.Generator) -> Floats:
    """How often each joint is drawn. Each region draws its own number, and so keeps its weight."""
    counts = np.zeros(len(regions))
    for region in np.unique(regions):
        size = int((regions == region).sum())
        counts[regions == region] = random.multinomial(size, np.full(size, 1 / size))
    return counts


class Refit:
    """The PCA of reweighted channels, from the frames' coordinates along the collection's leading directions."""

    def __init__(self, scores: Floats, directions: Floats, channel_joints: Ints, components: int) -> None:
        spread = np.sqrt(sum((clip.astype(float) ** 2).mean(axis=0) for clip in scores) / len(scores)) + 1e-12
        self._whitened = np.divide(scores, spread, out=np.empty(scores.shape, np.float32))
        self._loadings = directions * spread[:, None]
        self._channel_joints, self._components = channel_joints, components

    def sequences(self, joint_counts: Floats) -> Floats:
        counts = np.append(joint_counts, 1)[self._channel_joints]  # the whole body's channels always count once
        variances, axes = np.linalg.eigh((self._loadings * counts) @ self._loadings.T)
        leading = (axes * np.sqrt(np.maximum(variances, 0)))[:, -self._components :]
        return self._whitened @ leading.astype(np.float32)


def no_support(merges: Floats) -> dict[str, Any]:
    """What `bootstrap` gives when it is turned off."""
    return {"replicates": 0, "values": [None] * len(merges)}


def bootstrap(merges: Floats, fit: Fit, settings: Settings, threads: int = 1) -> dict[str, Any]:
    """The number of `replicates`, and the `values` by merge, from 0 to 1, or None where there are no replicates."""
    model, features = fit.model, fit.features
    replicates = replicate_count(settings, len(features))
    if not (replicates and len(merges)):
        return no_support(merges) | {"replicates": replicates}
    refit = Refit(fit.wide_scores, fit.wide_directions, model.space.channel_joints, features.sequences.shape[2])
    wanted, regions = clade_marks(merges), np.array(model.encoder.joint_regions)

    threads = min(threads, os.cpu_count() or 1)
    at_once = min(replicates_at_once(len(features)), threads)

    def found(replicate: int) -> np.ndarray:
        counts = resample_joints(regions, np.random.default_rng([settings["bootstrap_seed"], replicate]))
        warped = pair_distances(refit.sequences(counts), len(features), model.radius, threads=threads // at_once)
        matrix = distance_matrix(warped, features.durations, model.duration_scale)
        del warped
        marks = set(clade_marks(cluster(matrix, settings["linkage"], ordered=False)))
        return np.array([mark in marks for mark in wanted])

    with one_thread(), ThreadPoolExecutor(at_once) as pool:
        return {
            "replicates": replicates,
            "values": rounded(np.mean(list(pool.map(found, range(replicates))), axis=0), 3),
        }
