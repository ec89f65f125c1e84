"""Finding a pose or a phrase anywhere, and the phrases that clips share."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.distance import cdist

from motion_atlas import Atlas, AtlasError, read_clip
from motion_atlas.clip import sample_clip
from motion_atlas.clip.mirror import mirrored
from motion_atlas.demo import demo_clips
from motion_atlas.model.search.moments import mirror_image, moments_of
from motion_atlas.model.search.subsequence import best_path, end_costs
from motion_atlas.model.smoothing import smoothed
from motion_atlas.motion import rotations
from motions import demo_animation

UP = np.array([0.0, 1, 0])


@cache
def demo_clip(number):
    return sample_clip(demo_animation(number))


def fit(clips, **settings):
    return Atlas.fit(clips, dtw_engine="simd", **settings)


def excerpt(clip, start, end, speed=1.0):
    """Positions only, which is all that a search reads."""
    times = np.arange(start, end, speed / 12)
    flat = clip.world_position.reshape(len(clip.time_seconds), -1)
    return np.stack([np.interp(times, clip.time_seconds, channel) for channel in flat.T], 1).reshape(len(times), -1, 3)


def performing(clip, *pieces):
    """On the clip's skeleton, the pieces one after another, each going on from where the hips were."""
    pieces = list(pieces)
    for number in range(1, len(pieces)):
        pieces[number] = pieces[number] + (pieces[number - 1][-1] - pieces[number][0])[clip.rig.hips] * (1, 0, 1)
    positions = np.concatenate(pieces).astype(np.float32)
    frames = np.arange(len(positions)) % len(clip.time_seconds)
    others = {name: each[frames] for name, each in vars(clip).items() if np.shape(each)[:2] == clip.angular_speed.shape}
    return replace(
        clip, **others | {"world_position": positions, "time_seconds": np.arange(len(frames)) / np.float32(12)}
    )


def plain_loop(costs):
    table = np.full((len(costs) + 2, costs.shape[1] + 2), np.inf)
    table[1] = 0
    for i, j in np.ndindex(costs.shape):
        stalled = min(table[i, j + 1], table[i, j]) + costs[i - 1, j] if i else np.inf
        table[i + 2, j + 2] = costs[i, j] + min(table[i + 1, j + 1], table[i + 1, j], stalled)
    return table[-1, 2:] / len(costs)


@given(st.integers(0, 1000), st.integers(1, 70), st.integers(1, 90))
def test_the_kernel_is_the_plain_recurrence_and_its_path_costs_that_much(seed, rows, columns):
    random = np.random.default_rng(seed)
    query, series = (random.integers(-9, 9, (count, 4)).astype(np.float32) for count in (rows, columns))
    penalty = np.where(random.random(columns) < 0.03, np.inf, 0).astype(np.float32)
    costs = cdist(query, series) + penalty
    ends = end_costs(query, series.T, penalty)
    assert_allclose(ends, plain_loop(costs), rtol=1e-5)
    if np.isfinite(ends[-1]):
        path = best_path(query, series.T, penalty)
        assert costs[np.arange(rows), path].mean() == pytest.approx(ends[-1], rel=1e-5)
        assert set(np.diff(path)) <= {0, 1, 2} and not any(a == b == 0 for a, b in pairwise(np.diff(path)))


@given(st.integers(0, 1000), st.integers(1, 40), st.floats(0.05, 1))
def test_smoothing_is_scipys(seed, frames, share):
    values = np.random.default_rng(seed).normal(size=(frames, 2, 3))
    assert_allclose(
        smoothed(values, share * frames), gaussian_filter1d(values, share * frames, 0, mode="nearest"), atol=1e-12
    )


def test_the_mirror_image_of_moments_is_that_of_the_clip():
    clip = demo_clip(4)
    assert_allclose(mirror_image(moments_of(clip, "y")), moments_of(mirrored(clip, UP), "y"), atol=1)


@pytest.fixture(scope="module")
def families():
    return fit({number: demo_clip(number) for number in range(1, 7)})


@pytest.mark.parametrize("speed", [0.55, 1, 1.8])
def test_a_phrase_is_found_at_another_tempo_and_facing(families, speed):
    turn = rotations.to_matrix(rotations.from_rotation_vector(2 * UP))
    found = families.find(performing(demo_clip(6), excerpt(demo_clip(6), 3, 8, speed) @ turn), n=1).iloc[0]
    period = demo_clip(6).duration / 2  # each demo clip dances its round twice
    assert (found.id, found.verdict != "nothing like it") == (6, True)
    assert (found.start % period, found.end % period) == pytest.approx((3, 8), abs=0.5)


@pytest.mark.parametrize("span", [(4, 7), (4, None)])
def test_matches_overlap_neither_each_other_nor_the_query(families, span):
    for query in (2, demo_clip(2)):
        found = families.find(query, *span, n=40)
        assert len(found) == 40 or span[1]
        assert found.distance.is_monotonic_increasing and found.id[0] == 2
        for clip, rows in found.groupby("id"):
            spans = sorted([*zip(rows.start, rows.end, strict=True), *[(4, span[1] or 4)] * (clip == 2)])
            assert all(end < start for (_, end), (start, _) in pairwise(spans))


def test_a_mirror_image_is_found_on_request(families):
    image = mirrored(demo_clip(4), UP)
    with_mirror, without = (families.find(image, 3, 8, n=1, mirror=mirror).iloc[0] for mirror in (True, False))
    assert (with_mirror.id, with_mirror.mirrored, with_mirror.verdict) == (4, True, "very close")
    assert not without.mirrored and without.distance > 5 * with_mirror.distance


@pytest.mark.parametrize(("part", "clip"), [("legs", 2), ("arms", 4), ("hands", 4), ("upper body", 4)])
def test_a_part_is_searched_alone(families, part, clip):
    positions, legs = excerpt(demo_clip(4), 3, 8), np.char.endswith(demo_clip(4).joint_groups, "leg")
    marching = excerpt(demo_clip(2), 3, 8)
    sockets = [demo_clip(2).landmarks[f"{side}_hip"] for side in ("left", "right")]
    across = [np.diff(each[:, sockets], axis=1)[:, 0] for each in (positions, marching)]
    angles = np.subtract(*(np.arctan2(each[:, 0], each[:, 2]) for each in across))
    turns = rotations.to_matrix(rotations.from_rotation_vector(angles[:, None] * UP))
    positions[:, legs] = (marching[:, legs] - marching[:, :1]) @ turns.mT + positions[:, :1]
    assert families.find(performing(demo_clip(4), positions), n=1, part=part).id[0] == clip


def test_copies_are_marked_and_bad_questions_are_named():
    atlas = fit({"a": demo_clip(1), "b": demo_clip(1), "c": demo_clip(2)})
    assert atlas.find("a", 2, 5, n=1).iloc[0][["id", "copy_of"]].tolist() == ["b", "a"]
    with pytest.raises(AtlasError, match=r"a: the clip lasts .* nothing from 20 to 90 s"):
        atlas.find("a", 20, 90)
    with pytest.raises(AtlasError, match="no part 'tail'"):
        atlas.find("a", part="tail")


def test_unrelated_families_share_no_phrase():
    clips = {clip.id: clip for clip in demo_clips()}
    phrases = fit({number: demo_clip(number) for number in clips}).shared_phrases
    assert set(phrases[phrases.id == phrases.other_id].id) == set(clips)  # each dances its round twice
    for one, other in zip(map(clips.get, phrases.id), map(clips.get, phrases.other_id), strict=True):
        assert one.family == other.family or (one.family, one.influence) == (other.influence, other.family)


@pytest.mark.parametrize(("speed", "is_mirrored"), [(1, False), (0.8, False), (1.3, True)])
def test_a_planted_phrase_is_found_with_its_ends(speed, is_mirrored):
    source = demo_clip(22)
    phrase = excerpt(mirrored(source, UP) if is_mirrored else source, 1, 8, speed)
    first = performing(source, excerpt(demo_clip(19), 0, 5), excerpt(source, 1, 8), excerpt(demo_clip(19), 5, 8))
    second = performing(source, excerpt(demo_clip(21), 2, 5), phrase, excerpt(demo_clip(21), 5, 8))
    [found] = fit({1: first, 2: second}).shared_phrases.query("id != other_id").itertuples()
    assert (found.start, found.end, found.other_start, found.other_end) == pytest.approx(
        (5, 12, 3, 3 + 7 / speed), abs=0.5
    )
    assert found.mirrored == is_mirrored


@pytest.fixture(scope="module")
def takes(shared_data):
    segments = pd.read_csv(shared_data / "long-takes" / "segments.csv")
    segments["id"] = segments.file.str.removesuffix(".amc")

    def activity(match):
        middle = (match.start + match.end) / 2
        return next(
            iter(segments.label[(segments.id == match.id) & (segments.start <= middle) & (middle < segments.end)]), None
        )

    return fit(shared_data / "long-takes"), segments, activity


def test_a_window_finds_its_activity_by_another_performer(takes):
    atlas, segments, activity = takes
    hits = []
    for performer, own in segments.groupby("performer"):
        others = segments[segments.performer != performer]
        theirs = fit({take: atlas.clip(take) for take in others.id.unique()})
        for row in own[own.label.isin(others.label)].itertuples():
            for start in np.arange(row.start, row.end - 2 + 1e-6, 0.5):
                hits.append(activity(theirs.find(atlas.clip(row.id), start, start + 2, n=1).iloc[0]) == row.label)
    assert len(hits) > 100 and np.mean(hits) >= 0.96


def test_clips_of_another_rig_find_their_activity(takes, shared_data):
    atlas, _, activity = takes
    names = {"squat": "squat", "jogLeft": "jog", "elbowToKnee": "knee-raise", "rotateArms": "arm-circle"}
    files = [(path, name) for key, name in names.items() for path in (shared_data / "hdm05").glob(f"*_{key}*.bvh")]
    assert (
        len(files) > 100 and np.mean([activity(atlas.find(path, n=1).iloc[0]) == name for path, name in files]) >= 0.92
    )


def test_a_segments_nearest_by_another_performer_is_the_same_activity(shared_data):
    atlas = fit(shared_data / "long-takes", segments=shared_data / "long-takes" / "segments.csv")
    labels, distances = atlas.labels, atlas.distances
    hits = [
        labels.label[distances.loc[clip, others.index].idxmin()] == labels.label[clip]
        for clip in atlas.ids
        if labels.label[clip] in set((others := labels[labels.performer != labels.performer[clip]]).label)
    ]
    assert len(hits) == 16 and sum(hits) >= 15


@pytest.fixture(scope="module")
def thai(cybersubin):
    return fit(cybersubin / "clips")


def test_each_dance_opens_in_the_pose_that_closed_the_one_before(thai):
    def first_other(number):
        return next(each for each in thai.find(number, 0.5, n=20).id if each not in (number, 20, 32))

    assert sum(first_other(number) == number - 1 for number in range(2, 60) if number not in (20, 21, 32, 33)) >= 45


def test_a_slowed_phrase_is_found_inside_another_take(thai, shared_data):
    dance, host = thai.clip(46), read_clip(shared_data / "gltf" / "cybersubin-terry.glb")
    phrase = excerpt(dance, 20, 30, 0.8)[:, [dance.joint_names.tolist().index(name) for name in host.joint_names]]
    take = performing(host, excerpt(host, 0, 15), phrase, excerpt(host, 15, 30))
    assert tuple(fit({"take": take}).find(dance, 20, 30, n=1).iloc[0][["start", "end"]]) == pytest.approx(
        (15, 27.5), abs=0.5
    )
    assert tuple(thai.find(take, 15, 27.5, n=1).iloc[0][["id", "start", "end"]]) == pytest.approx((46, 20, 30), abs=0.5)


def test_nothing_like_it_is_an_answer(thai, shared_data):
    [jog, *_] = sorted((shared_data / "hdm05").glob("*_jog*.bvh"))
    assert set(thai.find(jog).verdict) == {"nothing like it"}
