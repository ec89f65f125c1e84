"""The `exclude` setting: which clips it names, and which of its entries name none."""

import difflib
import os
import re
import unicodedata
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from motion_atlas.errors import AtlasError
from motion_atlas.names import ANIMATION_MARK, clip_id

_ALIKE = 0.75  # difflib's ratio for one slip in four letters; short numbers that differ stay below it


class Exclusions:
    def __init__(self, entries: Sequence[str], place: Path) -> None:
        # A path may also be written as messages show it, from where the build runs or from the root.
        folders = {f"{_plain(str(folder))}/" for folder in (place, place.absolute(), place.resolve())}
        self._entries = {entry: _without(_plain(entry), folders) for entry in entries}
        self._used: set[str] = set()

    def cover(self, name: str, suffix: str) -> bool:
        """Whether an entry names the clip, by its id, its path, a folder that holds it, or a pattern for those.

        `name` is its path in the clips folder without the `suffix`, and ends with `@animation` if it is one of several.
        """
        if not self._entries:
            return False
        parts, suffix = _plain(name).split("/"), suffix.lower()
        tails = ["/".join(parts[start:]) for start in range(len(parts))]
        folders = ["/".join(parts[start:end]) for end in range(len(parts)) for start in range(end)]
        names = {*tails, *(tail + suffix for tail in tails), *folders}
        matching = {
            typed
            for typed, entry in self._entries.items()
            if entry in names
            or _as_id(entry) == _as_id(parts[-1])
            or (re.search("[*?]", entry) and any(fnmatchcase(each, entry.replace("[", "[[]")) for each in names))
        }
        self._used |= matching
        return bool(matching)

    def unused(self, kept: Iterable[str]) -> list[str]:
        """The entries that named nothing. One that may be a slip for a clip among the `kept` names is an error."""
        unused = [typed for typed in self._entries if typed not in self._used]
        known = {_plain(part): part for name in (kept if unused else ()) for part in name.split("/")}
        if slips := [(typed, meant) for typed in unused if (meant := _meant(self._entries[typed], known))]:
            raise AtlasError(
                "\n".join(
                    f"config: `exclude`: {typed!r} names no clip. Did you mean {meant!r}? Mend the entry, or remove it"
                    for typed, meant in slips
                )
            )
        return unused


def _meant(entry: str, known: dict[str, str]) -> str | None:
    """The name that is like the entry's last word. That word may be right, and its folder or suffix wrong."""
    word = PurePosixPath(re.sub(r"[*?]|/\*(\.\w+)?$", "", entry)).name
    stem = re.sub(r"\.[a-z]\w{0,4}$", "", word)
    guesses = [word, stem, *re.split(f"[,;{ANIMATION_MARK}]", stem)]
    by_id = {_as_id(name): shown for name, shown in known.items()}
    exact = [by_id[_as_id(guess)] for guess in guesses if _as_id(guess) in by_id]
    return next(iter(exact or [known[name] for name in difflib.get_close_matches(stem, known, 1, _ALIKE)]), None)


def _plain(text: str) -> str:
    return PurePosixPath(unicodedata.normalize("NFC", text).strip().replace("\\", "/")).as_posix().casefold()


def _without(entry: str, folders: set[str]) -> str:
    entry = _plain(os.path.expanduser(entry))  # noqa: PTH111 (Path's own raises on a name such as ~draft)
    return min((entry.removeprefix(folder) for folder in folders), key=len)


def _as_id(text: str) -> str:
    """Equal for `7`, `07` and `7.0`, also in front of an animation's name."""
    stem, mark, animation = text.strip().partition(ANIMATION_MARK)
    return f"{clip_id(re.sub(r'^([0-9]+)[.]0+$', lambda number: number[1], stem))}{mark}{animation}"
