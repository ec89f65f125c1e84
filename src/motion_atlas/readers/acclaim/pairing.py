"""Which ASF file belongs to an AMC file. Its header names one by a path on another machine, if at all."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from motion_atlas.errors import AtlasError, abridged

_NAMED_IN_HEADER = re.compile(rb"(?im)^#.*?ASF\s+(?:.*[\\/])?(.+)\.asf\s*$")
_SKELETON_FOLDER = re.compile(r"(?i)asf|skel")


def linked_files(path: Path, folder: Path) -> list[Path]:
    """The skeleton, or nothing if it cannot be told."""
    try:
        return [find_skeleton(path, folder)]
    except (AtlasError, OSError):
        return []


def find_skeleton(path: Path, folder: Path | None) -> Path:
    """The nearest ASF file that is named for the take or by its header; or else the nearest, if it is alone there."""
    path = _plain(path)
    with path.open("rb") as file:
        header = _NAMED_IN_HEADER.search(file.read(1024))
    stated, take = os.fsdecode(header[1]).casefold() if header else None, path.stem.casefold()
    nearest: list[Path] = []
    for skeletons in _skeletons_outwards(path.parent, _plain(folder) if folder else path.parent.parent):
        named = [each for each in skeletons if _is_named_for(each, take)]
        if named := named or [each for each in skeletons if each.stem.casefold() == stated]:
            return max(named, key=lambda each: len(each.stem))
        nearest = nearest or skeletons
        if len(nearest) == 1 and nearest[0].parent == path.parent and not _is_anothers(nearest[0], path):
            break
    if len(nearest) == 1 and not _is_anothers(nearest[0], path):
        return nearest[0]
    found = f"none of {abridged([each.name for each in nearest])} is named for it" if nearest else "none was found"
    raise AtlasError(
        f"it needs the ASF file of its skeleton, and {found}. "
        f"Put that file beside it, as {path.stem.partition('_')[0]}.asf or {path.stem}.asf"
    )


def _plain(path: Path) -> Path:
    """Absolute and without `..`, but with its links kept: a linked take's skeleton is beside the link."""
    return Path(os.path.normpath(path.absolute()))


def _skeletons_outwards(start: Path, top: Path) -> Iterator[list[Path]]:
    """Those in each folder from `start` up to `top`, each followed by those in its folders of skeletons."""
    for place in (start, *(above for above in start.parents if above.is_relative_to(top))):
        names = sorted(name for name in os.listdir(place) if not name.startswith("."))  # noqa: PTH208, for speed
        yield [place / name for name in names if name.lower().endswith(".asf")]
        folders = [place / name for name in names if _SKELETON_FOLDER.search(name)]
        yield sorted(each for inner in folders if inner.is_dir() for each in inner.rglob("[!.]*.[aA][sS][fF]"))


def _is_named_for(skeleton: Path, take: str) -> bool:
    """`01.asf` is for `01_02.amc`, and `HDM_bd.asf` for `HDM_bd_walk.amc`, but `1.asf` is not for `13_02.amc`."""
    stem = skeleton.stem.casefold()
    return take.startswith(stem) and not take[len(stem) :][:1].isalnum()


def _is_anothers(skeleton: Path, path: Path) -> bool:
    """Whether its name shows it to be another performer's, whose bones would silently give another motion."""
    if skeleton.stem.isdecimal() and (number := re.match(r"(\d+)_", path.stem)):
        return int(number[1]) != int(skeleton.stem)
    takes = [each.stem.casefold() for each in path.parent.glob("*.[aA][mM][cC]")]
    return any(_is_named_for(skeleton, take) and take != skeleton.stem.casefold() for take in takes)
