"""Why two clips are as far apart as they are: their DTW path, and each region's part in its cost."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from motion_atlas.arrays import Floats, Ints, dot
from motion_atlas.model.dtw.pairs import closer_images
from motion_atlas.model.features import Features
from motion_atlas.model.model import Model

UNEVEN = 1.15  # how far a third must stand above the whole clip's mean to be named


@dataclass(frozen=True)
class Alignment:
    """Regions are in the order of `REGIONS`. Every figure comes from `by_frame`, which is what a chart draws."""

    steps: Ints  # (step, the first's frame | the second's)
    costs: Floats  # (step, region)
    mirrored: bool  # whether the second's mirror image is the closer

    @cached_property
    def by_frame(self) -> Floats:
        """(the first's frame, region): the mean cost of the steps at each frame."""
        starts = np.flatnonzero(np.diff(self.steps[:, 0], prepend=-1))
        return np.add.reduceat(self.costs, starts) / np.diff(starts, append=len(self.steps))[:, None]

    @cached_property
    def shares(self) -> Floats:
        totals = self.by_frame.sum(axis=0)
        return totals / (totals.sum() or 1)

    @property
    def percents(self) -> list[int]:
        return [round(100 * share) for share in self.shares.tolist()]

    @property
    def most(self) -> int:
        return int(self.shares.argmax())

    @property
    def least(self) -> int:
        return int(self.shares.argmin())

    @cached_property
    def third(self) -> int | None:
        """The third of the first clip in which the region that differs most does so; None if that is even."""
        costs = self.by_frame[:, self.most]
        thirds = _third_of_each(len(costs))
        means = np.bincount(thirds, costs, 3) / np.maximum(np.bincount(thirds, minlength=3), 1)
        return int(means.argmax()) if means.max() > UNEVEN * costs.mean() else None

    @property
    def stretch(self) -> tuple[int, int] | None:
        """The first and last frame of the run around that third's peak in which the cost stands out."""
        if self.third is None:
            return None
        costs = self.by_frame[:, self.most]
        peak = int(np.where(_third_of_each(len(costs)) == self.third, costs, -1).argmax())
        excess = costs - (0.75 * costs.mean() + 0.25 * costs[peak])
        return peak - int(excess[peak::-1].cumsum().argmax()), peak + int(excess[peak:].cumsum().argmax())


def align(model: Model, first: Floats, others: Features) -> list[Alignment]:
    """One sequence of (phase, component) with each of `others`, or with its mirror image where that is closer."""
    from motion_atlas.model.dtw.paths import warping_path  # numba is slow to load

    are_mirrored = np.zeros(len(others), bool)
    if len(others.sequences) > len(others):
        are_mirrored = closer_images(first[None], others.sequences, len(others), model.radius)[1][0]
    alignments = []
    for row, is_mirrored in enumerate(are_mirrored.tolist()):
        second = others.sequences[row + is_mirrored * len(others)]
        steps = warping_path(first, second, model.radius)
        costs = region_costs(first[steps[:, 0]] - second[steps[:, 1]], model.region_metrics)
        alignments.append(Alignment(steps, costs, is_mirrored))
    return alignments


def region_costs(differences: Floats, region_metrics: Floats) -> Floats:
    """Split the length of each of (step, component) among the regions, by their share of its square."""
    squares = np.maximum(dot(differences @ region_metrics, differences).T, 0)
    return squares / np.maximum(np.sqrt(squares.sum(axis=1, keepdims=True)), 1e-12)


def _third_of_each(frames: int) -> Ints:
    return np.minimum(3 * np.arange(frames) // (frames - 1), 2)
