"""Clips as tables, for spreadsheets and R."""

import re
from pathlib import Path

import numpy as np
import pandas as pd

from motion_atlas.clip import Clip
from motion_atlas.files import replacing

_VECTORS = {
    "local_translation": ("local_translation", "xyz"),
    "local_rotation_xyzw": ("local_rotation", "xyzw"),
    "world_position": ("world_position", "xyz"),
    "linear_velocity": ("linear_velocity", "xyz"),
}


def as_text(cell: object) -> object:
    """Keep a spreadsheet from running a name as a formula. A negative number is left as it is."""
    is_formula = isinstance(cell, str) and re.match(r"\s*(?!-[0-9.,]+$)[-=+@]", cell)
    return f"'{cell}" if is_formula else cell


def long_form(clip: Clip) -> pd.DataFrame:
    """One row for each joint at each time."""
    frames, joints = clip.angular_speed.shape
    columns = {
        "frame": np.repeat(np.arange(frames), joints),
        "time_seconds": np.repeat(clip.time_seconds, joints),
        "joint": np.tile([str(as_text(name)) for name in clip.joint_names], frames),
        "body_group": np.tile(clip.joint_groups, frames),
    }
    for array, (prefix, axes) in _VECTORS.items():
        values = getattr(clip, array).reshape(frames * joints, -1)
        columns |= {f"{prefix}_{axis}": values[:, index] for index, axis in enumerate(axes)}
    return pd.DataFrame(columns | {"angular_speed": clip.angular_speed.ravel()})


def write_long_form(clip: Clip, path: Path) -> None:
    with replacing(path) as file:
        long_form(clip).to_csv(file, index=False, errors="replace")
