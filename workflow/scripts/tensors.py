from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.clip import Clip
from motion_atlas.files import read_json, write_arrays
from motion_atlas.tensors.stack import stack_clips


def run(
    log: Logger, *, archives: list[Path], records: list[Path], labels: Path, tensors: Path, **settings: Any
) -> None:
    arrays = stack_clips(map(Clip.load, archives), list(map(read_json, records)), read_json(labels), settings)
    write_arrays(tensors, **arrays)
    for note in arrays["notes"]:
        log.warning("%s", note)
    log.info("Wrote %d clips as %s, each %s.", len(archives), settings["tensor_layout"], arrays["data"].shape[1:])
