"""Reading the clips that discovery found, as the settings say."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from motion_atlas.atlas.collection.discovery import ClipFile, linkable_folder, name_in
from motion_atlas.atlas.records import Record, record_of
from motion_atlas.atlas.segments import Segment
from motion_atlas.clip import Clip, sample_clip
from motion_atlas.clip.rest_pose import motion_span
from motion_atlas.clip.spans import sample_span
from motion_atlas.errors import BadClips, blame
from motion_atlas.motion.animation import Animation
from motion_atlas.names import ClipId, clip_id
from motion_atlas.readers import ReadOptions, Source, open_source
from motion_atlas.readers.choice import choose_animation, expected_name
from motion_atlas.readers.performers import Performer, one_of, performers
from motion_atlas.settings import Settings
from motion_atlas.skeleton import settings_for

READING_SETTINGS = ("sample_rate", "trim_rest_pose", "animation_name", "rig", "frame_rate", "joint_layout")

T = TypeVar("T")


class ReadClip(NamedTuple):
    clip: Clip
    record: Record
    performer: Performer


def read_options(settings: Settings) -> ReadOptions:
    return ReadOptions(settings["frame_rate"], settings["joint_layout"])


def open_animation(entry: ClipFile, place: Path, settings: Settings) -> tuple[Source, int]:
    """The clip's file, and the index of its animation. `place` is the clips folder."""
    source = open_source(
        entry.path, linkable_folder(place, entry.path), read_options(settings | (entry.settings or {}))
    )
    if entry.animation is not None:
        return source, entry.animation
    return source, choose_animation(source, expected_name(settings["animation_name"], clip_id(entry.path.stem)))


def read_clips(entries: Sequence[ClipFile], place: Path, settings: Settings) -> Iterator[ReadClip]:
    """The clips of one file, which is parsed once for all of them. `place` is the clips folder."""
    path, settings = entries[0].path, settings | (entries[0].settings or {})
    name, folder = name_in(place, path), linkable_folder(place, path)
    with blame(path.as_posix(), is_clip=True):
        source, usual = open_animation(entries[0], place, settings)
        performers_in = cache(partial(performers, source))
        for listed in entries:
            entry = listed._replace(segment=None) if listed.segment and Segment(*listed.segment).is_whole else listed
            index = usual if entry.animation is None else entry.animation
            performer = one_of(performers_in(index), entry.performer)
            clip = _sample(performer.animation, entry, settings | {"rig": settings_for(settings["rig"], name)})
            record = record_of(clip, entry.id) | {"source": path.as_posix(), "folder": folder.as_posix(), "file": name}
            record |= {"animation_index": index, "performer": entry.performer, "is_segment": bool(entry.segment)}
            record["is_whole"] = not entry.segment and performer.joints is None
            if entry.animation is None and entry.performer is None and not entry.segment:
                record |= {"animation_names": source.animation_names, "is_split": False}
                record["name"] = path.name if entry.id == clip_id(path.stem) else name
            yield ReadClip(clip, record, performer)


def for_each_file(entries: Sequence[ClipFile], read: Callable[[list[ClipFile]], Iterable[T]]) -> list[T]:
    """What `read` gives for each file's entries, in the entries' order. All bad files are reported together."""
    by_file, results, causes = defaultdict(list), dict[ClipId, T](), dict[str, str]()
    for entry in entries:
        by_file[entry.path].append(entry)

    def read_file(own: list[ClipFile]) -> None:
        try:
            results.update(zip((entry.id for entry in own), read(own), strict=True))
        except BadClips as error:
            causes.update(error.causes)

    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        list(pool.map(read_file, by_file.values()))
    if causes:
        raise BadClips(dict(sorted(causes.items())))
    return [results[entry.id] for entry in entries]


def _sample(keyframes: Animation, entry: ClipFile, settings: Settings) -> Clip:
    rate, trims, rig = settings["sample_rate"], settings["trim_rest_pose"], settings["rig"]
    if not entry.segment:
        return sample_clip(keyframes, sample_rate=rate, trim_rest_pose=trims, rig=rig)
    first, last = keyframes.key_times[[0, -1]].tolist()
    span = Segment(*entry.segment).span(first, last, keyframes.frame_rate)
    start, end = np.clip(span, *motion_span(keyframes)).tolist() if trims else span
    return sample_span(keyframes, start, end, rate, rig)
