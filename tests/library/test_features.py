import io
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.spatial.distance import pdist
from sklearn.decomposition import PCA
from sklearn.preprocessing import scale

from motion_atlas import Atlas, AtlasError, read_clip
from motion_atlas.atlas.tree.support import Refit, clade_marks, resample_joints
from motion_atlas.clip import repose, sample_clip
from motion_atlas.clip.mirror import find_mirror, mirrored
from motion_atlas.export.evaluation.retrieval import score_retrieval
from motion_atlas.export.evaluation.robustness import distorted
from motion_atlas.model.frames import FrameStore
from motion_atlas.model.recipe import Recipe
from motion_atlas.model.space import fit_space
from motion_atlas.motion import rotations
from motion_atlas.motion.kinematics import Transforms
from motions import demo_animation, demo_glb

UP = np.array([0.0, 1, 0])
CLIPS = [sample_clip(demo_animation(number), sample_rate=4) for number in (4, 5, 3)]


def distance_to(copy, **config):
    """From the first clip to its changed copy, as a share of that to another dance."""
    settings = {"preset": "standard", "duration_weight": 0, "dtw_engine": "simd"} | config
    _, far, _, near = Atlas.fit(dict(enumerate([*CLIPS, copy])), **settings).distances[0]
    return near / far


@pytest.mark.parametrize(
    ("kind", "ignored_by"), [("shift", {}), ("turn", {"preset": "dynamic"}), ("mirror", {"mirror_invariant": True})]
)
def test_what_each_setting_ignores(kind, ignored_by):
    copy = distorted(kind, CLIPS[0], "y", np.random.default_rng(0))
    assert distance_to(copy, **ignored_by) < 1e-3
    assert not ignored_by or distance_to(copy) > 0.1


def test_a_misspelt_joint_in_the_rig_settings_is_not_passed_over(tmp_path):
    (tmp_path / "1.glb").write_bytes(demo_glb(1))
    with pytest.raises(AtlasError, match="no clip has the joint 'Haed'"):
        Atlas.fit(tmp_path, rig={"head": "Haed"})


def test_the_unit_does_not_matter():
    assert distance_to(replace(CLIPS[0], world_position=CLIPS[0].world_position * 100), preset="dynamic") < 1e-4


def test_comparing_by_the_hands_alone_ignores_the_legs():
    rotation = CLIPS[0].local_rotation_xyzw.copy()
    rotation[:, CLIPS[0].joint_groups == "left-leg"] = rotations.IDENTITY
    copy = repose(CLIPS[0], Transforms(CLIPS[0].local_translation, rotation, CLIPS[0].local_scale))
    hands = dict.fromkeys(("head", "torso", "left_arm", "right_arm", "left_leg", "right_leg"), 0)
    assert distance_to(copy, region_weights=hands | {"left_hand": 1, "right_hand": 1}) < 1e-4 < 0.1 < distance_to(copy)


def test_faint_channels_are_not_inflated():
    pose = np.array([1.0, -1]).reshape(2, 1, 1) * np.broadcast_to([5, 1e-3, 1e-7], (2, 3))

    def scaled(floor):
        frames = FrameStore(io.BytesIO(), 1, (2, 6))
        frames[0] = pose.reshape(2, 6)
        return (
            pose[0].ravel() * fit_space(frames, {"pose": pose}, np.array([1, 0.5]), Recipe(deviation_floor=floor)).gain
        )

    assert_allclose(scaled(0.01), [1, 0.1, 0, 0.5, 0.05, 0])
    assert_allclose(scaled(0), [1, 1, 0, 0.5, 0.5, 0])


def assert_mirrors(clip):
    """Joints land on their partners' reflections, with bones that are still the skeleton's own."""
    rig = clip.rig
    image, mirror = mirrored(clip, UP), find_mirror(clip, UP)
    size = np.ptp(clip.world_position[0, rig.body], axis=0).max()
    assert_allclose(image.world_position, clip.world_position[:, mirror.partners] @ mirror.flips[-1], atol=1e-4 * size)
    bones = rig.body[1:]
    assert_allclose(image.local_translation[0, bones], clip.local_translation[0, bones], atol=0.04 * size)
    twice = mirrored(image, UP)
    assert rotations.angle_between(twice.local_rotation_xyzw, clip.local_rotation_xyzw).max() < 0.02


def test_a_mirror_image_of_the_demo():
    assert_mirrors(CLIPS[0])


@pytest.mark.parametrize(
    "file",
    [
        "cybersubin/clips/5.glb",
        "gltf/m2m-unreal-37clips.glb",
        "gltf/m2m-rigify-44clips.glb",
        "gltf/three-vrm-test.vrma",
        "hdm05/HDM_bd_depositFloorR_001_120.bvh",
        "bandai1/dataset-1_walk_tired_002.bvh",
    ],
)
def test_a_mirror_image_on_real_rigs(shared_data, file):
    assert_mirrors(read_clip(shared_data / file, sample_rate=3))


def test_the_bootstraps_refit_is_the_pca_of_the_resampled_joints():
    random = np.random.default_rng(0)
    frames = random.normal(size=(3, 10, 4, 3)) @ random.normal(size=(3, 3))
    frames -= frames.mean(axis=(0, 1))
    directions = np.linalg.svd(frames.reshape(30, 12))[2]
    counts = resample_joints(np.array(["a", "a", "a", "b"]), random)
    assert counts[:3].sum() == 3 and counts[3] == 1
    drawn = frames.repeat(counts.astype(int), axis=2).reshape(30, 12)
    expected = drawn @ np.linalg.svd(drawn)[2][:4].T
    refit = Refit(frames.reshape(3, 10, 12) @ directions.T, directions, np.arange(12) // 3, 4)
    assert_allclose(pdist(refit.sequences(counts).reshape(30, 4)), pdist(expected), rtol=1e-4)


def test_a_clade_is_known_by_its_leaves_alone():
    one, other = (clade_marks(np.array(merges)) for merges in ([[0, 1], [4, 2], [5, 3]], [[2, 1], [0, 4], [3, 5]]))
    assert [a == b for a, b in zip(one, other, strict=True)] == [False, True, True]


def test_retrieval_leaves_the_performers_own_clips_out():
    line = np.array([0, 0.1, 1, 2, 9])
    scores = score_retrieval(
        np.abs(line - line[:, None]), ["a", "a", "b", "a", ""], ["x", "X", "y", "z", "z"], np.arange(5)
    )
    assert (scores["queries"], scores["confusion"]) == (3, [[0, 3], [0, 0]])
    assert scores["mean_average_precision"] == pytest.approx((1 / 2 + 1 / 2 + (1 / 2 + 2 / 3) / 2) / 3, abs=1e-4)


@pytest.mark.parametrize(
    ("labels", "same_as"),
    [("aabcdefghijk", range(12)), ("aabb" + " " * 20, range(24)), ("aabb", [0, 0, 2, 2]), ("aaaa", range(4))],
)
def test_classes_that_cover_too_little_are_not_scored(labels, same_as):
    count = len(labels)
    with pytest.raises(AtlasError, match=r"too few to score|fewer than two classes"):
        score_retrieval(np.ones((count, count)), [each.strip() for each in labels], [""] * count, np.array(same_as))


@given(st.integers(0, 1000), st.integers(3, 12), st.integers(1, 400))
def test_pca_summed_in_blocks_is_that_of_all_frames_at_once(monkeypatch, seed, clips, block):
    monkeypatch.setattr("motion_atlas.model.frames._BLOCK", block)
    values = 1000 + np.random.default_rng(seed).normal(size=(clips, 8, 2, 9)) * np.arange(1, 10)
    frames = FrameStore(io.BytesIO(), clips, (8, 18))
    for row in reversed(range(clips)):
        frames[row] = values[row].reshape(8, 18)
    space = fit_space(frames, {"pose": values[0]}, np.ones(2), Recipe())
    expected = PCA(5, svd_solver="full").fit_transform(scale(values.reshape(-1, 18)))
    assert_allclose(space.project(frames)[..., :5].reshape(-1, 5), expected, atol=1e-4)
