"""Clips as the short, low-dimensional sequences that DTW compares."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.files import reading_arrays, write_arrays

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Features:
    sequences: Floats  # (clip, phase, component); under `mirror_invariant`, all the mirror images follow
    durations: Floats  # (clip,) seconds

    def __len__(self) -> int:
        return len(self.durations)

    @property
    def originals(self) -> Floats:
        return self.sequences[: len(self)]

    def take(self, rows: Sequence[int]) -> "Features":
        by_side = self.sequences.reshape(-1, len(self), *self.sequences.shape[1:])
        return Features(np.concatenate(list(by_side[:, list(rows)])), self.durations[list(rows)])

    def save(self, path: Path) -> None:
        write_arrays(path, format_version=FORMAT_VERSION, **vars(self))

    @classmethod
    def load(cls, path: Path) -> "Features":
        with reading_arrays(path, "a file of features", FORMAT_VERSION) as arrays:
            return cls(arrays["sequences"], arrays["durations"])
