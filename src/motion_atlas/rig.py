"""What joint names mean: the hips, the head and the six body regions."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Ints
from motion_atlas.errors import AtlasError, abridged
from motion_atlas.kinematics import parents_first

REGIONS = ("head", "left-arm", "left-leg", "right-arm", "right-leg", "torso")

_SIDES = {"left": "left", "l": "left", "right": "right", "r": "right"}
_LIMB_WORDS = {
    "arm": {"shoulder", "clavicle", "collar", "arm", "upperarm"},
    "leg": {"hip", "leg", "upleg", "upperleg", "thigh"},
}
_HEAD_WORDS = {"neck", "head"}
_HIPS_WORDS = {"hips", "hip", "pelvis"}
_HAND_WORDS = {"hand", "wrist"}
_FINGER_WORDS = {"thumb", "index", "middle", "mid", "ring", "pinky", "little", "finger", "fingers"}


class Rig(NamedTuple):
    """The two joints that centre and scale a pose."""

    hips: int
    head: int


@lru_cache(maxsize=4096)
def _words(name: str) -> frozenset[str]:
    """`mixamorig:LeftUpLeg` is left, up and leg."""
    bare = name.rpartition(":")[2]
    return frozenset(word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", bare))


def _side(name: str) -> str | None:
    return next((side for word, side in _SIDES.items() if word in _words(name)), None)


def is_finger(name: str) -> bool:
    return bool(_FINGER_WORDS & _words(name))


def _region_started_by(name: str) -> str:
    side = _side(name)
    for limb, words in _LIMB_WORDS.items():
        if side and words & _words(name):
            return f"{side}-{limb}"
    return "head" if _HEAD_WORDS & _words(name) else "torso"


def assign_regions(names: Sequence[str], parents: Ints) -> list[str]:
    """Each joint's region. A name starts a limb or the head, and everything below it follows."""
    regions = ["torso"] * len(names)
    for joint in parents_first(parents):
        above = regions[parents[joint]] if parents[joint] >= 0 else "torso"
        on_trunk = above in ("torso", "head")  # some rigs hang the collarbones from the neck
        named = _region_started_by(names[joint]) if on_trunk else "torso"
        regions[joint] = above if named == "torso" else named
    return regions


def find_rig(names: Sequence[str] | np.ndarray, parents: Ints) -> Rig:
    """Find the hips and the head of a human skeleton, or say what is missing."""
    names = [str(name) for name in names]
    regions = assign_regions(names, parents)
    central = [joint for joint in parents_first(parents) if not _side(names[joint])]
    hips = [joint for joint in central if _HIPS_WORDS & _words(names[joint])]
    head = [joint for joint in central if "head" in _words(names[joint])]
    missing = [part for part, found in (("hips", hips), ("head", head)) if not found]
    missing += [region for region in REGIONS[1:] if region not in regions]
    if missing:
        raise AtlasError(
            f"no joint is named like a human's {', '.join(missing)}. Its joints are {abridged(names)}; "
            "names such as Hips, Head, LeftArm and RightUpLeg are recognised"
        )
    return Rig(hips[0], head[0])


def hand_joints(names: Sequence[str], parents: Ints, side: str) -> list[int]:
    """The wrist on one side and all below it; on a rig with no wrist, the end of the arm."""
    regions = assign_regions(names, parents)
    arm = [joint for joint in parents_first(parents) if regions[joint] == f"{side}-arm"]
    hand: list[int] = []
    for joint in arm:
        if _HAND_WORDS & _words(names[joint]) or parents[joint] in hand:
            hand.append(joint)
    return hand or arm[-1:]


def match_joints(names: Sequence[str], reference: Sequence[str]) -> list[int]:
    """Where each of the `reference` joints is among `names`, or an error that says how the two differ."""
    index = {name: joint for joint, name in enumerate(names)}
    differences = {"lacks": sorted({*reference} - {*names}), "adds": sorted({*names} - {*reference})}
    if any(differences.values()):
        parts = (f"{verb} {abridged(joints)}" for verb, joints in differences.items() if joints)
        raise AtlasError(f"its skeleton differs from the rest of the collection: it {' and '.join(parts)}")
    return [index[name] for name in reference]
