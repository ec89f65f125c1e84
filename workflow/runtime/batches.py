"""Which clips are extracted by one job: those of one file always, and those of many files in a large collection.

A batch declares none of its clips' files, since Snakemake spends longer on an output than a short clip needs.
Its one output is an empty receipt, which later rules take in their place.
"""

import hashlib
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from motion_atlas.atlas.collection import ClipFile

FILES_OF_A_CLIP = {
    "archive": "results/timeseries/{clip}.npz",
    "record": "results/work/records/{clip}.json",
    "preview": "results/work/previews/{clip}.bin",
}

_ONE_JOB_EACH_UP_TO = 200  # files
_FEWEST, _LARGEST = 16, 100  # batches, to keep the cores busy; files, to keep a job to seconds


def divide(clips: Mapping[str, ClipFile], size: int | None) -> dict[str, list[str]]:
    """The keys of each batch's clips, by its name. A clip that is in none has a job of its own."""
    by_file = defaultdict(list)
    for key, clip in clips.items():
        by_file[clip.path].append(key)
    files = list(by_file.values())
    if size is None:
        size = 1 if len(files) <= _ONE_JOB_EACH_UP_TO else min(math.ceil(len(files) / _FEWEST), _LARGEST)
    if size == 1:  # named after the file, so that a change to one take leaves the others' jobs alone
        return {hashlib.sha256(bytes(path)).hexdigest()[:12]: keys for path, keys in by_file.items() if len(keys) > 1}
    starts = range(0, len(files), size)
    return {str(start // size): [key for keys in files[start : start + size] for key in keys] for start in starts}


def files_of(key: str) -> dict[str, str]:
    """By kind, relative to the atlas's folder."""
    return {kind: template.format(clip=key) for kind, template in FILES_OF_A_CLIP.items()}


def withdraw_if_untrue(receipt: Path, files: Iterable[Path]) -> None:
    """Snakemake cannot see that one of a batch's files is gone, or was written since. It does miss the receipt."""
    try:
        written = receipt.stat().st_mtime_ns
        is_true = all(file.stat().st_mtime_ns <= written for file in files)
    except FileNotFoundError:
        is_true = False
    if not is_true:
        receipt.unlink(missing_ok=True)
