import io
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damage import assert_read_or_refused, damaged, edits
from motion_atlas import AtlasError, Clip, read_clip
from motion_atlas.clip.positions import LAYOUTS
from motion_atlas.motion import rotations
from motion_atlas.readers import ReadOptions, is_motion

# The rest pose of a walker with y up and the left side towards x.
_LEFT = {"UpLeg": (9, 90, 0), "Leg": (9, 50, 8), "Foot": (9, 8, 0), "ToeBase": (9, 2, 14), "Heel": (9, 3, -5)}
_LEFT |= {"Shoulder": (7, 142, 0), "Arm": (18, 143, 0), "ForeArm": (24, 116, -3), "Hand": (26, 94, 10)}
_LEFT |= {f"Hand{name}1": (26, 87, 13 + i) for i, name in enumerate(("Pinky", "Middle", "Index", "Thumb"))}
_LEFT |= {
    "Ear": (7, 162, 0),
    "Mouth": (2, 157, 9),
    "Eye": (3, 165, 8),
    "EyeInner": (2, 165, 8),
    "EyeOuter": (4, 165, 8),
}
_REST = {
    side + part: (sign * x, y, z) for part, (x, y, z) in _LEFT.items() for side, sign in (("Left", 1), ("Right", -1))
}
_REST |= {"Hips": (0, 96, 0), "Spine": (0, 112, 0), "Spine1": (0, 122, 0), "Spine2": (0, 132, 0)}
_REST |= {"Neck": (0, 148, 0), "Head": (0, 160, 0), "Nose": (0, 161, 11)}
VARIANTS = [(key, names) for key, variants in LAYOUTS.items() for names in variants]
SMPL = LAYOUTS["smpl"][0]


def walk(names, frames=41):
    seconds = np.arange(frames) / 20
    turn = rotations.to_matrix(rotations.from_rotation_vector(np.outer(seconds, [0, 1, 0])))
    return np.einsum("tij,nj->tni", turn, [_REST[name] for name in names]) + np.outer(seconds**2, [30, 0, 0])[:, None]


@pytest.mark.parametrize(
    "layout, count, left_elbow, right_knee",
    [("smpl", 22, 18, 5), ("SMPL", 24, 18, 5), ("Human3.6M", 17, 12, 2), ("coco", 17, 7, 14), (None, 33, 13, 26)],
)
def test_layouts_follow_their_published_orders(layout, count, left_elbow, right_knee):
    key = {"Human3.6M": "h36m", None: "mediapipe"}.get(layout) or layout.lower()
    clip = Clip.from_positions(walk(next(names for names in LAYOUTS[key] if len(names) == count)), layout, fps=20)
    assert (clip.landmarks["left_elbow"], clip.landmarks["right_knee"]) == (left_elbow, right_knee)
    assert len(clip.landmarks) >= 14 and not clip.rig.problem and not clip.has_rotations and clip.duration == 2


@given(st.sampled_from(VARIANTS), st.tuples(*[st.floats(-3, 3)] * 3), st.sampled_from([0.01, 1, 10]))
def test_positions_are_kept_in_any_axes_and_bones_are_rigid(variant, turn, scale):
    positions = scale * walk(variant[1], 5) @ rotations.to_matrix(rotations.from_rotation_vector(np.array([turn])))[0]
    clip = Clip.from_positions(positions, variant[0], fps=20)
    np.testing.assert_allclose(clip.world_position[:, : len(variant[1])], positions, atol=1e-3 * scale)
    assert np.abs(clip.local_translation - clip.rest_offsets)[:, clip.parents >= 0].max() < 1e-3 * scale


@pytest.mark.parametrize("layout, names", VARIANTS)
def test_left_handed_axes_are_put_right_and_y_down_is_kept(layout, names):
    upside_down = walk(names) * [1, -1, -1]
    for positions, notes in ((upside_down, 0), (upside_down * [1, 1, -1], 1)):
        clip = Clip.from_positions(positions, layout, fps=20)
        np.testing.assert_allclose(clip.world_position[:, : len(names)], upside_down, atol=1e-3)
        assert len(clip.notes) == notes


@pytest.mark.parametrize(
    "spell",
    [
        "mixamorig:{}".format,
        lambda name: "Anna_" + name.replace("Left", "L_").replace("Right", "R_"),
        dict(zip(SMPL, "pelvis left_hip right_hip spine1 left_knee right_knee spine2 left_ankle right_ankle spine3 left_foot right_foot neck left_collar right_collar head left_shoulder right_shoulder left_elbow right_elbow left_wrist right_wrist".split(), strict=True)).get,  # noqa: E501, SIM905
    ],
)  # fmt: skip
def test_listed_names_in_any_order_give_the_same_body(spell):
    known = Clip.from_positions(walk(SMPL), "smpl", fps=20)
    listed = Clip.from_positions(walk(SMPL[::-1]), [spell(name) for name in SMPL[::-1]], fps=20)
    assert listed.parents[::-1].tolist() == [21 - parent if parent >= 0 else -1 for parent in known.parents]
    np.testing.assert_allclose(listed.local_rotation_xyzw[:, ::-1], known.local_rotation_xyzw, atol=1e-6)


def test_gaps_travel_with_the_body_and_long_ones_are_reported():
    whole, positions = walk(SMPL), walk(SMPL)
    positions[10:13, 18] = np.nan
    assert not Clip.from_positions(positions, fps=20).notes.size
    positions[5:35, 21], positions[-1] = np.nan, 0
    clip = Clip.from_positions(positions, fps=20)
    np.testing.assert_allclose(clip.world_position, whole[:-1], atol=4)
    assert "RightHand for 1.50 s from 0.25 s" in clip.notes[0]


@pytest.mark.parametrize(
    "positions, layout, fps, cause",
    [
        (walk(SMPL), "smpl", None, "`frame_rate`.*`fps=`"),
        (walk(SMPL), "smpl", 0, "not a possible number of frames"),
        (walk(SMPL), "coco", 20, "22 joints, which does not fit"),
        (walk(SMPL), "smlp", 20, "no layout 'smlp'"),
        (walk(SMPL)[:, :17], None, 20, "`joint_layout`.*`layout=`.*h36m or coco"),
        (walk(SMPL), [f"j{number}" for number in range(22)], 20, "no positions for the left shoulder"),
        (walk(SMPL)[..., :2], "smpl", 20, "shape"),
        (walk(SMPL)[:0], "smpl", 20, "no positions"),
        (np.ones((5, 22, 3)), "smpl", 20, "do not form a body"),
    ],
)
def test_what_is_wrong_or_missing_is_named(positions, layout, fps, cause):
    with pytest.raises(AtlasError, match=cause):
        Clip.from_positions(positions, layout, fps=fps)


def test_a_setting_applies_only_where_the_file_leaves_it_open(tmp_path):
    np.save(tmp_path / "smpl.npy", walk(SMPL)[None].astype("f4"))
    assert read_clip(tmp_path / "smpl.npy", fps=10, layout=["coco"]).duration == 4
    names = LAYOUTS["coco"][0]
    np.savez(tmp_path / "own.npz", xyz=walk(names), velocity=walk(names), joint_names=names, fps=20, more=[{}, None])
    clip = read_clip(tmp_path / "own.npz", fps=10, layout="h36m")
    assert (clip.duration, clip.landmarks["left_elbow"]) == (2, 7)
    np.save(tmp_path / "open.npy", walk(names))
    assert is_motion(tmp_path / "open.npy", ReadOptions())
    with pytest.raises(AtlasError, match=r"open\.npy: .*joint_layout.*frame_rate"):
        read_clip(tmp_path / "open.npy")


def test_arrays_that_only_have_the_shape_of_joints_are_refused(tmp_path):
    random, pixels = np.random.default_rng(0), walk(SMPL)
    pixels[..., 2] = random.random(pixels.shape[:2])
    for array, cause in ((random.normal(size=(50, 22, 3)), "do not keep their lengths"), (pixels, "in a picture")):
        np.save(tmp_path / "take.npy", array)
        with pytest.raises(AtlasError, match=cause):
            read_clip(tmp_path / "take.npy", fps=20)


class Trap:
    def __reduce__(self):
        return pytest.fail, ("a pickle was loaded",)


def test_other_arrays_and_pickles_are_not_motion(tmp_path):
    np.save(tmp_path / "distances.npy", np.zeros((66, 66)))
    np.save(tmp_path / "picture.npy", np.zeros((64, 64, 3)))
    np.save(tmp_path / "objects.npy", np.array([Trap()]))
    np.savez(tmp_path / "shape.npz", betas=np.zeros(16), gender="male")
    np.savez(tmp_path / "poses.npz", poses=np.array([Trap()]))
    (tmp_path / "pickle.npy").write_bytes(pickle.dumps(Trap()))
    Clip.from_positions(walk(SMPL), fps=20).save(tmp_path / "archive.npz")
    for path in tmp_path.iterdir():
        assert not is_motion(path)
        with pytest.raises(AtlasError, match=r"not motion|a pickle|Clip\.load"):
            read_clip(path, fps=20)
    (tmp_path / "shape.npz").write_bytes((tmp_path / "shape.npz").read_bytes()[:100])
    assert is_motion(tmp_path / "shape.npz")


@pytest.mark.parametrize("width, rate", [(156, "mocap_framerate"), (165, "mocap_frame_rate"), (72, "fps")])
def test_amass_poses_turn_a_body_in_metres(tmp_path, width, rate):
    poses, path = np.zeros((2, width)), [[0, 0, 0.95], [1, 0, 0.95]]
    poses[:, 0], poses[1, 16 * 3 + 2] = np.pi / 2, np.pi / 2  # stood along z; then the left arm is raised
    np.savez(tmp_path / "take.npz", poses=poses, trans=path, betas=np.zeros(16), **{rate: 2.0})
    clip = read_clip(tmp_path / "take.npz", fps=30, sample_rate=None)
    at = {name: clip.world_position[:, joint] for name, joint in clip.landmarks.items()}
    assert clip.duration == 0.5 and clip.has_rotations and len(at) == 16
    np.testing.assert_allclose(at["hips"], path, atol=1e-6)
    np.testing.assert_allclose(at["left_wrist"] - at["left_shoulder"], [[0.51, 0, 0], [0, 0, 0.51]], atol=0.03)
    assert 0 < at["right_toe"][0, 2] < 0.05 and 1.5 < at["head"][0, 2] < 1.6


@given(edits, st.sampled_from(["joints", "archive", "poses"]))
def test_any_damage_is_read_or_refused(tmp_path, changes, kind):
    content, path = io.BytesIO(), tmp_path / "take.npz"
    if kind == "joints":
        np.save(content, walk(SMPL, 2).astype("f4"))
    else:
        arrays = {"poses": np.zeros((2, 72))} if kind == "poses" else {"joints": walk(SMPL, 2), "names": SMPL}
        np.savez_compressed(content, fps=20, **arrays)
    path.write_bytes(damaged(content.getvalue(), changes))
    assert is_motion(path) in (True, False)
    assert_read_or_refused(path, fps=20)


def test_joints_estimated_from_video_are_kept(shared_data):
    path = shared_data / "keypoints/h36m-17.npy"
    clip = read_clip(path, fps=30, layout="h36m", sample_rate=None)
    np.testing.assert_allclose(clip.world_position[:, :17], np.load(path), atol=0.01)
    assert not clip.notes.size
