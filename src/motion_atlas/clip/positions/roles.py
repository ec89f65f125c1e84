"""What each of a list of joints is, from its name alone: an array has no hierarchy to go by."""

import re
from collections.abc import Sequence

SIDES = ("left", "right")
# By VRM's names. Each role takes the first of its words that is still free, so `LeftShoulder` is the top of the arm
# unless there is a `LeftArm`, and `left_foot` is the ankle unless there is a `left_ankle`.
_PAIRED = {
    "UpperArm": "upperarm uparm armupper arm humerus shldr shoulder",
    "LowerArm": "elbow forearm lowerarm loarm armlower radius",
    "Hand": "wrist hand",
    "Shoulder": "collar clavicle shoulder",
    "UpperLeg": "upleg upperleg legupper thigh femur hip leg",
    "LowerLeg": "knee lowerleg lowleg loleg leglower shin calf tibia leg",
    "Foot": "ankle foot",
    "Toes": "toebase toe toes ball footindex bigtoe foot",
    "Ear": "ear",
    "Heel": "heel",
}
_SINGLE = {
    "hips": "hips pelvis hip midhip hipcenter spinebase root",
    "neck": "neck neck1 neck01 lowerneck",
    "head": "head headtop",
    "nose": "nose",
}
_SPINE = re.compile(r"spine|chest|thorax|torso|abdomen|waist|(lower|upper)back")


def find_roles(names: Sequence[str]) -> tuple[dict[str, int], list[int]]:
    """Joints by role, such as `leftLowerArm`, and the joints of the spine in no order."""
    starts = (names[0][: match.end()] for match in re.finditer(r"[\W_]", names[0]))
    prefix = max((start for start in starts if all(name.startswith(start) for name in names)), key=len, default="")
    plain = [re.sub(r"[\W_]|joint$", "", name.removeprefix(prefix).rpartition(":")[2].lower()) for name in names]
    free = {name: joint for joint, name in reversed(list(enumerate(plain)))}
    spellings = {role: words.split() for role, words in _SINGLE.items()}
    for side in SIDES:
        for part, words in _PAIRED.items():
            marks = (side, side[0])
            spellings[side + part] = [each for word in words.split() for m in marks for each in (m + word, word + m)]
    roles = {}
    for role, candidates in spellings.items():
        if found := next((name for name in candidates if name in free), None):
            roles[role] = free.pop(found)
    return roles, [joint for name, joint in free.items() if _SPINE.search(name)]
