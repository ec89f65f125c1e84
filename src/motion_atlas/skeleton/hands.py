"""The shape of a hand, in terms that any rig with fingers shares."""

import numpy as np

from motion_atlas.arrays import Floats, dot, length, unit
from motion_atlas.skeleton.rig import Rig

FINGERS = 5


def hand_shape(positions: Floats, rig: Rig, side: str) -> tuple[Floats, Floats] | None:
    """From (time, joint, xyz); None for a hand with fewer than three fingers.

    First the palm, (time, along | towards the thumb, xyz), in the axes of `positions`. Then each finger's direction,
    (time, finger, 3), thumb first, in the palm's own axes, where a left hand and its mirror image are alike.
    """
    chains = _finger_chains(rig, side)
    if len(chains) < 3:
        return None
    wrist = positions[:, rig.hand(side)[0], None]
    # A palm bone may come before the knuckle, so fingers are counted from their tips.
    bases = positions[:, [chain[-4:][-3 if len(chain) > 2 else 0] for chain in chains]] - wrist
    tips = positions[:, [chain[-1] for chain in chains]] - wrist
    roots = np.median(length(positions[:, [chain[0] for chain in chains]] - wrist) + length(bases), axis=0)
    apart = np.median(length(bases - bases[:, [roots.argmin()]]), axis=0)
    order = apart.argsort()[np.linspace(0, len(chains) - 1, FINGERS).round().astype(int)]
    bases, tips = bases[:, order], tips[:, order]

    along, knuckles = unit(bases[:, 1:].mean(axis=1)), bases[:, 1] - bases[:, -1]
    across = unit(knuckles - along * dot(knuckles, along)[:, None])
    axes = np.stack([along, across, np.cross(along, across) * (1 if side == "left" else -1)], axis=1)
    return axes[:, :2], unit(tips - bases) @ axes.mT


def _finger_chains(rig: Rig, side: str) -> list[list[int]]:
    """From the wrist to each fingertip, for the fingers that have at least two joints."""
    wrist, *below = rig.hand(side)
    carriers, chains = {rig.parents[joint] for joint in below}, []
    for tip in (joint for joint in below if joint in rig.fingers and joint not in carriers):
        chain = [tip]
        while rig.parents[chain[0]] != wrist:
            chain.insert(0, rig.parents[chain[0]])
        chains += [chain] * (len(chain) > 1)
    return chains
