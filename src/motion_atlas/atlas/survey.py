"""The clips of a collection under its settings: whole files, or their animations, performers and segments."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from motion_atlas.atlas.collection import ClipFile, Found, find_clips, match_key, name_in
from motion_atlas.atlas.collection.discovery import Splitter, animation_names, each_animation
from motion_atlas.atlas.collection.reading import READING_SETTINGS, open_animation, read_clips, read_options
from motion_atlas.atlas.labels import LabelFile
from motion_atlas.atlas.segments import Segment, read_segments, segments_between
from motion_atlas.errors import AtlasError
from motion_atlas.model.cuts import find_cuts
from motion_atlas.names import clip_id
from motion_atlas.readers import is_motion
from motion_atlas.readers.performers import may_hold_several, performers
from motion_atlas.settings import Settings
from motion_atlas.skeleton import rig_of

# Takes a file, a name for the question, and a function that answers it. The workflow's keeps the answers.
Remembered = Callable[[Path, str, Callable[[], Any]], Any]
Parts = Iterable[list[ClipFile]]

_ARRAYS = (".npy", ".npz")


def ask_anew(path: Path, key: str, compute: Callable[[], Any]) -> Any:
    return compute()


def survey(place: Path, settings: Settings, remembered: Remembered = ask_anew) -> Found:
    """Find the clips in a folder or a file. Guests are none of them, even if their folder lies inside."""
    surveyor = _Surveyor(place, settings, remembered)
    by_segment = surveyor.by_cuts if cuts_itself(settings) else surveyor.by_table
    splitters: dict[Splitter, Any] = {
        _with_own_rates: settings["frame_rate"],
        surveyor.by_animation: True,
        surveyor.by_performer: True,
        surveyor.with_one_rig: any(isinstance(joint, str) for joint in settings["rig"].values()),
        by_segment: settings["segments"],
    }
    guests = Path(settings["guests"]).expanduser() if settings["guests"] else None
    needed = [splitter for splitter, is_needed in splitters.items() if is_needed]
    return find_clips(place, settings["exclude"], holds_motion=surveyor.holds_motion, splitters=needed, apart=guests)


def cuts_itself(settings: Settings) -> bool:
    return [each.lower() for each in settings["segments"] or []] == ["auto"]


def found_cuts(place: Path, clips: Iterable[ClipFile]) -> dict[str, list[float]]:
    """By take, where its segments end; nowhere, for one that is left whole."""
    ends = defaultdict[str, set[float]](set)
    for clip in clips:
        own = ends[name_in(place, clip.path)]
        if clip.segment and (end := Segment(*clip.segment).end):
            own.add(end)
    return {take: sorted(times) for take, times in ends.items()}


def segment_labels(clips: Iterable[ClipFile]) -> list[LabelFile]:
    """The other columns of the segments' rows, as a file of labels."""
    segments = {match_key(clip.id): Segment(*clip.segment) for clip in clips if clip.segment}
    rows = {key: segment.label for key, segment in segments.items()}
    return [{"name": Path(next(iter(segments.values())).table).name, "rows": rows}] if any(rows.values()) else []


class _Surveyor:
    """A file that cannot be read is left whole. Extraction reports it, together with the other bad files."""

    def __init__(self, place: Path, settings: Settings, remembered: Remembered) -> None:
        self._place, self._settings, self._remembered = place, settings, remembered
        self._options, self._asked_with = (
            read_options(settings),
            json.dumps([settings[key] for key in READING_SETTINGS]),
        )

    def holds_motion(self, path: Path) -> bool:
        is_plain = path.suffix.lower() not in (*_ARRAYS, ".vrm")
        return is_plain or self._remembered(path, f"motion {self._options}", partial(is_motion, path, self._options))

    def by_animation(self, clips: list[ClipFile], _: list[str]) -> Parts:
        for clip in clips:  # the animations of a C3D file are its performers
            splits = self._settings["split_animations"] or clip.path.suffix.lower() == ".c3d"
            yield each_animation(clip, self._ask(clip, self._animations) if splits else [])

    def by_performer(self, clips: list[ClipFile], _: list[str]) -> Parts:
        for clip in clips:
            names = self._ask(clip, self._performers)
            yield [clip.part(name, performer=place) for place, name in enumerate(names) if name] or [clip]

    def with_one_rig(self, clips: list[ClipFile], _: list[str]) -> Parts:
        """Where all clips have one skeleton, a joint in `rig` cannot be meant for another, so it always applies."""
        rig = self._settings["rig"]
        if len({tuple(self._ask(clip, self._joints)) for clip in clips} - {()}) == 1:
            general = {key: joint for key, joint in rig.items() if isinstance(joint, str)}
            clips = [
                clip.with_settings(rig={"*": general} | {key: rig[key] for key in rig if key not in general})
                for clip in clips
            ]
        return ([clip] for clip in clips)

    def by_cuts(self, clips: list[ClipFile], _: list[str]) -> Parts:
        for clip in clips:
            *cuts, end = self._ask(clip, self._cuts) or [0]
            yield _segmented(clip, segments_between(end, cuts) if cuts else [])

    def by_table(self, clips: list[ClipFile], excluded: list[str]) -> Parts:
        takes = list(dict.fromkeys([*(name_in(self._place, clip.path) for clip in clips), *excluded]))
        segments = read_segments(self._settings["segments"], takes, self._settings["labels_encoding"])
        return (_segmented(clip, segments.get(name_in(self._place, clip.path), [])) for clip in clips)

    def _ask(self, clip: ClipFile, question: Callable[[ClipFile], list]) -> list:
        def answer() -> list:
            with suppress(AtlasError, OSError):
                return question(clip)
            return []

        return self._remembered(clip.path, f"{question.__name__} {clip.id} {clip.settings} {self._asked_with}", answer)

    def _animations(self, clip: ClipFile) -> list[str]:
        return animation_names(clip.path, self._options)

    def _performers(self, clip: ClipFile) -> list[str]:
        found = performers(*open_animation(clip, self._place, self._settings)) if may_hold_several(clip.path) else []
        return [performer.name for performer in found]

    def _joints(self, clip: ClipFile) -> list[str]:
        performer = performers(*open_animation(clip, self._place, self._settings))[clip.performer or 0]
        return sorted(rig_of(performer.animation).names)

    def _cuts(self, clip: ClipFile) -> list[float]:
        """From the take's first key, with its end last."""
        [read] = read_clips([clip], self._place, self._settings)
        offset = read.clip.start_seconds - float(read.performer.animation.key_times[0])
        return [offset + float(time) for time in (*find_cuts(read.clip), read.clip.duration)]


def _segmented(take: ClipFile, segments: list[Segment]) -> list[ClipFile]:
    clips = [
        take._replace(segment=each) if each.is_whole else take.part(each.suffix, segment=each) for each in segments
    ]
    if take.animation is None and take.performer is None:  # or one row's id would name several clips
        clips = [
            clip._replace(id=clip_id(each.id)) if each.id else clip for clip, each in zip(clips, segments, strict=True)
        ]
    return clips or [take]


def _with_own_rates(clips: list[ClipFile], _: list[str]) -> Parts:
    """Arrays cannot be read without `frame_rate`. Beside them it is theirs, and must not slow the AMC files down."""
    arrays = {clip.path for clip in clips if clip.path.suffix.lower() in _ARRAYS}
    return ([clip.with_settings(frame_rate=None) if arrays and clip.path not in arrays else clip] for clip in clips)
