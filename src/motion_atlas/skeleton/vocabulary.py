"""What the words in joint names suggest. They are evidence, which the skeleton's proportions weigh and complete."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

Words = frozenset[str]

FINGER = {"thumb", "index", "middle", "mid", "ring", "pinky", "little", "finger", "fingers", "指"}
SPINE = {"spine", "chest", "waist", "thorax"}
NECK = {"neck", "lowerneck", "upperneck"}
TOE = {"toe", "toes", "toebase", "ball"}
HELPER = {"ik", "pole", "target", "helper", "ctrl"}
TWIST = {"twist", "share", "roll", "捩"}
TIP = {"end", "leaf", "nub", "tip", "site", "top", "先"}

_SIDES = {"left": "left", "l": "left", "左": "left", "right": "right", "r": "right", "右": "right"}
_OPPOSITE = {"left": "right", "l": "r", "左": "右", "right": "left", "r": "l", "右": "左"}
# A limb's three joints from the top, then words that rigs use for more than one, with the places that they may mean.
_SURE = {
    "arm": ({"upperarm", "humerus", "shldr"}, {"forearm", "lowerarm", "radius", "elbow"}, {"hand", "wrist"}),
    "leg": ({"upleg", "upperleg", "thigh", "femur"}, {"lowerleg", "calf", "shin", "tibia", "knee"}, {"foot", "ankle"}),
}
_LOOSE: dict[str, dict[str, tuple[int, ...]]] = {
    "arm": {"arm": (0, 1), "shoulder": (0,), "clavicle": (), "collar": ()},
    "leg": {"leg": (0, 1), "hip": (0,), "hipjoint": (0,), "toe": (), "toes": (), "toebase": ()},
}
_LIMBS = {limb: set(_LOOSE[limb]).union(*_SURE[limb]) for limb in _SURE}
_GLUED_SIDE = re.compile(rf"\b(left|right|l|r)({'|'.join(sorted(FINGER.union(*_LIMBS.values())))})\b")
_HIPS_NAME = re.compile(r"(?i)(.*?)(hips|pelvis|hip)$")
_HIPS = {"hips", "hip", "pelvis"}
# Rigify's human has only a numbered spine, from the hips to the head.
_RIGIFY_SPINE = {"spine": "hips", "spine.004": "neck", "spine.006": "head"}


@lru_cache(maxsize=256)
def parse(names: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[Words, ...]]:
    """Each name in lower case without what an exporter put around it, and its words."""
    plain = _unnumbered([re.split("[:|]", name)[-1] for name in names])
    deforming = {name for name in plain if name.startswith("DEF-")}
    prefix = "DEF-" if deforming else _prefix(plain)
    bare = [name.removeprefix(prefix) for name in plain]
    aliases = _RIGIFY_SPINE if {*_RIGIFY_SPINE} <= {*bare} else {}
    words = [words_of(aliases.get(name, name)) for name in bare]
    everywhere = {word for word in HELPER | TIP if all(word in each for each in words[1:])}
    marked = (
        each | {"helper"} if deforming and full not in deforming else each - everywhere
        for full, each in zip(plain, words, strict=True)
    )
    return tuple(name.casefold() for name in bare), tuple(marked)


def _unnumbered(names: list[str]) -> list[str]:
    """Sketchfab ends nearly every name with a serial number. In `bone_7` the number is the name, and stays."""
    stems = [re.sub(r"_\d+$", "", name) for name in names]
    numbered = sum(stem != name for stem, name in zip(stems, names, strict=True))
    return stems if min(numbered, len(set(stems))) > 0.8 * len(names) else names


def _prefix(names: list[str]) -> str:
    """Whatever stands before the name of the hips, if most joints start with it."""
    candidates = sorted({match[1] for name in names if (match := _HIPS_NAME.fullmatch(name))}, key=len, reverse=True)
    return next((text for text in candidates if 2 * sum(name.startswith(text) for name in names) > len(names)), "")


def words_of(name: str) -> Words:
    """`LeftUpLeg` is left, up, leg and upleg; `lfemur` is l and femur. Each sign of another script is a word."""
    pieces = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+|[\u3040-\u9fff]", unicodedata.normalize("NFKC", name))
    words = _GLUED_SIDE.sub(r"\1 \2", " ".join(pieces).lower()).split()
    return frozenset({*words, *map("".join, pairwise(word for word in words if word not in _SIDES))})


def side(words: Words) -> str | None:
    """Either "left" or "right", or None for a name that states no side."""
    return next((side for word, side in _SIDES.items() if word in words), None)


def other_side(words: Words) -> Words:
    """The words of the same joint on the other side."""
    return frozenset(_OPPOSITE.get(word, word) for word in words)


def is_hips(words: Words) -> bool:
    """Whether it is named like the hips."""
    return bool(words & _HIPS) and not side(words) and not words & HELPER


def is_head(words: Words) -> bool:
    """Whether it is named like the head, and not like the top of it."""
    return bool(words & {"head", "頭"}) and not side(words) and not words & (HELPER | TIP)


def limb(words: Words) -> str | None:
    """The region that the name speaks of, such as "left-arm"."""
    if words & HELPER or not (which := side(words)):
        return None
    return next((f"{which}-{kind}" for kind, known in _LIMBS.items() if words & known), None)


def places(kind: str, words: Words) -> Sequence[int] | None:
    """Which of an arm's or a leg's three joints the name may mean, from the top; None if it says nothing."""
    if words & (FINGER | TWIST | HELPER):
        return ()
    if words & TIP:
        return None
    if sure := sure_place(kind, words):
        return sure
    return next((meant for word, meant in _LOOSE[kind].items() if word in words), None)


def sure_place(kind: str, words: Words) -> tuple[int, ...]:
    """The one of a limb's three joints that the name means on every rig, or nothing."""
    if words & (FINGER | TWIST | HELPER | TIP):
        return ()
    return next(((place,) for place in (2, 1, 0) if words & _SURE[kind][place]), ())
