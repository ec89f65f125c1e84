import numpy as np
import pytest
from numpy.testing import assert_allclose

from motion_atlas.clip import sample_clip
from motions import after_rest_pose, demo_animation, retimed


@pytest.mark.parametrize("rate", [2, 12, 24, 100])
@pytest.mark.parametrize("number", [2, 4, 5, 6])
def test_a_leading_rest_pose_is_left_out_at_any_rate(number, rate):
    plain = sample_clip(demo_animation(number), sample_rate=rate)
    clip = sample_clip(after_rest_pose(demo_animation(number)), sample_rate=rate)
    assert (clip.rest_pose_trimmed, plain.rest_pose_trimmed) == (True, False)
    assert clip.start_seconds == pytest.approx(1 / 24)
    assert_allclose(clip.world_position, plain.world_position, atol=1e-5)


def test_it_stays_on_request():
    clip = sample_clip(after_rest_pose(demo_animation(4)), trim_rest_pose=False)
    assert (clip.rest_pose_trimmed, clip.start_seconds) == (False, 0)
    assert_allclose(clip.local_rotation_xyzw[0], clip.rest_rotation_xyzw)


@pytest.mark.parametrize("change", [lambda t: t / 40, lambda t: t**2 / 30 + t / 50], ids=["throughout", "slowing"])
@pytest.mark.parametrize("number", [1, 2, 5, 6])
def test_a_fast_start_loses_nothing(number, change):
    clip = sample_clip(retimed(demo_animation(number), change), sample_rate=120)
    assert np.abs(clip.linear_velocity[:8]).max() > 2
    assert (clip.rest_pose_trimmed, clip.start_seconds) == (False, 0)


def test_an_animated_way_out_of_the_rest_pose_is_part_of_the_clip():
    assert not sample_clip(after_rest_pose(demo_animation(4), gap=0.4)).rest_pose_trimmed
