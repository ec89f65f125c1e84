"""The pages' worker gives the library's answers. It runs in Node, on the files that a site would have."""

import json
import shutil
import subprocess
from functools import cache, partial
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from motion_atlas import Atlas
from motion_atlas.atlas.finding import VERDICTS
from motion_atlas.atlas.fitted import Fitted
from motion_atlas.atlas.guests import Guest
from motion_atlas.atlas.queries import Queries, Subject
from motion_atlas.atlas.stored import Stored
from motion_atlas.clip import Clip, sample_clip
from motion_atlas.clip.mirror import mirrored
from motion_atlas.export.site import features
from motion_atlas.export.site.folder import Assets
from motion_atlas.model.search.moments import PARTS, moments_of
from motion_atlas.settings import resolve
from motion_atlas.skeleton import REGIONS
from motions import demo_animation


@cache
def demo_clip(number):
    return sample_clip(demo_animation(number))


@cache
def fitted(**settings):
    """The last is the mirror image of the first."""
    clips = [*map(demo_clip, range(1, 9)), mirrored(demo_clip(1), np.array([0.0, 1, 0]))]
    return Fitted(dict(enumerate(clips)), resolve({"dtw_engine": "simd", **settings}))


@pytest.fixture
def ask(require, tmp_path, monkeypatch):
    require(shutil.which("node"), "needs Node.js")
    monkeypatch.setattr(features, "MOMENTS_A_SHARD", 300)
    monkeypatch.setattr(features, "SEQUENCES_A_SHARD", 4)

    def ask(contents, kind, questions, guests=()):
        publish = partial(Assets(tmp_path / "data").add, "features")
        listings = [
            features.publish_features(publish, contents),
            features.publish_guest_features(publish, contents, guests),
        ]
        command = ["node", Path(__file__).with_name("answer.js"), tmp_path, *listings]
        asked = json.dumps([[kind, question] for question in questions])
        return json.loads(subprocess.run(command, input=asked, text=True, stdout=subprocess.PIPE, check=True).stdout)

    return ask


def search(dance, start, end, part="body", mirror=False, **more):
    return {"dance": dance, "span": [start, end], "part": part, "mirror": mirror, "count": 5, **more}


def assert_finds_the_same(contents, query, question, answer):
    wanted = Atlas(contents).find(query, *question["span"], n=5, part=question["part"], mirror=question["mirror"])
    found = answer["matches"]
    assert [(contents.ids[each["dance"]], each["mirrored"]) for each in found] == list(
        zip(wanted.id, wanted.mirrored, strict=True)
    )
    assert_allclose([each["span"] for each in found], wanted[["start", "end"]], atol=0.006)
    assert_allclose([each["distance"] for each in found], wanted.distance, atol=2e-3)  # the library's are float32
    assert_allclose([each["relative"] for each in found], wanted.relative, atol=0.01)
    assert [list(VERDICTS)[each["verdict"]] for each in found] == list(wanted.verdict)


def assert_compares_the_same(wanted, answer):
    assert answer["distance"] == pytest.approx(wanted.distance, abs=1e-4)
    assert (answer["sameMotion"], answer["onCommonBody"]) == (wanted.same_motion, wanted.on_common_body)
    assert answer["mirrored"] == wanted.mirrored
    assert_allclose(answer["costs"], wanted.difference, atol=1e-3)
    if not wanted.same_motion:
        fields = ("percents", "most", "least", "third")
        assert [answer[field] for field in fields] == [getattr(wanted.alignment, field) for field in fields]
        steps = wanted.alignment.steps
        assert_allclose(answer["follows"], np.bincount(*steps.T) / np.bincount(steps[:, 0]) / steps.max())


def test_the_best_five_are_the_librarys(ask):
    questions = [search(row, 1.0, end, part) for row, part in enumerate(PARTS, 1) for end in (1.0, 2.5)]
    questions += [search(3, 0.0, 2.0, mirror=True), search(4, 2.0, 2.0, "arms", mirror=True)]
    for question, answer in zip(questions, ask(fitted(), "find", questions), strict=True):
        assert_finds_the_same(fitted(), question["dance"], question, answer)


def test_the_best_five_are_the_librarys_on_the_real_dances(ask, standard):
    """All but the pose are costly enough for the worker to skim the collection first."""
    contents = Stored(standard.folder)
    questions = [
        search(45, 12.0, 16.0),
        search(2, 20.0, 28.0, mirror=True),
        search(9, 0.5, 0.5),
        search(11, 5.0, 9.0, "hands", mirror=True),
        search(50, 10.0, 25.0, "legs"),
    ]
    for question, answer in zip(questions, ask(contents, "find", questions), strict=True):
        assert_finds_the_same(contents, contents.ids[question["dance"]], question, answer)


def test_a_very_large_collection_is_searched_in_part_until_all_is_asked_for(ask, monkeypatch):
    monkeypatch.setattr(features, "SEARCHED_AT_FIRST", 1)
    some, everything = ask(fitted(), "find", [search(0, 1, 3, mirror=True, everything=each) for each in (False, True)])
    assert 0 < some["searched"] < everything["searched"] == 9
    assert all(match["dance"] < some["searched"] for match in some["matches"])
    assert everything["matches"][0]["dance"] == 8


@pytest.mark.parametrize("settings", [{}, {"mirror_invariant": True, "duration_weight": 0.5}])
def test_any_pair_is_compared_as_the_library_does(ask, settings):
    contents, pairs = fitted(**settings), [(0, 1), (7, 2), (3, 6), (0, 8), (8, 5)]
    for pair, answer in zip(pairs, ask(contents, "compareClips", [{"pair": pair} for pair in pairs]), strict=True):
        assert_compares_the_same(Atlas(contents).compare(*pair), answer)


def test_a_guest_on_any_rig_is_compared_and_searched_from_but_never_found(ask):
    contents, own = fitted(), demo_clip(9)
    joints = own.rig.landmarks
    foreign = Clip.from_positions(own.world_position[:, list(joints.values())], list(joints), fps=20)
    guests = []
    for take in (own, foreign):
        model, _, is_common = Queries(contents).model_for(Subject("", clip=take))
        guests.append(Guest({"on_common_body": is_common}, model.features(take), moments_of(take, "y")))
    *answers, across = ask(contents, "compareClips", [{"pair": pair} for pair in [(9, 2), (2, 10), (9, 10)]], guests)
    assert_compares_the_same(Atlas(contents).compare(own, 2), answers[0])
    assert_compares_the_same(Atlas(contents).compare(2, foreign), answers[1])
    assert answers[1]["onCommonBody"] and across is None
    assert_finds_the_same(contents, own, search(9, 1, 3), *ask(contents, "find", [search(9, 1, 3)], guests))


def test_two_spans_are_aligned_by_the_part_asked_for(ask):
    spans = {"pair": [0, 8], "spans": [[1, 3], [1, 3]], "part": "body", "mirrored": True}
    later = spans | {"pair": [0, 0], "spans": [[1, 3], [1.25, 3]], "part": "legs", "mirrored": False}
    image, unmirrored, shifted = ask(fitted(), "compareSpans", [spans, spans | {"mirrored": False}, later])
    assert image["distance"] < 0.05 * unmirrored["distance"]
    assert [REGIONS[region] for region in shifted["regions"]] == [
        each for each in REGIONS if "leg" in each or each == "torso"
    ]
    assert max(shifted["follows"][:3]) < 0.03 and shifted["follows"][-1] > 0.97  # it waits for the leader


def test_the_nearest_by_a_part_ignores_the_rest_of_the_body(ask):
    """The last clip has the first's legs under the second's upper body."""
    first, second = demo_clip(1), demo_clip(5)
    joints, frames = first.rig.landmarks, min(len(first.time_seconds), len(second.time_seconds))
    legs = np.array([any(word in name for word in ("hip", "knee", "ankle", "toe")) for name in joints])
    bodies = [clip.world_position[:frames, list(joints.values())] for clip in (first, second, demo_clip(9))]
    lifted = bodies[1] + (bodies[0] - bodies[1])[:, [list(joints).index("hips")]]
    bodies.append(np.where(legs[:, None], bodies[0], lifted))
    clips = {row: Clip.from_positions(body, list(joints), fps=30) for row, body in enumerate(bodies)}
    questions = [{"dance": 3, "part": part, "count": 2} for part in ("legs", "arms")]
    answers = ask(Fitted(clips, resolve({"dtw_engine": "simd"})), "nearestBy", questions)
    assert [answer["nearest"][0]["dance"] for answer in answers] == [0, 1]
