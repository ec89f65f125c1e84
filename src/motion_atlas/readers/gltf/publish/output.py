"""The JSON of the copy, as it grows."""

from collections.abc import Callable, Hashable
from typing import Any

Json = dict[str, Any]


def pick(entry: Json, *keys: str) -> Json:
    """The part of `entry` that has one of these keys."""
    return {key: entry[key] for key in keys if key in entry}


def filled(**fields: Any) -> Json:
    """The fields that are not empty, since glTF forbids an empty list."""
    return {key: value for key, value in fields.items() if value}


class Output:
    def __init__(self) -> None:
        self.json: Json = {}
        self._copies: dict[tuple[str, Hashable], int] = {}

    def add(self, kind: str, entry: Json) -> int:
        """Append to the list `kind`, and return the entry's index."""
        self.json.setdefault(kind, []).append(entry)
        return len(self.json[kind]) - 1

    def once(self, kind: str, source: Hashable, copy: Callable[[], Json]) -> int:
        """The index of the copy of `source`, which is made when something first refers to it."""
        if (kind, source) not in self._copies:
            self._copies[kind, source] = self.add(kind, copy())
        return self._copies[kind, source]

    def declare(self, extension: str, *, required: bool = False) -> None:
        """List an extension as used, and as required if the file cannot be read without it."""
        for kind in ("extensionsUsed", "extensionsRequired") if required else ("extensionsUsed",):
            if extension not in self.json.setdefault(kind, []):
                self.json[kind].append(extension)
