"""Which take a person means by a path, a name or an id."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath

from motion_atlas.atlas.collection import match_key
from motion_atlas.errors import AtlasError, abridged
from motion_atlas.readers import CLIP_SUFFIXES


class Takes:
    """The motion files, by their paths within the clips folder."""

    def __init__(self, paths: Sequence[str]) -> None:
        self.paths = paths
        self._by_stem = defaultdict(list)
        for path in paths:
            self._by_stem[match_key(_plain(path).stem)].append(path)

    def candidates(self, name: str) -> list[str]:
        """The takes that fit a name best. A take's video names it too, from whatever folder."""
        given = _plain(name)
        if found := self._by_stem.get(match_key(given.name)):
            found = [path for path in found if _agree(_plain(path).parent, given.parent)]
        elif re.fullmatch(r"\.[a-z][a-z0-9]{1,3}", given.suffix) and given.suffix not in CLIP_SUFFIXES:
            found = self._by_stem.get(match_key(given.stem))
        return _best(found or [], given)

    def find(self, name: str) -> str | None:
        """The one take that a name means, or None if there is none."""
        found = self.candidates(name)
        if len(found) > 1:
            raise AtlasError(f"{name!r} could be {abridged(found)}; give the whole path")
        return found[0] if found else None


def _plain(name: str) -> PurePosixPath:
    # An apostrophe keeps a spreadsheet from running a name as a formula.
    return PurePosixPath(unicodedata.normalize("NFC", " ".join(name.split())).casefold().replace("\\", "/").lstrip("'"))


def _agree(folder: PurePosixPath, other: PurePosixPath) -> bool:
    """Whether one path ends in the other."""
    return all(mine == theirs for mine, theirs in zip(folder.parts[::-1], other.parts[::-1], strict=False))


def _best(paths: list[str], given: PurePosixPath) -> list[str]:
    """Of takes with one stem, those with the name's own suffix, and then those with most of its folders."""
    fits = {
        path: (own.suffix == given.suffix, own == given, min(len(own.parts), len(given.parts)))
        for path, own in zip(paths, map(_plain, paths), strict=True)
    }
    return [path for path, fit in fits.items() if fit == max(fits.values())]
