"""Reading the clips that discovery found, as the settings say."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from motion_atlas.atlas.collection.discovery import ClipFile, linkable_folder
from motion_atlas.atlas.records import Record, record_of
from motion_atlas.clip import Clip, sample_clip
from motion_atlas.errors import blame
from motion_atlas.motion.animation import Animation
from motion_atlas.readers import Source, open_source
from motion_atlas.readers.choice import choose_animation, expected_name
from motion_atlas.settings import Settings

READING_SETTINGS = ("sample_rate", "trim_rest_pose", "animation_name", "rig", "frame_rate", "joint_layout")


class ReadClip(NamedTuple):
    clip: Clip
    record: Record
    keyframes: Animation
    source: Source


def read_clips(entries: Sequence[ClipFile], place: Path, settings: Settings) -> Iterator[ReadClip]:
    """The clips of one file, which is parsed once for all of them. `place` is the clips folder."""
    path = entries[0].path
    with blame(path.as_posix(), is_clip=True):
        folder = linkable_folder(place, path)
        source = open_source(path, folder)
        animation_at = cache(source.animation)
        for entry in entries:
            index = entry.animation
            if index is None:
                index = choose_animation(source, expected_name(settings["animation_name"], entry.id))
            keyframes = animation_at(index)
            clip = sample_clip(
                keyframes,
                sample_rate=settings["sample_rate"],
                trim_rest_pose=settings["trim_rest_pose"],
                rig=settings["rig"],
            )
            record = record_of(clip, entry.id) | {"source": path.as_posix(), "folder": folder.as_posix()}
            record["animation_index"] = index
            if entry.animation is None:
                record |= {"name": path.name, "animation_names": source.animation_names, "is_split": False}
            yield ReadClip(clip, record, keyframes, source)
