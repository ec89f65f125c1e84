"""The checksums of the clips. A file is read again only if the file system shows that it may have changed."""

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from motion_atlas.atlas.collection import linkable_folder
from motion_atlas.files import read_json, sha256, write_json
from motion_atlas.readers import linked_files

_CACHE = Path(".snakemake", "motion-atlas", "digests.json")
_SETTLED = 2  # seconds; within one tick of a coarse clock, a file can change again and keep its times


def clip_digests(paths: Iterable[Path], place: Path) -> dict[Path, list[str]]:
    """For each file, its own SHA-256 and those of the files that it links to."""
    known = read_json(_CACHE) if _CACHE.exists() else {}
    kept, digests, now = dict[str, Any](), {}, time.time_ns()
    for path in dict.fromkeys(paths):
        digests[path] = ["unreadable"]  # extraction reports it, together with the other bad files
        with suppress(OSError):
            state, entry, links = _state(path), known.get(str(path)), None
            if not entry or entry["state"] != state:
                links = linked_files(path, linkable_folder(place, path))
                entry = {"state": state, "sha256": [sha256(file) for file in (path, *(links or []))]}
            digests[path] = entry["sha256"]
            # What a file links to can come, go or change without a trace on the file itself.
            if links is None and now - state[0] > _SETTLED * 1e9:
                kept[str(path)] = entry
    if kept != known:
        with FileLock(_CACHE.with_suffix(".lock")):
            write_json(_CACHE, kept)
    return digests


def _state(path: Path) -> list[int]:
    """No copy or unpacking can set the time of the last change of status, as it can that of modification."""
    status = path.stat()
    return [status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino]
