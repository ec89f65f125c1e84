from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.errors import BadClips
from motion_atlas.files import read_json, write_json
from runtime.batches import FILES_OF_A_CLIP, files_of
from scripts import extract


def run(log: Logger, *, mark: Path, listing: Path, clips: dict[str, dict[str, Any]], **_: int) -> None:
    causes, unchanged = dict[str, str](), 0
    for key, job in clips.items():
        files = {kind: Path(file) for kind, file in files_of(key).items()}
        if (
            all(file.exists() and file.stat().st_mtime_ns >= mark.stat().st_mtime_ns for file in files.values())
            and read_json(files["record"])["job"] == job
        ):
            unchanged += 1
            continue
        files["record"].unlink(missing_ok=True)
        try:
            extract.run(log, **files, job=job)
        except BadClips as error:
            causes |= error.causes
    if causes:
        raise BadClips(causes)
    write_json(listing, {f"{kind}s": [files_of(key)[kind] for key in clips] for kind in FILES_OF_A_CLIP})
    log.info("Extracted %d clips; %d were unchanged.", len(clips) - unchanged, unchanged)
