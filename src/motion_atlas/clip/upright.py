"""Which way is up in a collection. Files keep their own axes; only the pages turn them."""

import numpy as np

from motion_atlas.arrays import Floats, unit
from motion_atlas.clip import Clip

# For each up axis, the turn that makes it y. Under z, a figure facing -y, as in Blender, then faces the viewer.
TO_Y_UP = {
    "y": [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
    "z": [[1, 0, 0], [0, 0, 1], [0, -1, 0]],
    "x": [[0, -1, 0], [1, 0, 0], [0, 0, 1]],
    "-y": [[1, 0, 0], [0, -1, 0], [0, 0, -1]],
    "-z": [[1, 0, 0], [0, 0, -1], [0, 1, 0]],
    "-x": [[0, 1, 0], [-1, 0, 0], [0, 0, 1]],
}
_CLEARLY_UP = 0.6


def posture_direction(clip: Clip) -> Floats:
    """The mean direction from the legs to the head."""
    legs = clip.world_position[:, clip.rig.joints_in("left-leg") + clip.rig.joints_in("right-leg")].mean(axis=1)
    return unit(clip.world_position[:, clip.rig.head] - legs).mean(axis=0)


def up_axis(directions: Floats) -> str:
    """The axis that the clips' heads clearly point along, over (clip, xyz); otherwise y, as glTF has it."""
    along = {axis: float(directions.mean(axis=0) @ np.array(turn[1])) for axis, turn in TO_Y_UP.items()}
    best = max(along, key=along.__getitem__)
    return best if along[best] > _CLEARLY_UP else "y"
