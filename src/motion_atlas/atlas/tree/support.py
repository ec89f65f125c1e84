"""How sure each clade is: the share of trees, rebuilt from resampled joints, that hold it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform
from threadpoolctl import threadpool_limits

from motion_atlas.arrays import Floats, Ints, Strings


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
        spread = np.sqrt((scores.astype(float) ** 2).mean(axis=(0, 1))) + 1e-12
        self._whitened = (scores / spread).astype(np.float32)
        self._loadings = directions * spread[:, None]
        self._channel_joints, self._components = channel_joints, components

    def sequences(self, joint_counts: Floats) -> Floats:
        counts = np.append(joint_counts, 1)[self._channel_joints]  # the whole body's channels always count once
        variances, axes = np.linalg.eigh((self._loadings * counts) @ self._loadings.T)
        leading = (axes * np.sqrt(np.maximum(variances, 0)))[:, -self._components :]
        return self._whitened @ leading.astype(np.float32)


def clade_support(
    merges: Floats,
    refit: Refit,
    regions: Strings,
    to_matrix: Callable[[Floats], Floats],
    *,
    method: str,
    replicates: int,
    seed: int,
    threads: int = 1,
) -> Floats:
    """For each merge, from 0 to 1."""
    wanted = clade_marks(merges)

    def found(replicate: int) -> list[bool]:
        matrix = to_matrix(refit.sequences(resample_joints(regions, np.random.default_rng([seed, replicate]))))
        marks = set(clade_marks(hierarchy.linkage(squareform(matrix, checks=False), method)))
        return [mark in marks for mark in wanted]

    with threadpool_limits(1), ThreadPoolExecutor(threads) as pool:
        return np.mean(list(pool.map(found, range(replicates))), axis=0)
