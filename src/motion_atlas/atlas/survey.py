"""The clips of a collection under its settings: whole files, or their animations, performers and segments."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from motion_atlas.atlas.collection import ClipFile, Found, find_clips, match_key, name_in
from motion_atlas.atlas.collection.discovery import Splitter, animation_names, each_animation
from motion_atlas.atlas.collection.reading import READING_SETTINGS, read_clips, read_options
from motion_atlas.atlas.labels import LabelFile
from motion_atlas.atlas.segments import Segment, read_segments, segments_between
from motion_atlas.errors import AtlasError
from motion_atlas.model.cuts import find_cuts
from motion_atlas.names import clip_id
from motion_atlas.readers import is_motion
from motion_atlas.settings import Settings

# Takes a file, a name for the question, and a function that answers it. The workflow's keeps the answers.
Remembered = Callable[[Path, str, Callable[[], Any]], Any]
AUTO = ["auto"]

_ARRAYS = (".npy", ".npz")


def survey(place: Path, settings: Settings, remembered: Remembered = lambda path, key, compute: compute()) -> Found:
    """Find the clips in a folder or a file."""
    options, asked_with = read_options(settings), json.dumps([settings[key] for key in READING_SETTINGS])

    def ask(clip: ClipFile, question: Callable[[ClipFile], Any]) -> Any:
        key = f"{question.__name__} {clip.id} {clip.has_own_rate} {asked_with}"
        return remembered(clip.path, key, partial(question, clip))

    def holds_motion(path: Path) -> bool:
        is_plain = path.suffix.lower() not in (*_ARRAYS, ".vrm")
        return is_plain or remembered(path, f"motion {options}", partial(is_motion, path, options))

    def animations(clip: ClipFile) -> list[str]:
        return animation_names(clip.path, options)

    def cuts(clip: ClipFile) -> list[float]:
        """From the start of the file's clock, with the take's end last."""
        try:
            [read] = read_clips([clip], place, settings)
        except AtlasError:
            return []  # extraction reports it, together with the other bad files
        offset = read.clip.start_seconds - float(read.keyframes.key_times[0])
        return [offset + float(time) for time in (*find_cuts(read.clip), read.clip.duration)]

    def by_animation(clips: list[ClipFile], _: list[str]) -> Iterable[list[ClipFile]]:
        return (each_animation(clip, ask(clip, animations)) for clip in clips)

    def by_cuts(clips: list[ClipFile], _: list[str]) -> Iterable[list[ClipFile]]:
        for clip in clips:
            *inside, end = ask(clip, cuts) or [0]
            yield _segmented(clip, segments_between(end, inside) if inside else [])

    def by_table(clips: list[ClipFile], excluded: list[str]) -> Iterable[list[ClipFile]]:
        takes = list(dict.fromkeys([*(name_in(place, clip.path) for clip in clips), *excluded]))
        segments = read_segments(settings["segments"], takes, settings["labels_encoding"])
        return (_segmented(clip, segments.get(name_in(place, clip.path), [])) for clip in clips)

    splitters: list[Splitter] = [_with_own_rates] if settings["frame_rate"] else []
    splitters += [by_animation] * settings["split_animations"]
    splitters += [by_cuts if settings["segments"] == AUTO else by_table] * bool(settings["segments"])
    return find_clips(place, settings["exclude"], holds_motion=holds_motion, splitters=splitters)


def segment_labels(clips: Iterable[ClipFile]) -> list[LabelFile]:
    """The other columns of the segments' rows, as a file of labels."""
    segments = {match_key(clip.id): Segment(*clip.segment) for clip in clips if clip.segment}
    rows = {key: segment.label for key, segment in segments.items()}
    return [{"name": Path(next(iter(segments.values())).table).name, "rows": rows}] if any(rows.values()) else []


def _segmented(take: ClipFile, segments: list[Segment]) -> list[ClipFile]:
    clips = [take.part(each.suffix, segment=each) for each in segments]
    is_one_body = take.animation is None and take.performer is None
    named = (
        clip._replace(id=clip_id(each.id)) if each.id and is_one_body else clip
        for clip, each in zip(clips, segments, strict=True)
    )
    return list(named) or [take]


def _with_own_rates(clips: list[ClipFile], _: list[str]) -> Iterable[list[ClipFile]]:
    """Arrays cannot be read without `frame_rate`. Beside them it is theirs, and must not slow the AMC files down."""
    has_arrays = any(clip.path.suffix.lower() in _ARRAYS for clip in clips)
    return ([clip._replace(has_own_rate=has_arrays and clip.path.suffix.lower() not in _ARRAYS)] for clip in clips)
