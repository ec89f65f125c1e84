"""Reading motion files. Nothing outside this package knows a file format."""

from pathlib import Path
from typing import Any

from motion_atlas.clip import Clip, sample_clip
from motion_atlas.errors import blame
from motion_atlas.readers.gltf import GltfFile

CLIP_SUFFIXES = (".glb",)


def open_source(path: Path) -> GltfFile:
    """Open a motion file without yet decoding its animations or its mesh."""
    return GltfFile(path)


def read_clip(
    path: str | Path,
    animation: str | int | None = None,
    *,
    sample_rate: float = 12.0,
    times: Any = None,
    trim_rest_pose: bool = True,
) -> Clip:
    """Read one animation, by name or index (default: the first), as joint time series.

    `times` samples at the given seconds on the file's own clock, in place of `sample_rate`.
    Whatever is wrong with the file is raised as an `AtlasError` that names it.
    """
    with blame(path):
        source = open_source(Path(path))
        chosen = source.animation(0 if animation is None else animation)
        return sample_clip(chosen, sample_rate=sample_rate, times=times, trim_rest_pose=trim_rest_pose)
