"""Copies that were resampled, cut or mirrored, and the honest repeats that are none."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from motion_atlas import Atlas, read_clip
from motion_atlas.atlas.audit import Verdict, collection_issues, originals, related_rows
from motion_atlas.atlas.near_copies import near_copies
from motion_atlas.atlas.records import record_of
from motion_atlas.clip import sample_clip
from motion_atlas.clip.mirror import mirrored
from motion_atlas.clip.spans import sample_span
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.moments import moments_of
from motion_atlas.readers import open_source
from motions import demo_animation

UP = np.array([0.0, 1, 0])


@cache
def demo_clip(number):
    return sample_clip(demo_animation(number))


def span(number, start, end=None, rate=30):
    return sample_span(demo_animation(number), start, end or demo_clip(number).duration, rate)


def relations(clips, facts=None):
    ids = list(clips)
    records = [record_of(clip, name) | (facts or {}).get(name, {}) for name, clip in clips.items()]
    index = MomentIndex.of(moments_of(clip, "y") for clip in clips.values())
    return {ids[each.row]: (each.kind, ids[each.other]) for each in near_copies(records, index, range(len(ids)))}


def test_the_audit_names_each_kind_and_its_original():
    clips = {number: demo_clip(number) for number in (1, 2, 7, 8, 20)}
    copies = {"cut": span(1, 0.1), "image": mirrored(clips[8], UP), "part": span(7, 2, 5), "part again": span(7, 2, 5)}
    atlas = Atlas.fit(copies | clips, dtw_engine="simd")
    assert atlas.audit.query("quality == 'verified'").index.tolist() == ["image", 1, 2, 7, 20]
    assert atlas.audit.issues["cut"] == ["cut is a near copy of 1."]
    assert atlas.audit.issues[8] == ["8 is the mirror image of image."]
    assert atlas.audit.issues["part"] == ["part is an excerpt of 7, from about 2.0 s."]
    assert originals(atlas.ids, atlas._contents.audit) == [4, 1, 6, 6, 4, 5, 6, 1, 8]
    found = atlas.find(copies["part"], 0.5, 2.5, n=5)  # its own span is barred in itself, and not in its original
    assert "part" not in found.query("distance < 0.1").id.tolist() and 7 in found.query("distance < 0.1").id.tolist()


@settings(max_examples=15)
@given(st.integers(1, 12), st.floats(0.01, 0.3), st.sampled_from([20, 24, 30, 60]), st.booleans())
def test_a_copy_is_found_at_any_rate_and_offset(number, start, rate, mirror):
    copy = span(number, start, rate=rate)
    found = relations({"copy": mirrored(copy, UP) if mirror else copy, 1: demo_clip(number), 2: demo_clip(number + 6)})
    assert list(found) == ["copy"] and found["copy"] in {("near-copy", 1), ("mirror-image" * mirror, 1)}


def test_a_copy_that_is_played_faster():
    faster = replace(demo_clip(3), time_seconds=demo_clip(3).time_seconds / 1.5)
    assert relations({1: faster, 2: demo_clip(3)}) == {1: ("near-copy", 2)}


def test_a_motion_that_runs_backwards_is_another():
    forwards = span(3, 1, 3)
    assert relations({1: forwards, 2: replace(forwards, world_position=forwards.world_position[::-1])}) == {}


def test_the_demo_has_none_and_nor_have_those_who_stand_still():
    still = replace(demo_clip(1), world_position=demo_clip(1).world_position[[0] * len(demo_clip(1).time_seconds)])
    assert relations({number: demo_clip(number) for number in range(1, 25)} | {"a": still, "b": still}) == {}


def test_a_collection_that_is_mirrored_on_purpose_is_told_so_once():
    clips = {number: demo_clip(number) for number in range(1, 13)}
    found = relations(clips | {-number: mirrored(clip, UP) for number, clip in clips.items()})
    assert found == {-number: ("mirrored-set", number) for number in clips}
    verdicts = [Verdict("exact-name") for _ in found]
    for verdict in verdicts:
        verdict.add("mirrored-set", file="b", other="a", other_id="a")
    [sentence] = collection_issues(verdicts)
    assert sentence.startswith("12 clips are mirror images") and verdicts[0].quality == "verified"


def test_segments_that_share_frames_overlap_and_are_no_copies():
    clips = {"a": span(1, 0, 4), "b": span(1, 1, 2), "c": span(1, 3.5, 5), "d": span(1, 5, 5.3)}
    found = relations(clips, {name: {"is_segment": True, "source": "take.bvh"} for name in clips})
    assert found == {"b": ("overlap", "a"), "c": ("overlap", "a")}
    findings = [{"findings": []}, {"findings": [{"overlaps_id": "a"}]}]
    assert originals("ab", findings) == [0, 1] and related_rows("ab", findings) == [(1, 0)]


@pytest.mark.parametrize(
    ("folder", "repeats", "copied"), [("hdm05", "HDM_dg_*", 13), ("bandai1", "*_walk_*", 5)], ids=["hdm05", "bandai1"]
)
def test_real_copies_are_told_from_real_repeats(shared_data, tmp_path, folder, repeats, copied):
    files = sorted((shared_data / folder).glob(repeats))
    clips, expected = {file.stem: read_clip(file) for file in files}, {}
    for file in files[::copied]:
        header, _, motion = file.read_text().partition("MOTION")
        _, frame_time, *frames = motion.strip().splitlines()
        step, half = float(frame_time.split()[-1]), len(frames) // 2
        every = max(round(1 / 30 / step), 2)
        for name, kind, kept, time in (
            ("resampled", "near-copy", frames[::every], step * every),
            ("cut", "near-copy", frames[3:], step),
            ("spliced", "near-copy", frames[:half] + frames[half + 3 :], step),
            ("part", "excerpt", frames[half // 2 : half // 2 + half], step),
        ):
            copy = tmp_path / f"{file.stem} {name}.bvh"
            copy.write_text(f"{header}MOTION\nFrames: {len(kept)}\nFrame Time: {time}\n" + "\n".join(kept))
            clips[copy.stem], expected[copy.stem] = read_clip(copy), (kind, file.stem)
    assert relations(clips) == expected


def test_files_that_were_cut_from_one_recording_overlap(shared_data):
    take = open_source(shared_data / "long-takes" / "86_01.amc").animation(0)
    found = relations({start: sample_span(take, start, start + 6, 30) for start in (0, 3.02, 6.05, 20)})
    assert found == {3.02: ("overlap", 0), 6.05: ("overlap", 3.02)}
