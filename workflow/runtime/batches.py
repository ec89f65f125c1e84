"""Extracting many clips in one job, because Snakemake spends longer on a job than a short clip needs.

A batch's one output is a list of its clips' files. A rule takes the lists where it would take the files.
"""

import math
import os
from pathlib import Path

from motion_atlas.files import read_json

FILES_OF_A_CLIP = {
    "archive": "results/timeseries/{clip}.npz",
    "record": "results/work/records/{clip}.json",
    "preview": "results/work/previews/{clip}.bin",
}
LIST = "results/work/batches/{batch}.list"
REPAIRS = Path(".snakemake", "motion-atlas", "repairs.json")  # written when a build starts

_ONE_JOB_EACH_UP_TO = 200  # clips
_FEWEST, _LARGEST = 16, 100  # batches, to keep the cores busy; clips, to keep a job to seconds


def divide(keys: list[str], size: int | None) -> list[list[str]]:
    if size is None:
        size = 1 if len(keys) <= _ONE_JOB_EACH_UP_TO else min(math.ceil(len(keys) / _FEWEST), _LARGEST)
    return [keys[start : start + size] for start in range(0, len(keys), size)] if size > 1 else []


def files_of(key: str) -> dict[str, str]:
    return {kind: template.format(clip=key) for kind, template in FILES_OF_A_CLIP.items()}


def repairs(batches: int) -> int:
    """A param that rises when a listed file is deleted, which Snakemake cannot see, and stays once it is back."""
    lists = (Path(LIST.format(batch=batch)) for batch in range(batches))
    listed = (file for path in lists if path.exists() for files in read_json(path).values() for file in files)
    return (read_json(REPAIRS) if REPAIRS.exists() else 0) + (not all(map(os.path.exists, listed)))


def unfold(name: str, path: Path) -> list[Path]:
    """The files that an input called `archives`, `records` or `previews` stands for."""
    return list(map(Path, read_json(path)[name])) if path.suffix == Path(LIST).suffix else [path]
