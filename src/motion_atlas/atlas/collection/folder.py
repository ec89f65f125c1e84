"""The files below a folder that could be a user's own."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NoReturn

from motion_atlas.errors import AtlasError
from motion_atlas.ownership import Ownership, is_asset
from motion_atlas.readers import CLIP_SUFFIXES

_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_OTHER_MOTION = (
    *(".abc", ".anim", ".bip", ".blend", ".csm", ".dae", ".htr", ".ma", ".mb", ".mot", ".mvn", ".mvnx", ".pkl"),
    *(".tak", ".trc", ".usd", ".usda", ".usdc", ".usdz", ".vmd"),
)
_ARCHIVES = (".zip", ".7z", ".rar", ".gz", ".tar")


def user_files(place: Path) -> list[Path]:
    """The file, or all files below the folder and those that it links to.

    Hidden folders, what systems and archivers leave, and what a build wrote are not the user's.
    """
    return [place] if place.is_file() else sorted(_walk(place)) if place.is_dir() else []


def is_hidden(path: Path) -> bool:
    return path.name.startswith(".")


def count_unread(files: Iterable[Path]) -> dict[str, int]:
    """By kind, how many of these files, which are not read, look as if they could hold motion."""
    return dict(sorted(Counter(filter(None, map(_kind, files))).items()))


def _kind(path: Path) -> str | None:
    suffix = path.suffix.lower()
    if suffix in (*CLIP_SUFFIXES, *_OTHER_MOTION, *_ARCHIVES):
        return f"hidden {suffix}" if is_hidden(path) else suffix
    return "broken link" if path.is_symlink() and not path.exists() else None


def _walk(place: Path) -> Iterator[Path]:
    """Links come last, so that a folder that can be reached in two ways is read once, under its own name."""
    seen, built, starts = set[str](), set[Path](), [place]
    for start in starts:
        for folder, subfolders, files in os.walk(start, onerror=_refuse):
            here = Path(folder)
            if (real := os.path.realpath(folder)) in seen:
                subfolders.clear()
                continue
            seen.add(real)
            subfolders[:] = sorted(name for name in subfolders if not name.startswith(".") and not _is_litter(name))
            starts += [here / name for name in subfolders if (here / name).is_symlink()]
            if "results" in subfolders:
                built.update(here / name for name in Ownership(here))
            in_a_site = (here.parent / "atlas.json").exists()
            paths = (here / name for name in files if not _is_litter(name))
            yield from (path for path in paths if path not in built and not (in_a_site and is_asset(path)))


def _is_litter(name: str) -> bool:
    return name.startswith("._") or name.lower() in _LITTER


def _refuse(error: OSError) -> NoReturn:
    raise AtlasError(f"{error.filename}: {error.strerror}") from error
