"""Clips as tables, for spreadsheets and R."""

from pathlib import Path

import numpy as np

from motion_atlas.clip import Clip
from motion_atlas.export.spreadsheets import write_csv

_VECTORS = {
    "local_translation": ("local_translation", "xyz"),
    "local_rotation_xyzw": ("local_rotation", "xyzw"),
    "world_position": ("world_position", "xyz"),
    "linear_velocity": ("linear_velocity", "xyz"),
}


def write_long_form(clip: Clip, path: Path) -> None:
    """One row for each joint at each time."""
    header = ["frame", "time_seconds", "joint", "body_group"]
    header += [f"{prefix}_{axis}" for prefix, axes in _VECTORS.values() for axis in axes]
    joints = list(zip(clip.joint_names.tolist(), clip.joint_groups.tolist(), strict=True))
    rows = ((frame, time, *joint) for frame, time in enumerate(map(str, clip.time_seconds)) for joint in joints)
    numbers = np.dstack([*(getattr(clip, array) for array in _VECTORS), clip.angular_speed])
    write_csv(path, [*header, "angular_speed"], rows, numbers.reshape(-1, numbers.shape[2]), encoding="utf-8")
