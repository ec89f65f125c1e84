"""Real and odd collections with no settings: what is compared, how, and what is flagged."""

import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from bvh_writer import to_bvh
from motion_atlas import Atlas, AtlasError, Clip, read_clip
from motion_atlas.atlas.survey import survey
from motion_atlas.clip import sample_clip
from motion_atlas.settings import resolve
from motion_atlas.skeleton.common import on_common_body
from motions import demo_animation


def fit(clips, **settings):
    return Atlas.fit(clips, dtw_engine="simd", **settings)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def issues(atlas, *, about):
    return [clip for clip, found in atlas.audit.issues.items() if any(about in issue for issue in found)]


def test_every_twin_is_nearest_to_its_own_take(shared_data):
    atlas = fit(shared_data / "twins")
    distances, takes = atlas.distances, pd.Series({clip: clip.partition("/")[2] for clip in atlas.ids})
    median = np.median(distances.values[np.triu_indices(len(atlas), 1)])
    assert len(atlas) == 19 and (atlas.settings["preset"], atlas.settings["compare"]) == ("dynamic", "landmarks")
    for clip, take in takes.items():
        others = distances[clip].drop(clip)
        assert takes[others.idxmin()] == take and others[takes == take].max() < median / 5


def test_the_common_body_cancels_proportions():
    plain = demo_animation(2)
    longer = np.where(
        np.char.endswith(plain.joint_names, "ForeArm") | np.char.endswith(plain.joint_names, "Hand"), 1.4, 1
    )
    other = replace(plain, rest=plain.rest._replace(translation=plain.rest.translation * longer[:, None]))
    bodies = (on_common_body(clip.world_position, clip.rig) for clip in map(sample_clip, (plain, other)))
    assert_allclose(*bodies, atol=1e-4)


def test_a_poor_rig_is_flagged_and_the_others_keep_their_landmarks():
    clips = {number: sample_clip(demo_animation(number)) for number in (1, 2, 3)}
    landmarks = {
        name: joint for name, joint in clips[3].landmarks.items() if "elbow" not in name and "knee" not in name
    }
    atlas = fit(clips | {4: replace(clips[3], rig=replace(clips[3].rig, landmarks=landmarks))}, compare="landmarks")
    assert len(atlas.model.encoder.joints) == 14 and issues(atlas, about="has no left elbow") == [4]


def test_the_same_names_on_other_axes_are_another_skeleton(shared_data, tmp_path):
    for name in ("up_axis_y", "up_axis_z", "glued_minus"):
        shutil.copy(shared_data / "cases" / "rigs" / f"{name}.bvh", tmp_path)
    assert fit(tmp_path).distances.loc["up_axis_y", "up_axis_z"] < 1e-3


def test_odd_clips_are_mended_or_flagged(shared_data):
    atlas = fit(shared_data / "cases" / "odd", preset="standard")
    assert issues(atlas, about="does not move") == ["oneframe", "static"]
    assert issues(atlas, about="faces away") == ["back", "static"]
    assert (
        atlas.distances.loc["control", ["lead2", "trail1", "zup"]].max() < atlas.distances.loc["control", "static"] / 10
    )
    assert not issues(fit(shared_data / "cases" / "odd", preset="dynamic"), about="faces away")


def test_two_performers_become_two_clips(shared_data):
    folder = shared_data / "cases" / "duet"
    atlas = fit(folder)
    assert atlas.ids == ["hop_squat@1", "hop_squat@2", "squat_hop@1", "squat_hop@2"]
    assert atlas.neighbors("hop_squat@1").id[0] == "squat_hop@2"
    assert "holds 2 performers" in read_clip(folder / "hop_squat.bvh").notes[0]
    assert_allclose(
        read_clip(folder / "hop_squat.bvh", performer=1).world_position, atlas.clip("hop_squat@2").world_position
    )


def test_a_rig_setting_reaches_the_skeletons_that_it_is_meant_for(tmp_path):
    write(tmp_path, {f"{number}.bvh": to_bvh(demo_animation(number)) for number in (1, 2)})

    def heads(**rig):
        atlas = fit(tmp_path, rig=rig)
        return [atlas.clip(clip).joint_names[atlas.clip(clip).landmarks["head"]] for clip in atlas.ids]

    assert heads(head="Neck") == ["Neck", "Neck"]
    write(tmp_path, {"old/3.bvh": to_bvh(demo_animation(3), lambda name: name.replace("Head", "Neck1"))})
    assert heads(head="Neck") == heads(old={"head": "Neck"}) == ["Head", "Head", "Neck"]


def test_labels_find_clips_that_share_a_stem(tmp_path):
    write(tmp_path, {name: to_bvh(demo_animation(n)) for n, name in enumerate(["a/07.bvh", "b/07.bvh", "b/8.bvh"], 1)})
    write(tmp_path, {"labels.csv": "file,name,school\na/07.bvh,A,\nclips\\B\\07.BVH,B,\nb/8.bvh,C,\n7,,court"})
    labels = fit(tmp_path, labels=tmp_path / "labels.csv").labels.fillna("")
    assert labels.to_dict("list") == {"name": ["C", "A", "B"], "school": ["", "court", "court"]}


def test_arrays_are_compared_by_position_and_their_rate_slows_no_other_file(shared_data, tmp_path):
    for name in ("keypoints/h36m-17.npy", "twins/amc/02_01.amc", "twins/amc/02.asf"):
        shutil.copy(shared_data / name, tmp_path)
    atlas = fit(tmp_path, frame_rate=30, joint_layout="h36m")
    assert atlas.clip("02_01").duration == read_clip(tmp_path / "02_01.amc").duration
    points = np.load(tmp_path / "h36m-17.npy")
    parts = {start: Clip.from_positions(points[start : start + 90], "h36m", fps=30) for start in (0, 2, 150)}
    assert fit(parts).settings["compare"] == "joints" and fit(parts).neighbors(0).id[0] == 2


def test_rows_become_clips_and_a_long_take_without_them_is_flagged(tmp_path):
    slow = replace(demo_animation(1), tracks=[each._replace(times=8 * each.times) for each in demo_animation(1).tracks])
    write(tmp_path, {"long.bvh": to_bvh(slow), "2.bvh": to_bvh(demo_animation(2)), "3.bvh": to_bvh(demo_animation(3))})
    assert issues(fit(tmp_path), about="cut it into clips with `segments`") == ["long"]
    write(tmp_path, {"rows.csv": "file,start,end,label\nlong,0:10,0:30,one\nlong.bvh,1:15.5,90,two"})
    atlas = fit(tmp_path, segments=tmp_path / "rows.csv")
    assert atlas.ids == [2, 3, "long@10.00-30.00", "long@75.50-90.00"] and atlas.labels.label.tolist()[2:] == [
        "one",
        "two",
    ]
    clip = atlas.clip("long@75.50-90.00")
    assert_allclose(clip.world_position[[0, -1]], read_clip(tmp_path / "long.bvh", times=[75.5, 90]).world_position)
    assert (clip.duration, clip.time_seconds[0]) == (14.5, 0)
    excluded = survey(tmp_path, resolve({"segments": tmp_path / "rows.csv", "exclude": "long@10.00-30.00"})).excluded
    assert excluded == ["long@10.00-30.00"]
    write(tmp_path, {"rows.csv": "file,start,end\nlong,900,950"})
    with pytest.raises(AtlasError, match=r"long\.bvh: .*rows\.csv: line 2 .* outside its take"):
        fit(tmp_path, segments=tmp_path / "rows.csv")
