"""Which files in a folder are clips, and what each is called."""

import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from motion_atlas.atlas.collection.exclusion import Exclusions
from motion_atlas.atlas.collection.folder import count_unread, is_hidden, user_files
from motion_atlas.errors import AtlasError, abridged
from motion_atlas.names import ANIMATION_MARK, ClipId, clip_id, natural_order
from motion_atlas.readers import CLIP_SUFFIXES, open_source
from motion_atlas.readers.source import distinct

MOST_CLIPS = 10_000


class ClipFile(NamedTuple):
    id: ClipId
    path: Path
    animation: int | None = None  # set where each of a file's animations is a clip

    @property
    def key(self) -> str:
        """The id as it stands in the names of outputs. Braces would be read as Snakemake wildcards."""
        return f"{self.id:02}" if isinstance(self.id, int) else re.sub(r'[{}/\\:*?"<>|\x00-\x1f]', "_", self.id)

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


def match_key(name: object) -> str:
    """Equal for what a person would take for the same clip: `7`, `07`, `7.0` and `clips/7.GLB`."""
    text = str(name).strip()
    if text.lower().endswith(CLIP_SUFFIXES):
        text = re.split(r"[/\\]", text)[-1].rpartition(".")[0]
    return str(clip_id(re.sub(r"^([0-9]+)[.,]0+$", r"\1", text))).casefold()


def find_clips(place: Path, exclude: Sequence[str] = (), split_animations: bool = False) -> Found:
    """The clips in a folder or a file."""
    clips: dict[str, ClipFile] = {}
    exclusions, excluded, kept, others = Exclusions(exclude, place), [], [], []
    for path in user_files(place):
        name = name_in(place, path)
        stem = name.removesuffix(path.suffix)
        is_excluded = exclusions.cover(stem, path.suffix)
        if path.suffix.lower() not in CLIP_SUFFIXES or (is_hidden(path) and path != place):
            others += [path] * (not is_excluded)
            continue
        if is_excluded:
            excluded.append(name)
            continue
        whole = ClipFile(clip_id(path.stem), path)
        for clip in _each_animation(whole) if split_animations else [whole]:
            own_name = stem + str(clip.id).removeprefix(str(whole.id))
            if clip is not whole and exclusions.cover(own_name, path.suffix):
                excluded.append(str(clip.id))
            # Case is ignored because the outputs would collide on macOS and Windows.
            elif (other := clips.setdefault(clip.key.casefold(), clip)) is not clip:
                raise AtlasError(f"{other.path} and {path} would both be clip {clip.id}; rename or exclude one")
            else:
                kept.append(own_name)
    in_order = sorted(clips.values(), key=lambda clip: (isinstance(clip.id, str), natural_order(str(clip.id))))
    return Found(in_order, excluded, exclusions.unused(kept), count_unread(others))


def _why_no_clips(place: Path) -> str:
    if not place.exists():
        return "does not exist"
    others = sorted({path.suffix.lower() or path.name for path in user_files(place) if not is_hidden(path)})
    return f"has no motion files ({', '.join(CLIP_SUFFIXES)}), only {abridged(others)}" if others else "is empty"


def name_in(place: Path, path: Path) -> str:
    """What `exclude` calls a file."""
    return path.name if path == place else path.relative_to(place).as_posix()


def linkable_folder(place: Path, path: Path) -> Path:
    """Where the files that a clip links to may lie: the clips folder, or the linked subfolder that holds the clip."""
    subfolders = takewhile(lambda folder: folder != place and folder.is_relative_to(place), path.parents)
    return next(filter(Path.is_symlink, subfolders), place.parent if path == place else place)


def _each_animation(clip: ClipFile) -> list[ClipFile]:
    try:
        names = open_source(clip.path).animation_names
    except (AtlasError, OSError):
        return [clip]  # extraction reports it, together with the other bad files
    if len(names) == 1:
        return [clip]
    names = distinct([name[:60] or str(number) for number, name in enumerate(names, 1)])
    return [ClipFile(clip_id(f"{clip.id}{ANIMATION_MARK}{name}"), clip.path, index) for index, name in enumerate(names)]
