from collections import defaultdict
from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.atlas.collection import ClipFile
from motion_atlas.errors import BadClips
from motion_atlas.export.extraction import extract
from motion_atlas.files import read_json, sha256


def run(
    log: Logger, *, mark: Path, receipt: Path, jobs: list[dict[str, Any]], files: list[dict[str, str]], code: str
) -> None:
    """A record names all that it was made from, so a clip whose record would name the same is left as it is."""
    by_source, causes, origin = defaultdict(list), dict[str, str](), {"code": code, "mark": mark.stat().st_mtime_ns}
    for job, names in zip(jobs, files, strict=True):
        paths = {kind: Path(name) for kind, name in names.items()}
        own_receipt = paths.pop("receipt")
        if not all(map(Path.exists, paths.values())) or read_json(paths["record"]).get("job") != job | origin:
            own_receipt.unlink(missing_ok=True)  # of a build in which the clip had a job of its own
            paths["record"].unlink(missing_ok=True)
            by_source[job["clip"]["path"]].append((job, paths))

    for source, changed in by_source.items():
        entries, first = [ClipFile.from_json(job["clip"]) for job, _ in changed], changed[0][0]
        try:
            extractions = extract(entries, Path(first["place"]), first["settings"])
            for extraction, (job, paths) in zip(extractions, changed, strict=True):
                extraction.save(**paths, digests=job["digests"] or [sha256(Path(source))], job=job | origin)
        except BadClips as error:
            causes |= error.causes
    if causes:
        raise BadClips(causes)
    receipt.touch()
    log.info("Extracted %d of %d clips; any others were unchanged.", sum(map(len, by_source.values())), len(jobs))
