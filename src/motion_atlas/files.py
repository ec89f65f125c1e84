"""Reading and writing files so that none is ever seen half written."""

import hashlib
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import BadZipFile, ZipFile

import numpy as np

from motion_atlas.errors import AtlasError, blame

_PACKAGE = Path(__file__).parent
# A wheel carries the workflow and the site inside the package; a checkout has them beside src/.
PROJECT = _PACKAGE / "project" if (_PACKAGE / "project").is_dir() else _PACKAGE.parents[1]


def partial_path(path: Path) -> Path:
    """Where `path` is written before it is complete. Fixed, so that a rerun replaces a killed run's."""
    return path.with_name(f".{path.name}.partial")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once the block has finished."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = partial_path(path)
    try:
        with partial.open("wb") as file:
            yield file
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_bytes(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


def write_json(path: Path, value: Any, *, indent: int | None = None) -> None:
    separators = (",", ": " if indent else ":")
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, indent=indent, separators=separators)
    write_bytes(
        path, f"{text}\n".encode(errors="backslashreplace")
    )  # which is also JSON's escape for a stray surrogate


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def write_array(path: Path, array: np.ndarray) -> None:
    with replacing(path) as file:
        np.save(file, array)


def write_arrays(path: Path, **arrays: Any) -> None:
    with replacing(path) as file:
        np.savez(file, allow_pickle=False, **arrays)


@contextmanager
def reading_arrays(path: str | Path, kind: str, newest_version: int) -> Iterator[dict[str, np.ndarray]]:
    """The arrays of one of our versioned files. If the block misses one, the file is not of that `kind`."""
    with blame(path):
        try:
            with np.load(path) as file:
                arrays = dict(file)
            if arrays["format_version"] > newest_version:
                raise AtlasError("written by a newer Motion Atlas; upgrade to read it")
            yield arrays
        except (ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
            raise AtlasError(f"not {kind}, or a damaged one") from error


def archive_checksum(path: Path) -> str:
    """Of a .npz file's arrays, from the checksums that it holds of each."""
    with ZipFile(path) as archive:
        return f"{zlib.crc32(repr([entry.CRC for entry in archive.infolist()]).encode()):08x}"


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
