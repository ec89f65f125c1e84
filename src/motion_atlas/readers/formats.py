"""The formats that can be read, by suffix. Each one's module, and its library, is loaded when a file needs it."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from motion_atlas.errors import AtlasError
from motion_atlas.readers.source import ReadOptions, Source


class Format(NamedTuple):
    """What the functions of the same names below do for one kind of file."""

    open_source: Callable[[Path, Path | None, ReadOptions], Source]
    linked_files: Callable[[Path, Path], list[Path] | None] = lambda path, folder: None
    is_motion: Callable[[Path, ReadOptions], bool] = lambda path, options: True


def _module(name: str) -> Any:
    return import_module(f"motion_atlas.readers.{name}")


_GLTF = Format(
    lambda path, folder, options: _module("gltf").GltfFile(path, folder or path.parent),
    linked_files=lambda path, folder: _module("gltf.resources").linked_files(path, folder),
)
_ARRAYS = Format(
    lambda path, folder, options: _module("arrays").ArrayFile(path, options),
    is_motion=lambda path, options: _module("arrays").is_motion(path, options),
)
FORMATS = {
    ".glb": _GLTF,
    ".gltf": _GLTF,
    ".vrm": _GLTF._replace(is_motion=lambda path, options: _module("gltf.file").is_animated(path)),
    ".vrma": _GLTF,
    ".bvh": Format(lambda path, folder, options: _module("bvh").BvhFile(path)),
    ".fbx": Format(lambda path, folder, options: _module("fbx").FbxFile(path)),
    ".amc": Format(
        lambda path, folder, options: _module("acclaim").AmcFile(path, folder, options),
        linked_files=lambda path, folder: _module("acclaim").linked_files(path, folder),
    ),
    ".c3d": Format(lambda path, folder, options: _module("c3d").C3dFile(path, options)),
    ".npy": _ARRAYS,
    ".npz": _ARRAYS,
}
CLIP_SUFFIXES = tuple(FORMATS)
_NO_OPTIONS = ReadOptions()


def open_source(path: Path, folder: Path | None = None, options: ReadOptions = _NO_OPTIONS) -> Source:
    """Open a motion file. Files that it links to must be in `folder`, by default its own.

    With no `folder`, an AMC file's skeleton may also be one folder up.

    Example:
        >>> open_source(Path("take.npy"), options=ReadOptions(frame_rate=30)).animation(0)
    """
    if path.suffix.lower() not in FORMATS:
        raise AtlasError(f"only {', '.join(CLIP_SUFFIXES)} files can be read")
    return FORMATS[path.suffix.lower()].open_source(path, folder, options)


def linked_files(path: Path, folder: Path) -> list[Path] | None:
    """Those that exist in `folder` of the other files that a clip depends on; None if it depends on none.

    What is wrong with a clip is said when it is read.
    """
    known = FORMATS.get(path.suffix.lower())
    return known.linked_files(path, folder) if known else None


def is_motion(path: Path, options: ReadOptions = _NO_OPTIONS) -> bool:
    """Whether a file is meant as a clip, by its suffix and its headers. A distance matrix in a `.npy` file is not.

    A damaged file is, and so is one that lacks a setting, so that reading it names the cause.
    """
    known = FORMATS.get(path.suffix.lower())
    return known is not None and known.is_motion(path, options)
