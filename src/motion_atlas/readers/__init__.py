"""Reading motion files. Nothing outside this package knows a file format."""

from pathlib import Path
from typing import Any

from motion_atlas.clip import Clip, sample_clip
from motion_atlas.errors import AtlasError, abridged, blame
from motion_atlas.readers.bvh import BvhFile
from motion_atlas.readers.gltf import GltfFile
from motion_atlas.readers.gltf.resources import linked_files
from motion_atlas.readers.source import Source

__all__ = ["CLIP_SUFFIXES", "Source", "linked_files", "open_source", "read_clip"]

CLIP_SUFFIXES = (".glb", ".gltf", ".vrma", ".bvh")


def open_source(path: Path, folder: Path | None = None) -> Source:
    """Open a motion file. Files that it links to must be in `folder`, by default its own."""
    if path.suffix.lower() not in CLIP_SUFFIXES:
        raise AtlasError(f"only {', '.join(CLIP_SUFFIXES)} files can be read")
    return BvhFile(path) if path.suffix.lower() == ".bvh" else GltfFile(path, folder or path.parent)


def read_clip(
    path: str | Path,
    animation: str | int | None = None,
    *,
    sample_rate: float | None = 12.0,
    times: Any = None,
    trim_rest_pose: bool = True,
) -> Clip:
    """Read one animation, by name or index (default: the first), as joint time series in the file's axes and units.

    A `sample_rate` of None is the file's own. `times` samples at the given seconds on the file's own clock, instead.
    Whatever is wrong with the file is raised as an `AtlasError` that names it.
    """
    with blame(path):
        source = open_source(Path(path))
        names, which = source.animation_names, animation or 0
        if which not in (names if isinstance(which, str) else range(-len(names), len(names))):
            raise AtlasError(f"there is no animation {which!r}; the file holds {abridged(list(map(repr, names)))}")
        chosen = source.animation(names.index(which) if isinstance(which, str) else which)
        return sample_clip(chosen, sample_rate=sample_rate, times=times, trim_rest_pose=trim_rest_pose)
