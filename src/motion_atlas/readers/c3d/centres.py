"""Where the joints are, under markers on the skin.

Distances are shares of the shank's length, about 0.42 m, so that they hold in any unit and for any size of body.
"""

import numpy as np

from motion_atlas.arrays import Floats, dot, length, unit

_Markers = dict[str, Floats]
_KNEE_DEPTH, _ANKLE_DEPTH, _ELBOW_DEPTH = 0.15, 0.11, 0.1  # half the joint's width, and the marker's radius
_SHOULDER_DROP, _HEAD_DROP = 0.14, 0.24
_WAIST_DROP = 0.09  # from the waist, where the CMU set has its markers, to the spines of the pelvis
_HIPS_RISE = 0.22  # from between the hip joints to where skeletons have their root
_STRAIGHT = 0.3  # the sine of the bend below which a limb's plane says little about its hinge


def joint_centres(markers: _Markers) -> dict[str, Floats]:
    """(time, xyz) for each joint, by name, from markers with no gaps."""
    shank = float(np.median([length(markers[f"{side}KNE"] - markers[f"{side}ANK"]) for side in "LR"]))
    hips, hips_left = _hip_joints(markers, shank)
    pelvis, shoulders = (hips["L"] + hips["R"]) / 2, _mean(markers, "LSHO", "RSHO")
    has_chest = {"C7", "CLAV", "T10", "STRN"} <= {*markers}
    neck = _mean(markers, "C7", "CLAV") if {"C7", "CLAV"} <= {*markers} else shoulders
    up = unit(neck - pelvis)
    centres = {"Hips": pelvis + _HIPS_RISE * shank * up}
    if has_chest:
        chest = _mean(markers, "T10", "STRN")
        centres |= {"Spine": (centres["Hips"] + chest) / 2, "Chest": (chest + neck) / 2}
    centres["Neck"] = neck
    if {"LFHD", "RFHD"} <= {*markers}:
        crown = _mean(markers, "LFHD", "RFHD", "LBHD", "RBHD")
        centres["Head"] = crown - _HEAD_DROP * shank * unit(crown - neck)
    for side, name, outwards in (("L", "Left", 1), ("R", "Right", -1)):
        own = {label[1:]: path for label, path in markers.items() if label[0] == side}
        limbs = _arm(own, up, outwards, shank) | _leg(own, hips[side], hips_left, outwards, shank)
        centres |= {name + part: path for part, path in limbs.items()}
    return centres


def _mean(markers: _Markers, *names: str) -> Floats:
    return np.mean([markers[name] for name in names if name in markers], axis=0)


def _hip_joints(markers: _Markers, shank: float) -> tuple[dict[str, Floats], Floats]:
    """Both hips, and the direction of the pelvis's left side.

    The shares of its width and depth follow Harrington and others (2007), Journal of Biomechanics 40(3).
    """
    left, right = (markers[f"{side}ASI" if f"{side}ASI" in markers else f"{side}FWT"] for side in "LR")
    behind = ["LPSI", "RPSI"] if {"LPSI", "RPSI"} <= {*markers} else ["LBWT", "RBWT", "SACR"]
    front, back = (left + right) / 2, _mean(markers, *behind)
    across = unit(left - right)
    up = unit(np.cross(front - back, across))
    forward = np.cross(across, up)
    width, depth = np.median(length(left - right)), np.median(dot(front - back, forward))
    drop = 0.3 * width + (0.025 + _WAIST_DROP * ("LASI" not in markers)) * shank
    middle = front - (0.24 * depth + 0.045 * shank) * forward - drop * up
    apart = (0.33 * width + 0.017 * shank) * across
    return {"L": middle + apart, "R": middle - apart}, across


def _arm(own: _Markers, up: Floats, outwards: int, shank: float) -> dict[str, Floats]:
    shoulder, wrist = own["SHO"] - _SHOULDER_DROP * shank * up, _mean(own, "WRA", "WRB", "WRI")
    hinge = np.cross(unit(wrist - own["ELB"]), unit(own["ELB"] - shoulder))  # to the left, when the arm hangs
    elbow = own["ELB"] - outwards * _ELBOW_DEPTH * shank * hinge / np.maximum(length(hinge), 2 * _STRAIGHT)[:, None]
    return {"Arm": shoulder, "ForeArm": elbow, "Hand": wrist} | ({"HandMiddle1": own["FIN"]} if "FIN" in own else {})


def _leg(own: _Markers, hip: Floats, hips_left: Floats, outwards: int, shank: float) -> dict[str, Floats]:
    """The knee and the ankle lie along the leg's hinge, which the foot shows even when it is turned out."""
    down, left = unit(own["ANK"] - own["KNE"]), _STRAIGHT * hips_left
    if "TOE" in own and "HEE" in own:
        left = left + 2 * np.cross(unit(own["TOE"] - own["HEE"]), down)
    left = unit(left + np.cross(unit(own["KNE"] - hip), down))
    inwards = -outwards * shank * left
    leg = {"UpLeg": hip, "Leg": own["KNE"] + _KNEE_DEPTH * inwards, "Foot": own["ANK"] + _ANKLE_DEPTH * inwards}
    return leg | ({"ToeBase": own["TOE"]} if "TOE" in own else {})
