"""Which files in a folder are clips, and what each is called."""

import os
import re
import unicodedata
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from motion_atlas.errors import AtlasError
from motion_atlas.readers import CLIP_SUFFIXES, open_source
from motion_atlas.readers.source import distinct

ClipId = int | str
ANIMATION_MARK = "@"  # between a file's stem and the name of one of its animations

_LITTER = ("thumbs.db", "desktop.ini", "__macosx")


class ClipFile(NamedTuple):
    id: ClipId
    path: Path
    animation: int | None = None  # set where each of a file's animations is a clip

    @property
    def key(self) -> str:
        """The id as it stands in the names of outputs. Braces would be read as Snakemake wildcards."""
        return f"{self.id:02}" if isinstance(self.id, int) else re.sub(r'[{}/\\:*?"<>|\x00-\x1f]', "_", self.id)


def clip_id(stem: str) -> ClipId:
    """An integer if the stem is one that JSON readers keep exact; otherwise the stem."""
    return int(stem) if re.fullmatch(r"[0-9]{1,15}", stem) else unicodedata.normalize("NFC", stem)


def match_key(name: object) -> str:
    """Equal for what a person would take for the same clip: `7`, `07`, `7.0` and `clips/7.GLB`."""
    text = str(name).strip()
    if text.lower().endswith(CLIP_SUFFIXES):
        text = re.split(r"[/\\]", text)[-1].rpartition(".")[0]
    return str(clip_id(re.sub(r"^([0-9]+)[.,]0+$", r"\1", text))).casefold()


def natural_order(text: str) -> tuple[list[int | str], str]:
    """A sort key that puts `take 9` before `take 10`."""
    parts = re.split(r"([0-9]+)", text.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], text


def visible_files(place: Path) -> list[Path]:
    """The file, or all files below the folder, less what systems and archivers leave and what an atlas wrote."""
    found = [place] if place.is_file() else []
    for folder, subfolders, files in os.walk(place):
        for names in (subfolders, files):
            names[:] = [name for name in names if not name.startswith(".") and name.lower() not in _LITTER]
        subfolders[:] = [name for name in subfolders if not _is_generated(Path(folder, name))]
        found += [Path(folder, name) for name in files]
    return sorted(found)


def _is_generated(folder: Path) -> bool:
    return (folder / "atlas.json").exists() or (folder.name == "results" and (folder / "logs").is_dir())


def find_clips(
    place: Path, exclude: Sequence[str] = (), split_animations: bool = False
) -> tuple[list[ClipFile], list[str]]:
    """The clips at `place`, numbers in order and then names; and the names of those that `exclude` left out."""
    clips: dict[str, ClipFile] = {}
    excluded = []
    for path in visible_files(place):
        if path.suffix.lower() not in CLIP_SUFFIXES:
            continue
        whole, name = ClipFile(clip_id(path.stem), path), name_in(place, path)
        if _is_listed(whole.id, name, exclude):
            excluded.append(name)
            continue
        for clip in _each_animation(whole) if split_animations else [whole]:
            if clip is not whole and _is_listed(clip.id, str(clip.id), exclude):
                excluded.append(str(clip.id))
            # Case is ignored because the outputs would collide on macOS and Windows.
            elif (other := clips.setdefault(clip.key.casefold(), clip)) is not clip:
                raise AtlasError(f"{other.path} and {path} would both be clip {clip.id}; rename or exclude one")
    return sorted(clips.values(), key=lambda clip: (isinstance(clip.id, str), natural_order(str(clip.id)))), excluded


def name_in(place: Path, path: Path) -> str:
    """What `exclude` calls a file."""
    return path.name if path == place else path.relative_to(place).as_posix()


def _is_listed(clip: ClipId, name: str, entries: Sequence[str]) -> bool:
    """By its path in the folder, a pattern for that path, its file's name, or its id."""
    name = unicodedata.normalize("NFC", name).casefold()
    for entry in (unicodedata.normalize("NFC", entry).casefold().replace("\\", "/") for entry in entries):
        by_id = not entry.endswith(CLIP_SUFFIXES) and match_key(entry) == match_key(clip)
        if by_id or f"/{name}".endswith(f"/{entry}") or ("*" in entry and fnmatchcase(name, entry.replace("[", "[[]"))):
            return True
    return False


def _each_animation(clip: ClipFile) -> list[ClipFile]:
    try:
        names = open_source(clip.path).animation_names
    except (AtlasError, OSError):
        return [clip]  # extraction reports it, together with the other bad files
    if len(names) == 1:
        return [clip]
    names = distinct([name[:60] or str(number) for number, name in enumerate(names, 1)])
    return [ClipFile(clip_id(f"{clip.id}{ANIMATION_MARK}{name}"), clip.path, index) for index, name in enumerate(names)]
