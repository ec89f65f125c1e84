"""Which way is up in a collection. Files keep their own axes; only the pages turn them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from motion_atlas.arrays import Floats, unit
from motion_atlas.clip import Clip
from motion_atlas.skeleton import Rig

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


def up_axes(rigs: Sequence[Rig], posture_directions: Floats | Sequence[Sequence[float]]) -> list[str]:
    """Each clip's up axis: its own, or else the commonest of the clips with its skeleton, or else the collection's.

    `posture_directions` is (clip, xyz), from `posture_direction`. It decides only where no clip shows its axis.

    Example:
        >>> up_axes([clip.rig for clip in clips], [posture_direction(clip) for clip in clips])
        ['y', 'z', 'y']
    """
    skeletons = [frozenset(rig.names[joint] for joint in rig.body) for rig in rigs]
    shown: defaultdict[frozenset[str], Counter[str]] = defaultdict(Counter)
    for skeleton, rig in zip(skeletons, rigs, strict=True):
        if rig.up_axis:
            shown[skeleton][rig.up_axis] += 1
    overall = sum(shown.values(), Counter[str]()) or Counter([up_axis(np.asarray(posture_directions))])
    # A tie goes to the first in the table, so that the order of the clips plays no part.
    return [
        rig.up_axis or max(TO_Y_UP, key=(shown[skeleton] or overall).__getitem__)
        for skeleton, rig in zip(skeletons, rigs, strict=True)
    ]
