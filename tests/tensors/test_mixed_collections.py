"""Mixed rigs, labels, settings and stored files."""

import logging
import re
import tarfile
from dataclasses import replace
from importlib.util import find_spec

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.transform import Rotation

from bvh_writer import to_bvh
from motion_atlas import AtlasError, read_clip, tensors
from motion_atlas.clip import sample_clip
from motion_atlas.files import write_json
from motion_atlas.settings import DEFAULTS
from motion_atlas.tensors import AugmentationPipeline, MotionArrays, MotionDataset
from motion_atlas.tensors.representations import decode
from motion_atlas.tensors.stack import stack_clips
from motions import demo_animation
from scripts import tensors as script

DANCE = demo_animation(4)
CLIP = sample_clip(DANCE, sample_rate=3)
Z_UP = Rotation.from_euler("x", 90, degrees=True)
ONLY_MIRROR = {"rotate_angle_range": None, "mirror_prob": 1, "noise_sigma": None, "speed_factor_range": None}


def stacked(clips, labels=(), **settings):
    records = [{"id": number, "source": f"{number}.bvh"} for number in range(len(clips))]
    return stack_clips(clips, records, labels, DEFAULTS | settings)


def without(clip, *parts):
    """As if on another rig, which lacks these landmarks."""
    landmarks = {name: joint for name, joint in clip.landmarks.items() if not name.endswith(parts)}
    return replace(clip, rig=replace(clip.rig, landmarks=landmarks, names=[f"x{name}" for name in clip.rig.names]))


@pytest.fixture
def mixed(tmp_path):
    (tmp_path / "a.bvh").write_text(to_bvh(DANCE))
    (tmp_path / "b.bvh").write_text(to_bvh(DANCE, lambda name: name.replace("Spine", "Back"), 100, True, Z_UP))
    with pytest.warns(UserWarning, match="common body|estimated"):
        tensors.preprocess_directory(tmp_path, tmp_path / "out" / "data.npz", center_root=False, include_positions=True)
    return tensors.load_preprocessed(tmp_path / "out" / "data.npz")


def test_one_take_on_two_rigs_units_and_up_axes_packs_alike(mixed):
    first, second = mixed["clips"]
    assert mixed["has_rotations"] == [False, False] and mixed["skeleton_info"]["body"] == "common"
    assert {*mixed["skeleton_info"]["joint_names"]} == {*CLIP.landmarks}
    for stream in ("root_pos", "joint_rot", "joint_pos"):
        assert np.ptp(first[stream], axis=0).max() > 0.01
        assert_allclose(first[stream], second[stream], atol=1e-3)


def test_the_common_body_points_its_bones_as_the_clip_and_its_own_rotations_do(mixed):
    clip, arrays, names = sample_clip(DANCE), mixed["clips"][0], mixed["skeleton_info"]["joint_names"]
    hips, shoulder, elbow, wrist = map(names.index, ("hips", "left_shoulder", "left_elbow", "left_wrist"))
    forearm = arrays["joint_pos"][:, wrist] - arrays["joint_pos"][:, elbow]
    own = clip.world_position[:, clip.landmarks["left_wrist"]] - clip.world_position[:, clip.landmarks["left_elbow"]]
    assert_allclose(forearm, 0.25 * own / np.linalg.norm(own, axis=1, keepdims=True), atol=1e-4)
    a, b, c = (Rotation.from_quat(decode(arrays["joint_rot"], "6d", [])[:, joint]) for joint in (hips, shoulder, elbow))
    assert_allclose((a * b * c).apply([0.25, 0, 0]), forearm, atol=1e-4)
    image = AugmentationPipeline(mixed["skeleton_info"], **ONLY_MIRROR)(MotionDataset.from_preprocessed(mixed).clips[0])
    assert_allclose(
        image.joint_pos[:, names.index("right_wrist")], arrays["joint_pos"][:, wrist] * [-1, 1, 1], atol=1e-4
    )


def test_a_clip_on_another_axis_is_noticed_on_a_skeleton_that_was_seen_before(tmp_path):
    for name, tilt in (("a", None), ("b", None), ("c", Z_UP)):
        (tmp_path / f"{name}.bvh").write_text(to_bvh(DANCE, tilt=tilt))
    with pytest.warns(UserWarning, match=r"up axis of .*c\.bvh|estimated"):
        tensors.preprocess_directory(tmp_path, tmp_path / "out" / "data.npz")
    first, *others = tensors.load_preprocessed(tmp_path / "out" / "data.npz")["clips"]
    for other in others:
        assert_allclose(other["joint_rot"], first["joint_rot"], atol=1e-3)


def test_a_poor_rig_is_named():
    arrays = stacked([CLIP, CLIP, without(CLIP, "wrist")])
    assert "left_elbow" in arrays["vertex_names"] and "left_wrist" not in arrays["vertex_names"]
    assert "wrists, which 2.bvh lacks" in arrays["notes"][1]
    with pytest.raises(AtlasError, match=r"1\.bvh: it has no left_shoulder"):
        stacked([CLIP, without(CLIP, "shoulder")])


def test_estimated_rotations_are_always_declared():
    estimated = replace(CLIP, has_rotations=False)
    arrays = stacked([CLIP, estimated])
    assert (arrays["body"], arrays["has_rotations"].tolist()) == ("own", [True, False])
    assert "rotations of 1.bvh are estimated" in arrays["notes"][0]
    assert not stacked([CLIP, estimated], tensor_streams=["joint_pos"])["notes"].size
    with pytest.warns(UserWarning, match="estimated"):
        MotionArrays.from_clip(estimated, "6d")


def test_every_label_column_is_carried():
    rows = {
        "0": {"label": "hop", "left/right": "L", "teacher": "ann@example.org"},
        "1": {"label": "bow", "year": "1990"},
    }
    arrays = stacked([CLIP] * 2, [{"name": "labels.csv", "rows": rows}])
    assert arrays["columns"].tolist() == ["label", "left/right", "teacher", "year"]
    assert (arrays["column_left_right"].tolist(), arrays["column_year"].tolist()) == (["L", ""], ["", "1990"])
    assert arrays["labels"].tolist() == [1, 0] and "contact details, in teacher" in arrays["notes"][0]


@pytest.mark.parametrize("hips", ["Thing", "Floor"])
def test_the_root_travels_with_the_hips_that_the_rig_setting_names(tmp_path, hips):
    on_floor = "ROOT Floor\n{\nOFFSET 0 0 0\nCHANNELS 0\nJOINT Thing"
    text = to_bvh(DANCE).replace("ROOT Hips", on_floor).replace("MOTION", "}\nMOTION")
    (path := tmp_path / "1.bvh").write_text(text)
    clip = read_clip(path, rig={"hips": hips})
    clip.save(tmp_path / "1.npz")
    write_json(tmp_path / "1.json", {"id": 1, "source": "1.bvh"})
    write_json(tmp_path / "labels.json", [])
    files = {"archives": [tmp_path / "1.npz"], "records": [tmp_path / "1.json"], "labels": tmp_path / "labels.json"}
    settings = {key: DEFAULTS[key] for key in DEFAULTS if key.startswith(("tensor_", "label_column", "up_axis"))}
    script.run(logging.getLogger(), **files, tensors=tmp_path / "tensors.npz", **settings | {"tensor_fit": "pad"})
    tensors.preprocess_directory(path, tmp_path / "data.npz", target_fps=12, rig={"hips": hips})
    track = clip.world_position[:, clip.joint_names.tolist().index(hips)]
    assert np.ptp(clip.world_position[:, 1], axis=0).max() > 0.01
    assert_allclose(np.load(tmp_path / "tensors.npz")["data"][0, :3, :, 0].T, (track - track[0])[:64], atol=1e-6)
    assert_allclose(np.load(tmp_path / "data.npz")["root_pos"], track - track[0], atol=1e-6)


def test_angles_are_in_radians_unless_degrees_are_asked_for():
    info, arrays = tensors.skeleton_info(CLIP), MotionArrays.from_clip(CLIP, "6d")

    def varied(**options):
        return AugmentationPipeline.standard(info, **options)(arrays, rng=np.random.default_rng(0))

    turned = varied(**ONLY_MIRROR | {"mirror_prob": 0, "rotate_angle_range": (np.pi / 2, np.pi / 2)})
    assert_allclose(turned.root_pos, arrays.root_pos[:, ::-1] * [1, 1, -1], atol=1e-9)
    in_degrees = varied(rotate_angle_range=(-90, 90), noise_sigma=9, degrees=True).joint_rot
    assert_allclose(in_degrees, varied(rotate_angle_range=(-np.pi / 2, np.pi / 2), noise_sigma=np.pi / 20).joint_rot)
    assert_array_equal(varied(degrees=True).joint_rot, varied().joint_rot)
    with pytest.raises(ValueError, match="degrees=True"):
        varied(rotate_angle_range=(-15, 15))


def test_a_pybvh_object_gives_the_arrays_and_nodes_that_pybvh_does(require, tmp_path):
    require(find_spec("pybvh"), "needs pybvh")
    import pybvh

    (tmp_path / "a.bvh").write_text(
        re.sub(r"rotation\n}", "rotation\nEnd Site\n{\nOFFSET 0 0.1 0.2\n}\n}", to_bvh(DANCE))
    )
    bvh = pybvh.read_bvh_file(tmp_path / "a.bvh").scale(2)
    arrays = MotionArrays.from_bvh(bvh, "6d", include_positions=True, position_space="node")
    for ours, theirs in zip((*arrays, arrays.node_pos), (*bvh.to_6d(), bvh.node_positions()), strict=True):
        assert_allclose(ours, theirs, atol=1e-5)
    info = tensors.skeleton_info(bvh)
    assert info["node_edges"] == list(bvh.node_edges) and len(info["end_site_indices"]) >= 5
    image = AugmentationPipeline(info, **ONLY_MIRROR)(arrays).node_pos
    for node, name in enumerate(info["node_names"]):
        partner = info["node_names"].index(name.replace("Left", "Right"))
        assert "Left" not in name or np.allclose(image[:, node], arrays.node_pos[:, partner] * [-1, 1, 1], atol=1e-5)


def test_released_nodes_keep_their_order_and_their_names(shared_data, tmp_path):
    with tarfile.open(shared_data / "released" / "atlas-60d5788.tar.gz") as archive:
        wanted = [each for each in archive if "preprocessed-nodes" in each.name or "/clips/" in each.name]
        archive.extractall(tmp_path, wanted, filter="data")
    tensors.preprocess_directory(tmp_path / "atlas/data/clips", tmp_path / "new.npz", "6d", True, True, "node")
    old, new = (tensors.load_preprocessed(tmp_path / name) for name in ("atlas/preprocessed-nodes.npz", "new.npz"))
    order = [old["skeleton_info"]["node_names"].index(name) for name in new["skeleton_info"]["node_names"]]
    assert order != sorted(order) and all(old["has_rotations"])
    assert_allclose(old["clips"][1]["node_pos"][:, order], new["clips"][1]["node_pos"], atol=1e-4)
    before, after = (
        MotionDataset.from_preprocessed(
            each, layout="tvc", streams=["node_pos"], augmentation=AugmentationPipeline(each["skeleton_info"]), seed=3
        )[1]["data"]
        for each in (old, new)
    )
    assert_allclose(before[:, order], after, atol=1e-3)


def test_real_twins_pack_alike_with_the_default_streams(shared_data):
    names = ("amc/01_01.amc", "iclone/01_01.bvh", "fbx/01_01.fbx", "c3d/01_01.c3d", "amc/02_05.amc")
    arrays = stacked([read_clip(shared_data / "twins" / name, sample_rate=2) for name in names], tensor_length=16)
    limbs = arrays["data"][..., 3:]
    *twins, other = np.abs(limbs[1:] - limbs[0]).mean(axis=(1, 2, 3))
    assert arrays["body"] == "common" and max(twins) < 0.6 * other


def test_a_duet_gives_two_clips(shared_data, tmp_path):
    tensors.preprocess_directory(shared_data / "cases" / "duet" / "hop_squat.bvh", tmp_path / "data.npz")
    data = tensors.load_preprocessed(tmp_path / "data.npz")
    assert (data["filenames"], data["skeleton_info"]["num_joints"]) == (["hop_squat@1", "hop_squat@2"], 31)
