"""What is known of the clips' files from earlier builds: their checksums, and the answers to costly questions."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from filelock import FileLock

from motion_atlas.atlas.collection import linkable_folder
from motion_atlas.files import read_json, sha256, write_json
from motion_atlas.readers import linked_files

_SETTLED = 2  # seconds; within one tick of a coarse clock, a file can change again and keep its times


class Digests:
    """Of the files in the clips folder `place`, kept in `cache`. `code` is the digest of the code that asks."""

    def __init__(self, cache: Path, place: Path, code: str) -> None:
        self._cache, self._place, self._code = cache, place, code
        self._known = read_json(cache) if cache.exists() else {}
        self._entries: dict[str, dict[str, Any]] = {}

    def of(self, path: Path) -> list[str]:
        """The file's SHA-256, and those of the files that it links to. It is read only if it may have changed."""
        return self._entry(path)["sha256"]

    def remembered(self, path: Path, key: str, compute: Callable[[], Any]) -> Any:
        """What `compute` gives, as JSON would hold it. It is called again once the file, a link or the code changes.

        `key` names the question, with every setting that the answer depends on. An exception is not remembered.

        Example:
            >>> digests.remembered(path, "animations", lambda: open_source(path).animation_names)
        """
        answers = self._entry(path)["answers"]
        if key not in answers:
            answers[key] = json.loads(json.dumps(compute()))
        return answers[key]

    @property
    def has_changes(self) -> bool:
        """Whether the files that were asked for are other than last time."""
        now, before = ({name: entry["sha256"] for name, entry in each.items()} for each in (self._entries, self._known))
        return now != before

    def save(self) -> None:
        """Keep what was asked for, and forget the other files."""
        kept = {name: entry for name, entry in self._entries.items() if entry["code"]}
        if kept != self._known:
            with FileLock(self._cache.with_suffix(".lock")):
                write_json(self._cache, kept)

    def _entry(self, path: Path) -> dict[str, Any]:
        if str(path) not in self._entries:
            known = self._known.get(str(path), {})
            try:
                entry = self._checksums(path, known) | {"code": self._code}
            except OSError:  # extraction reports it, together with the other bad files
                entry = {"sha256": ["unreadable"], "code": None}
            holds = all(entry[field] == known.get(field) for field in ("sha256", "code"))
            self._entries[str(path)] = entry | {"answers": dict(known["answers"]) if holds else {}}
        return self._entries[str(path)]

    def _checksums(self, path: Path, known: dict[str, Any]) -> dict[str, Any]:
        now, status = time.time_ns(), path.stat()
        # No copy or unpacking can set the time of the last change of status, as it can that of modification.
        state = [status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino]
        if known.get("state") == state:
            return {"state": state, "sha256": known["sha256"]}
        links = linked_files(path, linkable_folder(self._place, path))
        # What a file links to can come, go or change without a trace on the file itself.
        shows_changes = links is None and now - status.st_ctime_ns > _SETTLED * 1e9
        return {"state": state if shows_changes else None, "sha256": [sha256(file) for file in (path, *(links or []))]}
