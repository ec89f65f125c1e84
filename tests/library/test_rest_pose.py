from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from motion_atlas.clip import sample_clip
from motion_atlas.clip.rest_pose import motion_span
from motion_atlas.motion.tracks import Track
from motion_atlas.readers import open_source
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


def framed(animation, before=(), after=(), rate=120):
    """Keyed at `rate`, between keys that go the given fractions of the way from the rest pose to the motion."""
    times = np.arange(0, 2, 1 / rate)
    local = animation.pose(times).local
    clock = np.arange(len(before) + len(times) + len(after)) / rate
    tracks = []
    for joint, node in enumerate(animation.joint_nodes):
        for kind in ("translation", "rotation"):
            rest, values = getattr(animation.rest, kind)[node], getattr(local, kind)[:, joint]
            opening = [rest + (values[0] - rest) * share for share in before]
            closing = [rest + (values[-1] - rest) * share for share in after]
            tracks.append(Track(node, kind, clock, np.array([*opening, *values, *closing])))
    return replace(animation, tracks=tracks)


SMEAR = (0, 0.35, 0.68, 0.93, 1.08, 1.05)


@pytest.mark.parametrize("after", [(), (0,), (0, 0), SMEAR[::-1]])
@pytest.mark.parametrize("before", [(), (0,), (0, 0), (0,) * 10, SMEAR, (0, *SMEAR)])
def test_rest_poses_are_left_out_at_both_ends_however_they_are_joined(before, after):
    start, end = motion_span(framed(demo_animation(4), before, after))
    assert (start * 120, end * 120) == pytest.approx((len(before), len(before) + 239))


def test_an_animation_that_holds_each_pose_is_whole():
    animation = framed(demo_animation(4), rate=4)
    clock = np.arange(6 * len(animation.key_times)) / 60
    tracks = [track._replace(times=clock, values=track.values.repeat(6, axis=0)) for track in animation.tracks]
    assert motion_span(replace(animation, tracks=tracks)) == (0, clock[-1])


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("cases/rigs/smeared_tpose.bvh", 6, -1),
        ("cases/odd/lead2.bvh", 2, -1),
        ("cases/odd/trail1.bvh", 0, -2),
        ("cases/odd/control.bvh", 0, -1),
        ("cases/odd/static.bvh", 0, -1),
        ("cases/odd/oneframe.bvh", 0, -1),
        ("twins/bvh/01_01.bvh", 1, -1),
        ("twins/iclone/02_03.bvh", 0, -1),
    ],
)
def test_the_span_of_real_takes(shared_data, name, first, last):
    animation = open_source(shared_data / name).animation(0)
    assert motion_span(animation) == tuple(animation.key_times[[first, last]])
