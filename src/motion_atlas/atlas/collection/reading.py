"""Reading the clips that discovery found, as the settings say."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from motion_atlas.atlas.collection.discovery import ClipFile, linkable_folder, name_in
from motion_atlas.atlas.records import Record, record_of
from motion_atlas.atlas.segments import Segment
from motion_atlas.clip import Clip, sample_clip
from motion_atlas.clip.rest_pose import motion_span
from motion_atlas.clip.spans import sample_span
from motion_atlas.errors import blame
from motion_atlas.motion.animation import Animation
from motion_atlas.names import clip_id
from motion_atlas.readers import ReadOptions, Source, open_source
from motion_atlas.readers.choice import choose_animation, expected_name
from motion_atlas.settings import Settings

READING_SETTINGS = ("sample_rate", "trim_rest_pose", "animation_name", "rig", "frame_rate", "joint_layout")


class ReadClip(NamedTuple):
    clip: Clip
    record: Record
    keyframes: Animation
    source: Source


def read_options(settings: Settings, has_own_rate: bool = False) -> ReadOptions:
    return ReadOptions(None if has_own_rate else settings["frame_rate"], settings["joint_layout"])


def read_clips(entries: Sequence[ClipFile], place: Path, settings: Settings) -> Iterator[ReadClip]:
    """The clips of one file, which is parsed once for all of them. `place` is the clips folder."""
    path = entries[0].path
    with blame(path.as_posix(), is_clip=True):
        folder = linkable_folder(place, path)
        source = open_source(path, folder, read_options(settings, entries[0].has_own_rate))
        animation_at = cache(source.animation)
        for entry in entries:
            index = entry.animation
            if index is None:
                index = choose_animation(source, expected_name(settings["animation_name"], clip_id(path.stem)))
            keyframes = animation_at(index)
            clip = _sample(keyframes, entry, settings)
            record = record_of(clip, entry.id) | {"source": path.as_posix(), "folder": folder.as_posix()}
            record |= {"animation_index": index, "is_segment": bool(entry.segment)}
            record["is_whole"] = not entry.segment and entry.performer is None
            if entry.animation is None and record["is_whole"]:
                name = path.name if entry.id == clip_id(path.stem) else name_in(place, path)
                record |= {"name": name, "animation_names": source.animation_names, "is_split": False}
            yield ReadClip(clip, record, keyframes, source)


def _sample(keyframes: Animation, entry: ClipFile, settings: Settings) -> Clip:
    rate, trims, rig = settings["sample_rate"], settings["trim_rest_pose"], settings["rig"]
    if not entry.segment:
        return sample_clip(keyframes, sample_rate=rate, trim_rest_pose=trims, rig=rig)
    first, last = keyframes.key_times[[0, -1]].tolist()
    span = Segment(*entry.segment).span(first, last, keyframes.frame_rate)
    start, end = np.clip(span, *motion_span(keyframes)).tolist() if trims else span
    return sample_span(keyframes, start, end, rate, rig)
