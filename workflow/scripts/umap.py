import json
from logging import Logger
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.atlas.maps.fidelity import map_fidelity
from motion_atlas.atlas.maps.fits import fit_coordinates, lay_out
from motion_atlas.files import write_arrays
from motion_atlas.model.matrix import first_with_same_motion, same_motion_within
from motion_atlas.names import ClipId
from motion_atlas.settings import DEFAULTS


def warm_up() -> None:
    line = np.arange(6)
    lay_out(np.abs(line - line[:, None]).astype(np.float32), line, DEFAULTS)


def run(log: Logger, *, matrix: Path, coordinates: Path, ids: list[ClipId], **settings: Any) -> None:
    distances = np.load(matrix, mmap_mode="r")
    same_within = same_motion_within(distances, settings["same_motion_ratio"])
    same_as = first_with_same_motion(distances, same_within)
    points = fit_coordinates(distances, same_as, settings, ids)
    fidelity = {name: map_fidelity(distances, points[name]) for name in ("map", "faithful_map")}
    write_arrays(coordinates, same_within=same_within, same_as=same_as, fidelity=json.dumps(fidelity), **points)
    log.info("Fitted %d distinct motions: %s.", len(set(same_as)), fidelity)
