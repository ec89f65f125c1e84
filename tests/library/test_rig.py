import numpy as np
import pytest

from motion_atlas import AtlasError
from motion_atlas.skeleton import read_rig

# The joints above the hips | the hips | the rest of the torso | neck and head | an arm | a leg | the two sides.
RIGS = {
    "mixamo": "| Hips | Spine Spine1 | Neck Head HeadTop_End | #Shoulder #Arm #ForeArm #Hand #HandIndex1"
    "| #UpLeg #Leg #Foot #ToeBase | Left Right",
    "unreal": "root | pelvis | spine_01 | neck_01 head | clavicle_# upperarm_# lowerarm_# hand_# index_01_#"
    "| thigh_# calf_# foot_# ball_# | l r",
    "rigify": "root | DEF-spine | DEF-spine.001 DEF-spine.003 | DEF-spine.004 DEF-spine.005 DEF-spine.006"
    "| DEF-shoulder.# DEF-upper_arm.# DEF-forearm.# DEF-hand.# | DEF-thigh.# DEF-shin.# DEF-foot.# DEF-toe.# | L R",
    "vrm": "| hips | spine chest | neck head | #Shoulder #UpperArm #LowerArm #Hand | #UpperLeg #LowerLeg #Foot #Toes"
    "| left right",
    "vroid": "Root | J_Bip_C_Hips | J_Bip_C_Spine | J_Bip_C_Neck J_Bip_C_Head | J_Bip_#_Shoulder J_Bip_#_UpperArm"
    " J_Bip_#_LowerArm J_Bip_#_Hand | J_Bip_#_UpperLeg J_Bip_#_LowerLeg J_Bip_#_Foot | L R",
    "reallusion": "CC_Base_BoneRoot | CC_Base_Hip | CC_Base_Waist | CC_Base_NeckTwist01 CC_Base_Head"
    "| CC_Base_#_Clavicle CC_Base_#_Upperarm CC_Base_#_Forearm CC_Base_#_Hand"
    "| CC_Base_#_Thigh CC_Base_#_Calf CC_Base_#_Foot | L R",
    "cmu": "| root | lowerback thorax | lowerneck upperneck head | #clavicle #humerus #radius #wrist #hand"
    "| #hipjoint #femur #tibia #foot #toes | l r",
    "bandai": "joint_Root | Hips | Spine Chest | Neck Head | Shoulder_# UpperArm_# LowerArm_# Hand_#"
    "| UpperLeg_# LowerLeg_# Foot_# Toes_# | L R",
}


def skeleton(kind, prefix=""):
    """Names, parents, and each joint's true region."""
    helpers, hips, torso, head, arm, leg, sides = (part.split() for part in RIGS[kind].split("|"))
    names, parents, regions = [], [], []

    def chain(parent, joints, region):
        for name in joints:
            names.append(prefix + name), parents.append(parent), regions.append(region)
            parent = len(names) - 1
        return parent

    pelvis = chain(-1, helpers + hips, "torso")
    chest = chain(pelvis, torso, "torso")
    chain(chest, head, "head")
    for side, word in zip(("left", "right"), sides, strict=True):
        chain(chest, [name.replace("#", word) for name in arm], f"{side}-arm")
        chain(pelvis, [name.replace("#", word) for name in leg], f"{side}-leg")
    return names, np.array(parents), regions


@pytest.mark.parametrize("kind", RIGS)
def test_each_family_of_names(kind):
    names, parents, regions = skeleton(kind)
    rig = read_rig(names, parents)
    helpers = len(RIGS[kind].partition("|")[0].split())
    assert list(rig.regions) == regions
    assert rig.hips == helpers and sorted(rig.body) == list(range(helpers, len(names)))
    assert names[rig.head].lower().endswith(("head", "spine.006"))
    assert [regions[joint].replace("left", "right") for joint in rig.partners] == [
        each.replace("left", "right") for each in regions
    ]
    assert all(regions[joint] != regions[other] for joint, other in enumerate(rig.partners) if "-" in regions[joint])
    arm = [rig.landmarks[f"left_{name}"] for name in ("shoulder", "elbow", "wrist")]
    leg = [rig.landmarks[f"right_{name}"] for name in ("hip", "knee", "ankle")]
    assert np.diff([arm, leg]).tolist() == [[1, 1], [1, 1]] and rig.hand("left")[0] == arm[2]


@pytest.mark.parametrize("prefix", ["mixamorig:", "mixamorig12", "mixamorig_", "R_Arm_", "Armature|Head Dancer:"])
def test_any_prefix_is_ignored(prefix):
    assert read_rig(*skeleton("mixamo", prefix)[:2]) == read_rig(*skeleton("mixamo")[:2])


def test_an_unknown_rig_shows_what_to_set_and_can_be_set():
    names, parents, regions = skeleton("cmu")
    numbered = [f"bone{index}" for index in range(len(names))]
    with pytest.raises(AtlasError, match=r"rig: \{hips: JOINT, head: JOINT, left_arm: JOINT, .* bone0, bone1"):
        read_rig(numbered, parents).require_human()
    starts = {"hips": "root", "head": "head", "neck": "lowerneck", "left_arm": "lclavicle", "right_arm": "rclavicle"}
    starts |= {"left_leg": "lhipjoint", "right_leg": "rhipjoint"}
    rig = read_rig(numbered, parents, {key: numbered[names.index(name)] for key, name in starts.items()})
    assert (list(rig.regions), rig.hips, rig.head) == (regions, 0, 5)
