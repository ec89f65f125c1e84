"""The arrays in a `.npy` or `.npz` file, known by their headers until one is asked for."""

import math
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tokenize import TokenError
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile

import numpy as np
from numpy.lib import format as npy

from motion_atlas.errors import AtlasError
from motion_atlas.readers.source import MAX_FILE_BYTES

_DAMAGE = (
    ValueError,
    TypeError,
    EOFError,
    SyntaxError,
    TokenError,
    BadZipFile,
    zlib.error,
    RuntimeError,
    OverflowError,
)


class Header(NamedTuple):
    shape: tuple[int, ...]
    dtype: np.dtype


class Container:
    """A `.npy` file's only array is named "". The content tells the two kinds apart, as it does for `numpy.load`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            start = file.read(2)
        self._is_archive, self.is_pickle = start == b"PK", start[:1] == b"\x80"
        self.headers: dict[str, Header] = {}
        with _damage_as_error():
            if self._is_archive:
                with ZipFile(path) as archive:
                    for member in (name for name in archive.namelist() if name.endswith(".npy")):
                        with archive.open(member) as stream:
                            self.headers[member.removesuffix(".npy")] = _header(stream)
            elif not self.is_pickle:
                with path.open("rb") as file:
                    self.headers[""] = _header(file)
        self.is_pickle |= any(header.dtype.hasobject for header in self.headers.values())

    def read(self, name: str) -> np.ndarray:
        shape, dtype = self.headers[name]
        if dtype.hasobject:
            raise AtlasError(f"its array {name!r} is a pickle, which could run code and is never loaded")
        if (size := math.prod(shape) * dtype.itemsize) > MAX_FILE_BYTES:
            raise AtlasError(f"it holds an array of {size:,} bytes; the limit is {MAX_FILE_BYTES:,}")
        with _damage_as_error():
            if not self._is_archive:
                return np.load(self._path, allow_pickle=False)
            with ZipFile(self._path) as archive, archive.open(f"{name}.npy") as stream:
                return npy.read_array(stream, allow_pickle=False)


def _header(stream: IO[bytes]) -> Header:
    read = npy.read_array_header_1_0 if npy.read_magic(stream) == (1, 0) else npy.read_array_header_2_0
    shape, _, dtype = read(stream)
    return Header(shape, dtype)


@contextmanager
def _damage_as_error() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise AtlasError(f"not a NumPy file, or a damaged one: {' '.join(str(error).split())[:120]}") from error
