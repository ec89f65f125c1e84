"""The words in joint names, across Mixamo, Unreal, Rigify, VRM, Reallusion, CMU and Bandai Namco rigs."""

import re
from collections.abc import Sequence
from itertools import pairwise

Words = frozenset[str]

FINGER = {"thumb", "index", "middle", "mid", "ring", "pinky", "little", "finger", "fingers"}
SPINE = {"spine", "chest", "waist", "thorax"}
HELPER = {"ik", "pole", "target", "helper"}

_SIDES = {"left": "left", "l": "left", "right": "right", "r": "right"}
_HEAD = {"neck", "lowerneck", "upperneck", "head"}
_COLLAR = {"clavicle", "collar", "shoulder"}
_HIP_SOCKET = {"hip", "hipjoint"}
# The first that fits counts, so `LowerArm` is an elbow before `Arm` can make it a shoulder.
_LANDMARKS = {
    "arm": {
        "wrist": {"hand", "wrist"},
        "elbow": {"forearm", "lowerarm", "radius", "elbow"},
        "shoulder": {"upperarm", "arm", "humerus", "shldr"},
    },
    "leg": {
        "toe": {"toe", "toes", "toebase", "ball"},
        "ankle": {"foot", "ankle"},
        "hip": {"upleg", "upperleg", "thigh", "femur"},
        "knee": {"lowerleg", "leg", "calf", "shin", "tibia", "knee"},
    },
}
_LIMBS = {
    "arm": _COLLAR.union(*_LANDMARKS["arm"].values()),
    "leg": _HIP_SOCKET.union(*_LANDMARKS["leg"].values()) - {"ball"},
}
_GLUED_SIDE = re.compile(rf"\b(left|right|l|r)({'|'.join(sorted(FINGER.union(*_LIMBS.values())))})\b")
_HIPS_NAME = re.compile(r"(?i)(.*?)(hips|pelvis|hip)$")
# Rigify's human has only a numbered spine, from the hips to the head.
_RIGIFY_SPINE = {"spine": "hips", "spine.004": "neck", "spine.006": "head"}


def parse(names: Sequence[str], parents_first: Sequence[int]) -> tuple[tuple[str, ...], tuple[Words, ...]]:
    """Each name in lower case without the skeleton's prefix, and its words."""
    plain = [re.split("[:|]", name)[-1] for name in names]
    deforming = {name for name in plain if name.startswith("DEF-")}
    prefix = "DEF-" if deforming else _prefix([plain[joint] for joint in parents_first])
    bare = [name.removeprefix(prefix) for name in plain]
    aliases = _RIGIFY_SPINE if {*_RIGIFY_SPINE} <= {*bare} else {}
    words = (
        frozenset({"helper"}) if deforming and full not in deforming else _words(aliases.get(name, name))
        for full, name in zip(plain, bare, strict=True)
    )
    return tuple(name.casefold() for name in bare), tuple(words)


def _prefix(names: list[str]) -> str:
    """Whatever stands before the name of the hips, if most joints start with it."""
    candidates = (match[1] for name in names if (match := _HIPS_NAME.fullmatch(name)))
    return next((text for text in candidates if 2 * sum(name.startswith(text) for name in names) > len(names)), "")


def _words(name: str) -> Words:
    """`LeftUpLeg` is left, up, leg and upleg; `lfemur` is l and femur."""
    spaced = " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+", name)).lower()
    words = _GLUED_SIDE.sub(r"\1 \2", spaced).split()
    return frozenset({*words, *map("".join, pairwise(word for word in words if word not in _SIDES))})


def _side(words: Words) -> str | None:
    return next((side for word, side in _SIDES.items() if word in words), None)


def other_side(words: Words) -> Words:
    opposite = {"left": "right", "l": "r", "right": "left", "r": "l"}
    return frozenset(opposite.get(word, word) for word in words)


def is_hips(words: Words) -> bool:
    return bool(words & {"hips", "hip", "pelvis"}) and not _side(words) and not words & HELPER


def is_head(words: Words) -> bool:
    return "head" in words and not _side(words) and not words & HELPER


def region_started(words: Words, above: str) -> str:
    """The region of a joint whose parent is in `above`. Whatever hangs from a limb stays in it."""
    side = _side(words)
    if words & HELPER or above not in ("torso", "head"):
        return above
    for limb, limb_words in _LIMBS.items():
        # Some rigs hang the arms from the neck, but none the legs.
        if side and words & limb_words and (above == "torso" or limb == "arm"):
            return f"{side}-{limb}"
    return "head" if words & _HEAD else above


def landmark(limb: str, words: Words) -> str | None:
    if words & FINGER or words & {"twist", "share", "roll"}:
        return None
    return next((name for name, synonyms in _LANDMARKS.get(limb, {}).items() if words & synonyms), None)
