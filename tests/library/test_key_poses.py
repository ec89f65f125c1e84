import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from motion_atlas.model.key_poses import characteristic_pose, crowd_of, key_poses, matching_poses
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.moments import CHANNELS, PARTS, RATE

POSE_ROWS = PARTS["body"].rows[PARTS["body"].is_pose]


def held(*poses_and_seconds):
    blocks = []
    for pose, seconds in poses_and_seconds:
        block = np.zeros((CHANNELS, round(seconds * RATE)), np.int8)
        block[POSE_ROWS] = np.random.default_rng(pose).integers(-70, 70, (len(POSE_ROWS), 1))
        blocks.append(block)
    return np.hstack(blocks)


def test_each_pose_that_is_held_is_a_key_pose_however_briefly():
    times = key_poses(held((1, 40), (2, 1), (3, 2), (1, 10)), 4)
    assert np.searchsorted([40, 41, 43], times, "right").tolist() == [0, 1, 2, 3]


def test_key_poses_of_a_still_clip_are_spread_over_it():
    assert np.searchsorted([3, 6], key_poses(held((1, 9)), 3), "right").tolist() == [0, 1, 2]


def test_the_characteristic_pose_is_not_the_stance_that_all_clips_share():
    clips = [held((0, 6), (own, 2), (0, 6)) for own in range(1, 13)]
    assert 6 <= characteristic_pose(clips[0], crowd_of(MomentIndex.of(clips))) < 8
    assert 6 <= characteristic_pose(clips[0]) < 8


def test_poses_are_matched_in_a_clip_with_another_pace():
    poses, other = held((1, 1), (2, 1))[:, ::RATE], held((0, 2), (1, 1), (0, 4), (2, 1), (1, 2))
    first, second = matching_poses(poses, other, np.array([4.0, 6.0]), 0, 9)
    assert 2 <= first < 3 and 7 <= second < 8


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(1, 400), st.integers(0, 12), st.floats(0, 1), st.floats(0, 1))
def test_key_poses_rise_and_stay_within_the_span(size, count, one, other):
    moments = np.random.default_rng(size).integers(-127, 128, (CHANNELS, size), np.int8)
    first, last = sorted(round(each * (size - 1)) for each in (one, other))
    times = key_poses(moments, count, first / RATE, last / RATE)
    assert len(times) == min(count, last - first + 1)
    assert times == sorted(set(times))
    assert all(first / RATE <= time <= last / RATE for time in times)
    assert 0 <= characteristic_pose(moments, crowd_of(MomentIndex.of([moments]))) <= (size - 1) / RATE
