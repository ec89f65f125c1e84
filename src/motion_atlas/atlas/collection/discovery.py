"""Which files in a folder are clips, and what each is called."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from motion_atlas.atlas.collection.exclusion import Exclusions
from motion_atlas.atlas.collection.folder import count_unread, is_hidden, user_files
from motion_atlas.errors import AtlasError, abridged
from motion_atlas.names import ANIMATION_MARK, ClipId, clip_id, natural_order
from motion_atlas.readers import CLIP_SUFFIXES, is_motion, open_source
from motion_atlas.readers.source import ReadOptions, distinct

MOST_CLIPS = 30_000

_NO_OPTIONS = ReadOptions()


class ClipFile(NamedTuple):
    id: ClipId
    path: Path
    animation: int | None = None  # set where each of a file's animations is a clip
    performer: int | None = None  # set where several move in it
    segment: Sequence[Any] | None = None  # the fields of a `Segment`, where the clip is a stretch of a take
    settings: dict[str, Any] | None = None  # those that differ for this clip

    @property
    def key(self) -> str:
        """The id as it stands in the names of outputs. Braces would be read as Snakemake wildcards."""
        return f"{self.id:02}" if isinstance(self.id, int) else re.sub(r'[{}/\\:*?"<>|\x00-\x1f]', "_", self.id)

    def part(self, name: str, **fields: Any) -> "ClipFile":
        """One of several clips that this one is made of."""
        return self._replace(id=clip_id(f"{self.id}{ANIMATION_MARK}{name}"), **fields)

    def with_settings(self, **settings: Any) -> "ClipFile":
        return self._replace(settings=(self.settings or {}) | settings)

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"path": self.path.as_posix()}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "ClipFile":
        return cls(**fields)._replace(path=Path(fields["path"]))


class Found(NamedTuple):
    clips: list[ClipFile]  # numbers in order, and then names
    excluded: list[str]
    unused_exclusions: list[str]
    unread: dict[str, int]  # by kind, the files that look like motion and are not read

    def require_some(self, place: Path) -> None:
        if len(self.clips) > MOST_CLIPS:
            raise AtlasError(f"{place} has {len(self.clips):,} clips; the limit is {MOST_CLIPS:,}")
        if not self.clips:
            raise AtlasError(f"{place} {'has only excluded clips' if self.excluded else _why_no_clips(place)}")


# Takes the clips found so far and the names of the excluded files, and gives each clip's parts, or the clip alone.
Splitter = Callable[[list[ClipFile], list[str]], Iterable[list[ClipFile]]]


def match_key(name: object) -> str:
    """Equal for what a person would take for the same clip: `7`, `07`, `7.0` and `clips/7.GLB`."""
    text = str(name).strip()
    if text.lower().endswith(CLIP_SUFFIXES):
        text = re.split(r"[/\\]", text)[-1].rpartition(".")[0]
    return str(clip_id(re.sub(r"^([0-9]+)[.,]0+$", r"\1", text))).casefold()


def find_clips(
    place: Path,
    exclude: Sequence[str] = (),
    split_animations: bool = False,
    *,
    holds_motion: Callable[[Path], bool] = is_motion,
    splitters: Sequence[Splitter] = (),
    apart: Path | None = None,
) -> Found:
    """The clips in a folder or a file, but for those in `apart`. The `splitters` divide them further, in turn."""
    exclusions, excluded, paths, others = Exclusions(exclude, place), [], list[Path](), list[Path]()
    for path in _outside(apart, user_files(place)):
        is_clip = path == place or (path.suffix.lower() in CLIP_SUFFIXES and not is_hidden(path) and holds_motion(path))
        if exclusions.cover(_stem_in(place, path), path.suffix):
            excluded += [name_in(place, path)] * is_clip
        else:
            (paths if is_clip and path.suffix.lower() in CLIP_SUFFIXES else others).append(path)
    if len(paths) > MOST_CLIPS:  # before any of them is opened
        return Found([ClipFile(path.stem, path) for path in paths], excluded, [], {})

    clips, excluded_files = _named(place, paths), list(excluded)
    names = {clip.id: _stem_in(place, clip.path) for clip in clips}
    for split in (*[_by_animation] * split_animations, *splitters):
        wholes, clips = clips, []
        for whole, parts in zip(wholes, split(wholes, excluded_files), strict=True):
            name = names.pop(whole.id)
            for clip in parts:
                text, prefix = str(clip.id), f"{whole.id}{ANIMATION_MARK}"
                own = f"{name}{ANIMATION_MARK}{text.removeprefix(prefix)}" if text.startswith(prefix) else text
                if clip.id != whole.id and exclusions.cover(own, clip.path.suffix):
                    excluded.append(text)
                else:
                    clips.append(clip)
                    names[clip.id] = name if clip.id == whole.id else own
    _refuse_equal_ids(clips)
    clips.sort(key=lambda clip: (isinstance(clip.id, str), natural_order(str(clip.id))))
    return Found(clips, excluded, exclusions.unused(names.values()), count_unread(others))


def name_in(place: Path, path: Path) -> str:
    """What `exclude` calls a file."""
    return path.name if path == place else path.relative_to(place).as_posix()


def linkable_folder(place: Path, path: Path) -> Path:
    """Where the files that a clip links to may lie: the clips folder, or the linked subfolder that holds the clip."""
    subfolders = takewhile(lambda folder: folder != place and folder.is_relative_to(place), path.parents)
    return next(filter(Path.is_symlink, subfolders), place.parent if path == place else place)


def _outside(folder: Path | None, paths: list[Path]) -> list[Path]:
    theirs = {path.resolve() for path in user_files(folder)} if folder else set()
    return [path for path in paths if path.resolve() not in theirs] if theirs else paths


def _stem_in(place: Path, path: Path) -> str:
    return name_in(place, path).removesuffix(path.suffix)


def _named(place: Path, paths: list[Path]) -> list[ClipFile]:
    """A clip's id is its file's stem. Files that share one get their paths, and if need be their suffixes too."""
    ids = {path: clip_id(path.stem) for path in paths}
    for longer in (_stem_in, name_in):
        counts = Counter(str(each).casefold() for each in ids.values())
        ids |= {path: clip_id(longer(place, path)) for path, each in ids.items() if counts[str(each).casefold()] > 1}
    return [ClipFile(each, path) for path, each in ids.items()]


def _refuse_equal_ids(clips: list[ClipFile]) -> None:
    """Case is ignored because the outputs would collide on macOS and Windows."""
    by_key: dict[str, ClipFile] = {}
    for clip in clips:
        if (other := by_key.setdefault(clip.key.casefold(), clip)) is not clip:
            raise AtlasError(f"{other.path} and {clip.path} would both be clip {clip.id}; rename or exclude one")


def _by_animation(clips: list[ClipFile], _: list[str]) -> Iterable[list[ClipFile]]:
    return (each_animation(clip, animation_names(clip.path)) for clip in clips)


def animation_names(path: Path, options: ReadOptions = _NO_OPTIONS) -> list[str]:
    try:
        return open_source(path, options=options).animation_names
    except (AtlasError, OSError):
        return []  # extraction reports it, together with the other bad files


def each_animation(clip: ClipFile, names: list[str]) -> list[ClipFile]:
    names = distinct([name[:60] or str(number) for number, name in enumerate(names, 1)])
    return [clip.part(name, animation=index) for index, name in enumerate(names)] if len(names) > 1 else [clip]


def _why_no_clips(place: Path) -> str:
    if not place.exists():
        return "does not exist"
    others = sorted({path.suffix.lower() or path.name for path in user_files(place) if not is_hidden(path)})
    return f"has no motion files ({', '.join(CLIP_SUFFIXES)}), only {abridged(others)}" if others else "is empty"
