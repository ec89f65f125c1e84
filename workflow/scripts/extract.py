from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.atlas.collection import ClipFile
from motion_atlas.export.extraction import extract
from motion_atlas.files import sha256


def run(log: Logger, *, archive: Path, record: Path, preview: Path, receipt: Path, job: dict[str, Any]) -> None:
    entry = ClipFile.from_json(job["clip"])
    [extraction] = extract([entry], Path(job["place"]), job["settings"])
    extraction.save(archive, record, preview, digests=job["digests"] or [sha256(entry.path)])
    receipt.touch()
    clip = extraction.clip
    log.info(
        "%s: animation %r, %.2f s from %.3f s on.", entry.path, clip.animation_name, clip.duration, clip.start_seconds
    )
