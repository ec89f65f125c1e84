"""What earlier builds worked out for each guest, so that adding one to a class does not read the class again."""

import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from motion_atlas.atlas.guests import Guest
from motion_atlas.atlas.records import Record
from motion_atlas.errors import AtlasError
from motion_atlas.files import reading_arrays, write_arrays
from motion_atlas.model.features import Features

_FORMAT_VERSION = 1


class Visit(NamedTuple):
    guest: Guest
    record: Record
    preview: bytes
    avatar: bytes = b""  # empty while it wears another guest's


class GuestBook:
    """A folder with a file for each visit. A key must change with all that its visit depends on."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def recall(self, key: str) -> Visit | None:
        """None if it is not there, or is damaged."""
        with suppress(AtlasError), reading_arrays(self._path(key), "a guest", _FORMAT_VERSION) as arrays:
            facts, record = json.loads(arrays["text"].tobytes())
            guest = Guest(facts, Features(arrays["sequences"], arrays["durations"]), arrays["moments"])
            return Visit(guest, record, arrays["preview"].tobytes(), arrays["avatar"].tobytes())
        return None

    def note(self, key: str, visit: Visit) -> None:
        guest, record, preview, avatar = visit
        blobs = {"text": json.dumps([guest.facts, record]).encode(), "preview": preview, "avatar": avatar}
        arrays = {name: np.frombuffer(blob, np.uint8) for name, blob in blobs.items()} | vars(guest.features)
        write_arrays(self._path(key), format_version=_FORMAT_VERSION, moments=guest.moments, **arrays)

    def keep_only(self, keys: Collection[str]) -> None:
        for path in self._folder.glob("*.npz"):
            if path.stem not in keys:
                path.unlink()

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.npz"
