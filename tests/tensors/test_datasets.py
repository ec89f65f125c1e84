import json
import os
import pickle
import re
import subprocess
import sys
from importlib.util import find_spec

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.transform import Rotation

from bvh_writer import to_bvh
from harness import ROOT
from motion_atlas import AtlasError, read_clip, tensors
from motion_atlas.clip import sample_clip
from motion_atlas.tensors import AugmentationPipeline, MotionArrays, MotionDataset, skeleton_info
from motion_atlas.tensors.representations import WIDTHS, decode
from motions import demo_animation, demo_glb, retimed

DERIVED = ("joint_pos", "joint_vel", "joint_acc")
CLIP = sample_clip(demo_animation(4), sample_rate=3)
ONLY_MIRROR = {"rotate_angle_range": None, "mirror_prob": 1, "noise_sigma": None, "speed_factor_range": None}


def bone_offsets(arrays, info, representation="6d"):
    """Each bone in its parent's axes, by scipy. They stay fixed if positions and rotations agree."""
    turns = map(Rotation.from_quat, decode(arrays.joint_rot, representation, info["euler_orders"]).swapaxes(0, 1))
    local = dict(zip(np.delete(np.arange(info["num_nodes"]), info["end_site_indices"]), turns, strict=True))
    parent_of = dict(info["node_edges"])

    def world(joint):
        return world(parent_of[joint]) * local[joint] if joint in parent_of else local[joint]

    positions = arrays.node_pos.copy()
    return np.stack(
        [world(up).inv().apply(positions[:, down] - positions[:, up]) for down, up in info["node_edges"]], 1
    )


@pytest.mark.parametrize("centering", ["world", "skeleton", "first"])
@pytest.mark.parametrize("representation", WIDTHS)
def test_augmented_positions_and_rotations_agree(representation, centering):
    info, options = skeleton_info(CLIP), {"position_space": "node", "position_centering": centering}
    arrays = MotionArrays.from_clip(CLIP, representation, include_positions=True, **options)
    pipeline = AugmentationPipeline.standard(info, representation=representation, mirror_prob=1, noise_sigma=0.1)
    varied = pipeline(arrays, rng=np.random.default_rng(1))
    assert 0.8 < arrays.frame_count / varied.frame_count < 1.2 and varied.frame_count != arrays.frame_count
    assert np.abs(bone_offsets(varied, info, representation) - CLIP.rest_offsets[1:]).max() < 1e-5
    if centering != "first":
        assert_allclose(varied.node_pos[:, 0], varied.root_pos * (centering == "world"), atol=1e-6)


@pytest.mark.parametrize(
    "file",
    [
        "cybersubin/clips/19.glb",
        "gltf/m2m-unreal-37clips.glb",
        "hdm05/HDM_bd_depositFloorR_001_120.bvh",
        "bandai1/dataset-1_walk_tired_002.bvh",
    ],
)
def test_real_rigs_mirror_and_keep_their_travel(shared_data, file):
    clip = read_clip(shared_data / file, sample_rate=4)
    info = skeleton_info(clip)
    arrays = MotionArrays.from_bvh(clip, "6d", include_positions=True, position_space="node")
    image = AugmentationPipeline.standard(info, **ONLY_MIRROR)(arrays)
    joints = np.delete(np.arange(info["num_nodes"]), info["end_site_indices"])
    left, right = joints[np.transpose(info["lr_pairs"])]
    size = np.ptp(arrays.node_pos[0], axis=0).max()
    assert_allclose(image.node_pos[:, left], arrays.node_pos[:, right] @ info["mirror_flips"][-1], atol=1e-3 * size)
    assert_allclose(bone_offsets(image, info), bone_offsets(arrays, info), atol=0.05 * size)
    hips = next(node for node, name in enumerate(info["node_names"]) if name in ("Hips", "pelvis", "root"))
    assert_allclose(np.ptp(arrays.root_pos, axis=0), np.ptp(arrays.node_pos[:, hips], axis=0), atol=1e-4 * size)


def test_positions_alone_noise_and_a_skeleton_with_no_sides():
    arrays, info = MotionArrays.from_clip(CLIP, include_positions=True), skeleton_info(CLIP)
    noisy = AugmentationPipeline.standard(info, representation=None, position_noise_sigma=0.01, **ONLY_MIRROR)
    image = AugmentationPipeline.standard(info, **ONLY_MIRROR)(arrays)
    assert (noisy(arrays).joint_pos - image.joint_pos).std() == pytest.approx(0.01, rel=0.1)
    shaken = tensors.add_root_position_noise(arrays, sigma=1, rng=np.random.default_rng(0))
    assert_allclose(shaken.joint_pos - shaken.root_pos[:, None], arrays.joint_pos - arrays.root_pos[:, None], atol=1e-9)
    with pytest.raises(ValueError, match="representation=None"):
        AugmentationPipeline.standard(info, position_noise_sigma=0.01)
    with pytest.raises(ValueError, match=r"cannot be mirrored.*no left and right"):
        AugmentationPipeline.standard(info | {"lr_pairs": []})


@pytest.mark.parametrize("length", [20, 50, 200])
@pytest.mark.parametrize("temporal", ["pad", "crop", "resample", "resample_deterministic"])
def test_an_item_is_augmented_then_derived_then_fitted(temporal, length):
    arrays = MotionArrays.from_clip(CLIP, "6d", include_positions=True)
    pipeline = AugmentationPipeline.standard(skeleton_info(CLIP), noise_sigma=None)
    options = {"layout": "tvc", "streams": DERIVED, "temporal": temporal, "target_length": length, "seed": 5}
    dataset = MotionDataset([arrays], augmentation=pipeline, **options)
    dataset.set_epoch(2)
    rng = np.random.default_rng(np.random.SeedSequence([5, 2, 0]))
    whole = tensors.pack_to_tvc(pipeline(arrays, rng=rng), False, streams=DERIVED)
    if temporal in ("pad", "crop"):
        expected, kept = tensors.standardize_length(whole, length, temporal), min(len(whole), length)
    else:
        sampling = {"mode": "train", "rng": rng} if temporal == "resample" else {"mode": "test"}
        expected, kept = tensors.sample_temporal(whole, length, **sampling), length
    item = pickle.loads(pickle.dumps(dataset))[0]
    assert (item["length"], item["data"].dtype) == (kept, np.float32)
    assert_allclose(item["data"], expected, atol=1e-4)


@pytest.fixture
def preprocessed(tmp_path):
    (tmp_path / "a.glb").write_bytes(demo_glb(1))
    (tmp_path / "b.bvh").write_text(to_bvh(demo_animation(1), "x:{}".format, reverse=True))
    (tmp_path / "c.bvh").write_text(to_bvh(retimed(demo_animation(2), lambda times: times / 2)))
    tensors.preprocess_directory(tmp_path, tmp_path / "data.npz", include_positions=True, label_fn="abc".index)
    return tmp_path / "data.npz"


def test_preprocessing_aligns_joints_and_frame_rates(preprocessed):
    data = tensors.load_preprocessed(preprocessed)
    first, second, fast = data["clips"]
    assert (data["filenames"], data["labels"].tolist(), data["fps"]) == (["a", "b", "c"], [0, 1, 2], 12)
    for stream in first:
        assert_allclose(first[stream], second[stream], atol=1e-4)
    assert len(fast["root_pos"]) == pytest.approx(len(demo_animation(2).key_times) / 2, abs=1)
    assert not first["root_pos"][0].any() and data["skeleton_info"]["edges"][0] == (1, 0)
    flat = np.concatenate([item["data"] for item in MotionDataset.from_preprocessed(data)])
    assert_allclose(flat.mean(axis=0, dtype=float), data["mean"], atol=1e-5)
    with pytest.raises(AtlasError, match=r"a\.glb: not a file that"):
        tensors.load_preprocessed(preprocessed.with_name("a.glb"))


def test_a_bvh_gives_its_own_frames_and_euler_angles(preprocessed):
    rows = np.loadtxt(preprocessed.with_name("c.bvh").read_text().partition("Frame Time:")[2].splitlines()[1:])
    root, angles = MotionArrays.from_bvh(preprocessed.with_name("c.bvh"), "euler")
    assert_allclose(np.hstack([root, np.degrees(angles).reshape(len(rows), -1)]), rows, atol=0.01)


LOADER = """
import sys, torch
from motion_atlas.tensors import AugmentationPipeline, MotionDataset, load_preprocessed
data = load_preprocessed(sys.argv[1])
pipeline = AugmentationPipeline.standard(data["skeleton_info"])
dataset = MotionDataset.from_preprocessed(data, augmentation=pipeline, temporal="resample", target_length=8, seed=1)
workers = [dict(num_workers=2, persistent_workers=True, multiprocessing_context=how) for how in ("fork", "spawn")]
loaders = [torch.utils.data.DataLoader(dataset, batch_size=2, **options) for options in ({}, *workers)]
for epoch in (0, 1, 0):
    dataset.set_epoch(epoch)
    print([[batch["data"].double().sum().item() for batch in loader] for loader in loaders])
"""


def test_in_a_torch_data_loader(require, preprocessed):
    apart = ROOT / ".venv" / "torch"
    require(find_spec("torch") or apart.is_dir(), "needs torch: `make .venv/torch`")
    command, environment = [sys.executable, "-c", LOADER, preprocessed], os.environ | {"PYTHONPATH": str(apart)}
    first, second, again = map(json.loads, subprocess.check_output(command, env=environment).splitlines())
    assert first == again == [first[0]] * 3 and second == [second[0]] * 3 != first


def test_the_workflows_tensors_and_the_manuals_examples(project, monkeypatch):
    project.build("tensors", tensor_streams="[root_pos, joint_pos, joint_vel]", tensor_fit="pad", tensor_length=300)
    with np.load(project.results / "tensors.npz") as file:
        clip, joints = read_clip(project.results / "demo" / "clips" / "24.glb"), len(CLIP.joint_names)
        assert file["data"].shape == (24, 6, 300, 1 + joints) and file["mask"][23].sum() == len(clip.time_seconds)
        assert_allclose(file["data"][23, :3, 9, 1:].T, clip.world_position[9] - clip.world_position[9, 0], atol=1e-6)
        assert (file["ids"][23], file["classes"][file["labels"][23]]) == ("24", "leap")
        assert_array_equal(file["vertex_names"][file["edges"][0]], ["Spine", "Hips"])
        assert json.loads(file["channel_map"].item())["channel_ranges"]["joint_velocities"] == [3, 6]

    project.build("tensors")
    monkeypatch.chdir(project.folder)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "tensors.md").read_text("utf-8"), re.DOTALL):
        exec(example, names)
    assert names["accuracy"] > 0.9 and names["item"]["data"].shape == (9, 64, joints)
