"""Cuts fall between activities, and not between repetitions."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from motion_atlas import read_clip
from motion_atlas.atlas.segments import read_segments
from motion_atlas.model.changes import _novelty
from motion_atlas.model.cuts import find_cuts
from spliced_takes import FPS, as_clip, f1_score, spliced_positions

ROUTINE, CUTS = [(1, 7), (2, 12), (4, 5), (6, 9)], [7, 19, 24]


@given(st.integers(2, 30), st.integers(1, 12))
def test_novelty_is_the_distance_to_the_nearest_frame_across(count, window):
    frames = np.random.default_rng(count).normal(size=(count, 3))
    blocks = [cdist(frames[max(at - window, 0) : at], frames[at : at + window]) for at in range(1, count)]
    expected = [np.sqrt(block.min(axis=0).mean() * block.min(axis=1).mean()) for block in blocks]
    assert _novelty(frames, window) == pytest.approx([0, *expected], abs=1e-5)


@pytest.mark.parametrize("sample_rate", [12, 50])
def test_cuts_in_any_rate_unit_and_axes(sample_rate):
    positions = spliced_positions(ROUTINE)
    cuts = find_cuts(as_clip(positions, sample_rate))
    assert cuts == pytest.approx(CUTS, abs=0.7)
    assert find_cuts(as_clip(100 * positions[..., [2, 0, 1]] + 500, sample_rate)) == pytest.approx(cuts, abs=0.1)


def test_a_rig_that_is_not_human_is_cut_by_its_own_joints():
    clip = as_clip(spliced_positions(ROUTINE))
    assert find_cuts(replace(clip, rig=replace(clip.rig, problem="no legs"))) == pytest.approx(CUTS, abs=0.7)


def test_activities_that_take_turns_are_cut():
    assert find_cuts(as_clip(spliced_positions([(1, 7), (2, 7)] * 2))) == pytest.approx([7, 14, 21], abs=0.7)


@pytest.mark.parametrize("round_seconds", [1, 4, 12])
def test_repetitions_are_not_cut(round_seconds):
    for number in range(1, 7):
        assert find_cuts(as_clip(spliced_positions([(number, 30)], round_seconds))) == []


@pytest.mark.parametrize(("seconds", "jitter"), [(0.04, 0), (4, 0), (30, 0), (30, 0.01)])
def test_a_held_pose_is_not_cut(seconds, jitter):
    held = spliced_positions([(1, 1)])[:1].repeat(round(seconds * FPS) + 1, axis=0)
    assert find_cuts(as_clip(held + np.random.default_rng(0).normal(0, jitter, held.shape))) == []


def test_cuts_agree_with_published_segments(shared_data):
    folder = shared_data / "long-takes"
    takes = read_segments(folder / "segments.csv", [path.name for path in folder.glob("*.amc")])
    true = [[each.start for each in segments[1:]] for segments in takes.values()]
    assert f1_score([find_cuts(read_clip(folder / take)) for take in takes], true) >= 0.9
