"""What ezc3d finds in a file, as built-in types. It runs apart, and imports nothing of this package."""

from typing import Any

import ezc3d


def read_points(path: str) -> dict[str, Any]:
    """The labels, the frame rate, and (time, point, xyz) positions with NaN in the gaps."""
    # The `ezc3d.c3d` class would also convert every force plate's and camera's data.
    file = ezc3d.ezc3d.c3d(path)
    points = file.get_points()[:3].T.astype("float32", order="C")
    return {
        "labels": list(file.pointNames()),
        "frame_rate": file.header().frameRate(),
        "shape": points.shape,
        "points": points.tobytes(),
    }
