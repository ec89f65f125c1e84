"""Recognition from structure and proportions, on the demo's body with parts added, removed and renamed."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from motion_atlas import AtlasError, Clip, read_clip
from motion_atlas.clip import sample_clip
from motion_atlas.clip.upright import up_axes
from motion_atlas.demo.puppet import standing
from motion_atlas.motion import rotations
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.tracks import Track
from motion_atlas.readers import open_source
from motion_atlas.settings import resolve
from motion_atlas.skeleton import needless_settings, require_used, rig_of, settings_for

LIMBS = {"shoulder": "Arm", "elbow": "ForeArm", "wrist": "Hand", "hip": "UpLeg", "knee": "Leg", "ankle": "Foot"}
LANDMARKS = {"hips": "Hips", "head": "Head"} | {
    f"{side.lower()}_{key}": side + name for side in ("Left", "Right") for key, name in (LIMBS | {"toe": "Toe"}).items()
}
SIDES = (("Left", np.array([1, 1, 1])), ("Right", np.array([-1, 1, 1])))


def human():
    """Each joint's parent and offset, by name."""
    body = standing()
    names = [*body.joint_names, None]
    return {name: (names[body.node_parents[j]], body.rest.translation[j]) for j, name in enumerate(names[:-1])}


def animated(joints):
    names, offsets = list(joints), np.array([offset for _, offset in joints.values()], float)
    return replace(
        standing(),
        node_parents=np.array([names.index(parent) if parent else -1 for parent, _ in joints.values()]),
        rest=Transforms(offsets, np.tile(rotations.IDENTITY, (len(names), 1)), np.ones_like(offsets)),
        tracks=[Track(0, "translation", np.zeros(1), offsets[:1])],
        joint_nodes=np.arange(len(names)),
        joint_names=names,
    )


def nameless(animation):
    return replace(animation, joint_names=[f"bone_{joint}" for joint in range(len(animation.joint_names))])


def found(animation, names=None, setting=None):
    rig = rig_of(animation, setting)
    rig.require_human()
    return {key: (names or animation.joint_names)[joint] for key, joint in rig.landmarks.items()}


def hang(joints, parent, name, first, step, count):
    for link in range(count):
        joints[f"{name}{link}"] = parent, np.array(step if link else first)
        parent = f"{name}{link}"


def twists(joints):
    for side, _ in SIDES:
        for name in ("ForeArm", "Hand", "Leg", "Foot"):
            parent, offset = joints[side + name]
            joints[f"{parent}Twist"], joints[side + name] = (parent, offset / 2), (f"{parent}Twist", offset / 2)


def axes_apart(joints):
    for side, _ in SIDES:
        for name in ("ForeArm", "Leg"):
            parent, offset = joints[side + name]
            joints[f"{parent}_z"], joints[side + name] = (parent, np.zeros(3)), (f"{parent}_z", offset)


def costume(joints):
    hang(joints, "Hips", "Tail", (0, 0, -0.1), (0, -0.05, -0.15), 6)
    for side, sign in SIDES:
        hang(joints, "Head", f"{side}Hair", sign * (0.1, 0.1, -0.05), (0, -0.2, 0), 5)
        for turn in (-1, 1):
            hang(joints, "Hips", f"{side}Skirt{turn}_", sign * (0.12, 0, 0.1 * turn), sign * (0.03, -0.2, 0), 4)


def wings(joints):
    for side, sign in SIDES:
        hang(joints, "Chest", f"{side}Wing", sign * (0.06, 0.05, -0.1), sign * (0.4, 0.1, -0.1), 4)


def face(joints):
    joints["Jaw"] = "Head", np.array([0, 0, 0.05])
    for side, sign in SIDES:
        joints[f"{side}Eye"] = "Head", sign * (0.03, 0.07, 0.08)


def sword(joints):
    hang(joints, "RightHand", "Sword", (-0.08, 0, 0), (0, 0, 0.45), 3)


def controls(joints):
    joints["RightHandWave"], joints["Hips"] = (None, np.zeros(3)), ("RightHandWave", joints["Hips"][1])
    for side, sign in SIDES:
        hang(joints, "RightHandWave", f"{side}FootIK", sign * (0.085, 0.08, 0), (0, 0, 0.1), 2)
        joints[f"{side}KneePole"] = "RightHandWave", sign * (0.085, 0.5, 0.5)


def tips(joints):
    joints["HeadTop_End"] = "Head", np.array([0, 0.2, 0])
    for side, _ in SIDES:
        joints[f"{side}Toe_End"] = f"{side}Toe", np.array([0, 0, 0.07])


def no_fingers(joints):
    for name in [name for name in joints if "Hand" in name and name[-1].isdigit() and "IK" not in name]:
        del joints[name]


EXTRAS = [twists, axes_apart, costume, wings, face, sword, controls, tips, no_fingers]


@pytest.mark.parametrize("extra", EXTRAS)
def test_landmarks_with_and_without_names(extra):
    extra(joints := human())
    assert found(animated(joints)) == LANDMARKS
    assert found(nameless(animated(joints)), list(joints)) == LANDMARKS


@settings(max_examples=25)
@given(st.sets(st.sampled_from(range(len(EXTRAS)))), st.randoms(), st.sampled_from([0.01, 1, 100]))
def test_any_mix_order_and_unit_gives_the_landmarks_or_an_error(extras, random, scale):
    joints = human()
    for index in sorted(extras):
        EXTRAS[index](joints)
    joints = {name: (joints[name][0], joints[name][1] * scale) for name in random.sample(list(joints), len(joints))}
    assert found(animated(joints)) == LANDMARKS
    if not rig_of(unnamed := nameless(animated(joints))).problem:
        assert found(unnamed, list(joints)) == LANDMARKS


def test_missing_hands_and_toes_are_missing_landmarks():
    joints = {name: each for name, each in human().items() if "Hand" not in name and "Toe" not in name}
    assert found(animated(joints)) == {key: name for key, name in LANDMARKS.items() if name in joints}
    with pytest.raises(AtlasError, match="not recognised"):  # straight legs without feet show no front
        found(nameless(animated(joints)))


def test_only_a_joint_without_a_counterpart_prevents_mirroring():
    joints = {name.replace("LeftToe", "LeftClaw"): each for name, each in human().items()}
    rig_of(animated(joints)).require_symmetry()
    del joints["RightToe"]
    with pytest.raises(AtlasError, match=r"cannot be mirrored.*leftclaw"):
        rig_of(animated(joints)).require_symmetry()


def test_feet_that_hang_from_the_root_are_the_ankles():
    joints = human()
    for side, sign in SIDES:
        joints[f"{side}Foot"] = "Hips", sign * (0.085, -0.9, 0)
        joints[f"{side}Shin"] = joints.pop(f"{side}Leg")
    assert found(animated(joints)) == LANDMARKS | {"left_knee": "LeftShin", "right_knee": "RightShin"}


def test_declared_bones_define_the_body():
    costume(joints := human())
    roles = {"hips": "Hips", "spine": "Spine", "head": "Head"}
    parts = ("UpperArm", "LowerArm", "Hand", "UpperLeg", "LowerLeg", "Foot")
    roles |= {s.lower() + a: s + b for s, _ in SIDES for a, b in zip(parts, LIMBS.values(), strict=True)}
    declared = {role: list(joints).index(name) for role, name in roles.items()}
    animation = replace(nameless(animated(joints)), human_bones=declared)
    assert set(rig_of(animation).body) == set(declared.values())
    assert found(animation, list(joints)) == {key: name for key, name in LANDMARKS.items() if "toe" not in key}


def test_a_setting_applies_where_it_is_needed_or_bound():
    plain, headless = standing(), animated({n.replace("Head", "Neck1"): each for n, each in human().items()})
    setting = resolve({"rig": {"head": "Neck", "Old Takes": {"hips": "Spine"}}})["rig"]
    assert found(plain, setting=settings_for(setting, "new/a.bvh")) == LANDMARKS
    assert found(headless, setting=settings_for(setting, "new/a.bvh"))["head"] == "Neck"
    assert found(plain, setting=settings_for(setting, "x/old takes/a.bvh")) == LANDMARKS | {"hips": "Spine"}
    rigs = {name: rig_of(each, settings_for(setting, name)) for name, each in (("a", plain), ("b", headless))}
    assert not needless_settings(list(rigs.values())) and "`head`" in needless_settings([rigs["a"]])[0]
    with pytest.raises(AtlasError, match="'Old Takes' names no subfolder"):
        require_used(setting, rigs)
    with pytest.raises(AtlasError, match=r"'hip' is not one of \['hips'"):
        resolve({"rig": {"hip": "Root"}})


def posed(turn, hips):
    """The standing body, turned about x by so many degrees, with its hips at a place."""
    rotation = rotations.from_rotation_vector(np.radians([[turn, 0.0, 0.0]]))
    tracks = [Track(0, "rotation", np.zeros(1), rotation), Track(0, "translation", np.zeros(1), np.array([hips]))]
    return rig_of(standing(tracks=tracks))


@pytest.mark.parametrize(
    ("turn", "hips", "axis"),
    [
        (0, (0, 0.98, 0), "y"),
        (0, (0, 0.0, 0), "y"),
        (90, (0, 0, 0.98), "z"),
        (-90, (0, 0.12, 0), "y"),  # on its back
        (-90, (0, 0.0, 0), ""),
        (90, (0, 0.9, 0), ""),  # swimming
        (180, (0, 0.7, 0), "y"),  # on its head
        (180, (0, 0.0, 0), ""),
    ],
)
def test_a_body_that_does_not_stand_is_not_stood_up(turn, hips, axis):
    assert posed(turn, hips).up_axis == axis


def test_a_clip_without_an_axis_takes_its_skeletons_and_then_the_collections():
    one = rig_of(standing())
    other, third = (replace(one, names=[name + mark for name in one.names]) for mark in "ab")
    cases = [(one, "y"), (one, "y"), (other, "z"), (other, ""), (third, "")]
    rigs = [replace(rig, up_axis=axis) for rig, axis in cases]
    assert up_axes(rigs, [[1, 0, 0]] * 5) == ["y", "y", "z", "z", "y"]
    assert up_axes(rigs[3:], [[0, 0, 1]] * 2) == ["z", "z"]


def test_an_archive_of_format_1_keeps_its_regions(tmp_path):
    clip = sample_clip(standing(), rig={"*": {"left_arm": "LeftArm", "right_arm": "RightArm"}})
    arrays = {name: value for name, value in vars(clip).items() if name not in ("rig", "has_rotations")}
    np.savez(tmp_path / "old.npz", format_version=1, **arrays)
    rig = Clip.load(tmp_path / "old.npz").rig
    assert rig.regions == clip.rig.regions != rig_of(standing()).regions
    assert (rig.landmarks, rig.partners) == (clip.rig.landmarks, clip.rig.partners)


@pytest.mark.parametrize("pattern", ["hdm05/*lieDown*.bvh", "bandai1/*.bvh", "cybersubin/clips/1.glb", "gltf/Ces*.glb"])
def test_real_rigs_need_no_names(shared_data, pattern):
    animation = open_source(min(shared_data.glob(pattern))).animation(-1)
    named, unnamed = rig_of(animation), rig_of(nameless(animation))
    assert len(named.landmarks) >= 14 and named.up_axis == "y"
    assert (unnamed.landmarks, unnamed.regions, unnamed.body) == (named.landmarks, named.regions, named.body)


@pytest.mark.parametrize(
    ("file", "count", "expected"),
    [
        ("xsens_shoulder_hip.bvh", 16, {"left_shoulder": "LeftShoulder", "left_hip": "LeftHip"}),
        ("smpl_names.bvh", 16, {"left_ankle": "L_Ankle", "left_toe": "L_Foot"}),
        ("mocopi_elbow.bvh", 16, {"left_elbow": "l_low_arm"}),
        ("uparm_loarm.bvh", 14, {"left_shoulder": "uparm.L"}),
        ("leg_then_knee.bvh", 14, {"left_hip": "leg.L", "left_knee": "knee.L"}),
        ("no_head_joint.bvh", 14, {"head": "Neck1"}),
        ("makehuman_root.bvh", 14, {"hips": "root"}),
        ("torso_root.bvh", 14, {"hips": "TORSO"}),
        ("mmd_names.gltf", 14, {"head": "頭", "left_shoulder": "左腕"}),
        ("armature_hiphopdance.gltf", 14, {"hips": "mixamorig:Hips"}),
        ("armature_headspin.gltf", 14, {"head": "mixamorig:Head"}),
    ],
)
def test_rigs_with_misleading_names(shared_data, file, count, expected):
    landmarks = found(open_source(shared_data / "cases" / "rigs" / file).animation(0))
    assert len(landmarks) == count and expected.items() <= landmarks.items()


def test_other_real_cases(shared_data):
    def rig(file):
        return read_clip(shared_data / file).rig

    assert rig("cases/rigs/sketchfab_suffix_a.gltf").names == rig("cases/rigs/sketchfab_suffix_b.gltf").names
    assert "four legs" in rig("gltf/Fox.glb").problem
    files = ("cases/rigs/up_axis_y.bvh", "cases/rigs/up_axis_z.bvh", "cases/odd/zup.bvh")
    assert [rig(file).up_axis for file in files] == ["y", "z", "z"]
