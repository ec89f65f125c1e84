"""From a path to a clip."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from motion_atlas.clip import Clip, sample_clip
from motion_atlas.errors import AtlasError, abridged, blame
from motion_atlas.names import clip_id
from motion_atlas.readers.choice import choose_animation, expected_name
from motion_atlas.readers.formats import open_source
from motion_atlas.readers.performers import one_of, performers
from motion_atlas.readers.source import ReadOptions, Source
from motion_atlas.settings import DEFAULTS
from motion_atlas.skeleton import RigSettings


def usual_animation(source: Source, path: Path) -> int:
    """The one that a build with default settings takes from the file."""
    return choose_animation(source, expected_name(DEFAULTS["animation_name"], clip_id(path.stem)))


def read_clip(
    path: str | Path,
    animation: str | int | None = None,
    *,
    sample_rate: float | None = 12.0,
    times: Any = None,
    trim_rest_pose: bool = True,
    rig: RigSettings | None = None,
    performer: int | None = None,
    fps: float | None = None,
    layout: str | Sequence[str] | None = None,
) -> Clip:
    """Read one animation, by name or index, as joint time series in the file's axes and units.

    By default it is the one that a build takes: that named for the file, or else the last that really moves.
    A `sample_rate` of None is the file's own. `times` samples at the given seconds on the file's own clock, instead.
    `fps` is the frames a second of a file that does not state them, and `layout` says which joints an array holds,
    as in `Clip.from_positions`. `performer` counts from 0, where several move in one file.
    Whatever is wrong with the file is raised as an `AtlasError` that names it.

    Example:
        >>> read_clip("take.fbx").world_position  # (time, joint, xyz), 12 samples a second
        >>> read_clip("video.npy", fps=30, layout="h36m", sample_rate=None)  # every frame
    """
    with blame(path):
        source = open_source(Path(path), options=ReadOptions(fps, layout))
        names = source.animation_names
        which = usual_animation(source, Path(path)) if animation is None else animation
        if which not in (names if isinstance(which, str) else range(-len(names), len(names))):
            raise AtlasError(f"there is no animation {which!r}; the file holds {abridged(list(map(repr, names)))}")
        chosen = one_of(
            performers(source, names.index(which) if isinstance(which, str) else which), performer
        ).animation
        return sample_clip(chosen, sample_rate=sample_rate, times=times, trim_rest_pose=trim_rest_pose, rig=rig)
