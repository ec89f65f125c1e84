"""Every clip's frames, kept on disk for several passes, since a large collection's would not fit in memory."""

from collections.abc import Iterator
from os import SEEK_END
from typing import IO

import numpy as np

from motion_atlas.arrays import Floats

_BLOCK = 2**20  # values read at a time
_DOUBLE_UP_TO = 2**26  # values, which take half a gigabyte; more are kept in single precision


class FrameStore:
    def __init__(self, file: IO[bytes], clips: int, shape: tuple[int, ...]) -> None:
        """`shape` is that of one clip, (phase, channel)."""
        self._file, self.clips, self.shape = file, clips, shape
        self._values = int(np.prod(shape))
        self.precision = np.dtype(np.float64 if clips * self._values <= _DOUBLE_UP_TO else np.float32)
        self._origin = np.zeros(shape[1])

    def __setitem__(self, row: int, frames: Floats) -> None:
        if self.precision == np.float32 and not self._file.seek(0, SEEK_END):
            self._origin = frames[0].astype(float)  # rounding only the differences spares a channel that hardly varies
        self._file.seek(self.precision.itemsize * row * self._values)
        self._file.write((frames - self._origin).astype(self.precision, order="C").data)

    def blocks(self) -> Iterator[Floats]:
        """(clip, phase, channel), a few clips at a time."""
        self._file.seek(0)
        while block := self._file.read(self.precision.itemsize * self._values * max(_BLOCK // self._values, 1)):
            yield np.frombuffer(block, self.precision).reshape(-1, *self.shape) + self._origin

    def __iter__(self) -> Iterator[Floats]:
        return (clip for block in self.blocks() for clip in block)

    def __len__(self) -> int:
        return self.clips
