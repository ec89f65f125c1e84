"""The orders in which well-known models and data sets list their joints."""

import re
from collections.abc import Sequence

from motion_atlas.errors import AtlasError, abridged


def _names(text: str) -> tuple[str, ...]:
    """`*Arm` stands for `LeftArm` and then `RightArm`."""
    return tuple(re.sub(r"\*(\w+)", r"Left\1 Right\1", text).split())


_SMPL = _names("Hips *UpLeg Spine *Leg Spine1 *Foot Spine2 *ToeBase Neck *Shoulder Head *Arm *ForeArm *Hand")
LAYOUTS: dict[str, tuple[tuple[str, ...], ...]] = {
    "smpl": (_SMPL, _SMPL + _names("*HandMiddle1")),
    "h36m": (
        _names(
            "Hips RightUpLeg RightLeg RightFoot LeftUpLeg LeftLeg LeftFoot Spine Neck Nose Head "
            "LeftArm LeftForeArm LeftHand RightArm RightForeArm RightHand"
        ),
    ),
    "coco": (_names("Nose *Eye *Ear *Arm *ForeArm *Hand *UpLeg *Leg *Foot"),),
    "mediapipe": (
        _names(
            "Nose LeftEyeInner LeftEye LeftEyeOuter RightEyeInner RightEye RightEyeOuter *Ear *Mouth "
            "*Arm *ForeArm *Hand *HandPinky1 *HandIndex1 *HandThumb1 *UpLeg *Leg *Foot *Heel *ToeBase"
        ),
    ),
}
_ALIASES = {"human36m": "h36m", "humanml3d": "smpl", "blazepose": "mediapipe"}
_HOW = "Set `joint_layout` (in Python, `layout=`) to"


def joint_names(layout: str | Sequence[str] | None, count: int, *, must_fit: bool = True) -> list[str]:
    """The names of an array's `count` joints, from a known layout's name, a list of names, or their number alone.

    Without `must_fit`, a layout for another number of joints is passed over, since a folder may mix them.
    """
    given = [] if layout is None else [layout] if isinstance(layout, str) else [str(name) for name in layout]
    keys = [re.sub(r"[\W_]", "", name.lower()) for name in given]
    keys = [_ALIASES.get(key, key) for key in keys]
    if len(given) == 1 and keys[0] not in LAYOUTS:
        raise AtlasError(f"there is no layout {given[0]!r}. {_HOW} {', '.join(LAYOUTS)} or a list of the joints' names")
    if len(given) == count and count > 1:
        if len(set(given)) < count:
            raise AtlasError(f"the joint {next(name for name in given if given.count(name) > 1)!r} is listed twice")
        return given
    fitting = {key: names for key, variants in LAYOUTS.items() for names in variants if len(names) == count}
    chosen = [key for key in fitting if key in keys]
    if given and must_fit and not chosen:
        raise AtlasError(f"it has {count} joints, which does not fit the layout {abridged(given, 4)}")
    chosen = chosen or list(fitting)
    if len(chosen) > 1:
        raise AtlasError(f"its {count} joints could be in more than one order. {_HOW} {' or '.join(chosen)}")
    if not chosen:
        raise AtlasError(f"no known layout has its {count} joints. {_HOW} a list of their {count} names")
    return list(fitting[chosen[0]])
