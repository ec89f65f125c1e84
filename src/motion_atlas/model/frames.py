"""Every clip's frames, kept on disk for several passes, since a large collection's would not fit in memory."""

from collections.abc import Iterator
from typing import IO

import numpy as np

from motion_atlas.arrays import Floats

_BLOCK = 2**20  # values read at a time


class FrameStore:
    def __init__(self, file: IO[bytes], clips: int, shape: tuple[int, ...]) -> None:
        """`shape` is that of one clip, (phase, channel)."""
        self._file, self.clips, self.shape = file, clips, shape
        self._values = int(np.prod(shape))

    def __setitem__(self, row: int, frames: Floats) -> None:
        self._file.seek(8 * row * self._values)
        self._file.write(frames.astype(np.float64).tobytes())

    def blocks(self) -> Iterator[Floats]:
        """(clip, phase, channel), a few clips at a time."""
        self._file.seek(0)
        while block := self._file.read(8 * self._values * max(_BLOCK // self._values, 1)):
            yield np.frombuffer(block).reshape(-1, *self.shape)

    def __iter__(self) -> Iterator[Floats]:
        return (clip for block in self.blocks() for clip in block)

    def __len__(self) -> int:
        return self.clips
