import gzip
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from motion_atlas import read_clip
from motion_atlas.arrays import dot, unit
from motion_atlas.export.site.phrases import pack_phrases
from motion_atlas.export.site.small_figures import POINTS, figures, flattened
from motion_atlas.model.search import handovers
from motion_atlas.model.search.handovers import find_handovers
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.moments import CHANNELS, PARTS, RATE, mirror_image, moments_of
from motion_atlas.model.search.phrases import PHRASE

POSE_ROWS = PARTS["body"].rows[PARTS["body"].is_pose]


def through(*poses, seconds=3, noise=0):
    """A clip that holds each numbered pose in turn, a little differently for each `noise`."""
    moments = np.zeros((CHANNELS, len(poses)), np.int8)
    moments[POSE_ROWS] = np.transpose([np.random.default_rng(pose).integers(-80, 80, len(POSE_ROWS)) for pose in poses])
    if noise:
        moments[POSE_ROWS] += np.random.default_rng(noise).integers(-6, 7, (len(POSE_ROWS), len(poses)), np.int8)
    return moments.repeat(round(seconds * RATE), axis=1)


def pairs(clips, known=()):
    return {(each.row, each.next_row) for each in find_handovers(MomentIndex.of(clips), range(len(clips)), known)}


@given(st.integers(2, 9).flatmap(lambda count: st.permutations(range(count))), st.sampled_from([1 / RATE, 1, 9]))
def test_a_sequence_is_found_in_whatever_order_its_clips_are_listed(order, seconds):
    clips = [through(step, 100 + step, step + 1, seconds=seconds, noise=step + 1) for step in order]
    assert pairs(clips) == {(order.index(step), order.index(step + 1)) for step in range(len(order) - 1)}


def test_working_in_blocks_changes_nothing(monkeypatch):
    monkeypatch.setattr(handovers, "_BLOCK", 300)
    assert pairs([through(step, step + 1) for step in range(7)]) == {(row, row + 1) for row in range(6)}


@pytest.mark.parametrize("count", [1, 2, 3, 40])
@pytest.mark.parametrize("noisy", [False, True])
def test_clips_that_all_start_and_end_standing_hand_nothing_over(count, noisy):
    assert not pairs([through(0, 1 + row, 0, noise=noisy * (1 + row)) for row in range(count)])


def test_one_true_handover_stands_out_among_clips_that_stand():
    standing = [through(0, 1 + row, 0, noise=1 + row) for row in range(20)]
    assert pairs([through(77, 0, noise=30), *standing, through(0, 77, noise=31)]) == {(21, 0)}


@pytest.fixture(scope="module")
def dance(cybersubin):
    clip = read_clip(cybersubin / "clips" / "16.glb")
    return clip, moments_of(clip, "y")


def test_a_figures_limbs_and_fingers_point_as_the_dancers_do(dance):
    clip, moments = dance
    seconds = np.arange(1, 25)
    body = dict(zip(POINTS, figures(moments[:, seconds * RATE]).swapaxes(0, 1), strict=True))
    joints = clip.world_position[np.abs(clip.time_seconds - seconds[:, None]).argmin(axis=1)]
    for side in ("left", "right"):
        elbow, wrist, knee, ankle = (
            joints[:, clip.landmarks[f"{side}_{name}"]] for name in ("elbow", "wrist", "knee", "ankle")
        )
        middle = [joint for joint, name in enumerate(clip.joint_names) if f"{side}handmiddle" in name.lower()]
        real = np.stack([unit(wrist - elbow), unit(ankle - knee), unit(joints[:, middle[-1]] - joints[:, middle[0]])])
        bones = (("wrist", "elbow"), ("ankle", "knee"), ("fingertip", "knuckle"))
        drawn = np.stack([unit(body[f"{side}_{end}"] - body[f"{side}_{start}"]) for end, start in bones])
        # Neither heights nor angles depend on which way the dancer faces.
        assert np.abs(drawn[..., 1] - real[..., 1]).mean(axis=1).max() < 0.15
        assert np.abs(dot(drawn[0], drawn[2]) - dot(real[0], real[2])).mean() < 0.15


def test_the_figure_of_a_mirror_image_is_the_mirror_image_of_the_figure():
    moments = np.random.default_rng(0).integers(-127, 128, (CHANNELS, 5), np.int8)
    swapped = [
        POINTS.index(name.replace("left", "_").replace("right", "left").replace("__", "right_")) for name in POINTS
    ]
    np.testing.assert_allclose(figures(mirror_image(moments)), figures(moments)[:, swapped] * (-1, 1, 1), atol=1e-9)


def test_a_stride_is_drawn_from_the_side_and_a_side_step_from_the_front():
    for axis, least in ((2, 0.9), (0, 1)):
        body = np.zeros((2, 3, 3))
        body[:, 0, axis] = -1, 1
        assert flattened(body)[1, 0, 0] >= least


def test_segments_are_one_take_in_their_order_and_a_copy_hands_nothing_over():
    clips = [through(1, 2), through(0, 1), through(2, 3), through(2, 3)]
    take = {"file": "class/monday.bvh", "animation_index": 0, "performer": None, "is_segment": True}
    records = [take | {"start_seconds": 6}, take | {"start_seconds": 0}, *[{"is_segment": False}] * 2]
    content = gzip.decompress(pack_phrases(MomentIndex.of(clips), np.zeros(0, PHRASE), [0, 1, 3, 3], records))
    header = json.loads(content[4 : 4 + int.from_bytes(content[:4], "little")])
    assert header["takes"] == [{"name": "monday", "rows": [1, 0], "starts": [0, 6]}]
    assert header["arrays"][-1] == ["handovers", "uint32", 4]
    assert np.frombuffer(content[-16:], np.uint32)[::2].tolist() == [0, 3]
