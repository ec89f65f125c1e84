"""Other people's collections, through the whole workflow."""

import json
import shutil
from dataclasses import replace

import pandas as pd
import pytest
from numpy.testing import assert_allclose

from bvh_writer import to_bvh
from motion_atlas import Atlas
from motion_atlas.demo.glb import to_glb
from motions import demo_animation, demo_skin, split_glb


def test_format_order_prefix_and_unit_do_not_change_distances(project):
    project.add_clips(1, 2, 3, 4)
    expected = Atlas.fit(project.clips).distances
    for number in (1, 2, 3):
        (project.clips / f"{number}.glb").unlink()
    (project.clips / "1.bvh").write_text(to_bvh(demo_animation(1), reverse=True))
    (project.clips / "2.BVH").write_text(to_bvh(demo_animation(2), "mixamorig:{}".format, unit=100))
    document, binary = split_glb(to_glb([demo_animation(3)], demo_skin()))
    document["buffers"][0]["uri"] = "../keys.bin"
    (project.clips / "more").mkdir()
    (project.clips / "more" / "3.gltf").write_text(json.dumps(document))
    (project.clips / "keys.bin").write_bytes(binary)
    project.build()
    assert_allclose(project.matrix, expected, atol=1e-3)

    (project.clips / "keys.bin").write_bytes(binary + bytes(4))
    assert project.planned()["extract"] == 1


def test_different_rigs_can_be_compared_by_their_landmarks(project):
    project.add_clips(1, 2, 3)
    names = {"Hips": "pelvis", "LeftArm": "upperarm_l", "LeftForeArm": "lowerarm_l", "RightLeg": "calf_r"}
    (project.clips / "7.bvh").write_text(to_bvh(demo_animation(7), lambda name: names.get(name, name)))
    assert "Set `compare: auto`" in project.fail(compare="joints").last_line
    assert "extract" not in project.build().jobs
    assert project.movements[7]["neighbors"][0]["id"] == 1
    assert project.embedding["raw_frame_feature_dimensions"] == 14 * 3


def test_each_animation_can_be_a_clip(project):
    project.clips.mkdir(parents=True)
    takes = [replace(demo_animation(number), name=name) for number, name in enumerate(["a/b", "Run", "Run", ""], 1)]
    (project.clips / "set.glb").write_bytes(to_glb(takes, demo_skin()))
    assert "split_animations: true" in project.build().output
    project.build(split_animations=True, exclude="set@4")
    assert list(project.movements) == ["set@a/b", "set@Run", "set@Run_2"]
    assert project.embedding["quality_summary"]["warning"] == 0
    [published] = project.snapshot("web/data/clips").values()
    assert [each["name"] for each in split_glb(published)[0]["animations"]] == ["b", "Run", "Run"]  # no folders
    assert len(project.snapshot("results/timeseries")) == 3


def test_segments_are_clips_and_a_changed_row_redoes_only_its_take(project):
    project.add_clips(1, 2, 3)
    table = project.folder / "segments.csv"
    rows = "file,start,end,label\n1.glb,0,0:10.5,early\n1.glb,10.5,,late\n2.glb,0,8,early\n2.glb,8,{},late\n"
    table.write_text(rows.format(16))
    project.build(segments=table)
    assert list(project.movements)[::4] == [3, "2@8.00-16.00"] and project.embedding["preset"] == "activities"
    assert project.movements["1@0.00-10.50"]["metadata"] == {"label": "early"}
    assert len(project.snapshot("web/data/clips")) == 1  # the take that was not cut
    atlas, phrases = Atlas.open(project.folder), pd.read_csv(project.results / "tables" / "shared-phrases.csv")
    assert len(phrases) and phrases.end.tolist() == atlas.shared_phrases.end.tolist()

    table.write_text(rows.format(15))
    assert project.planned(segments=table)["extract_batch"] == 1
    table.write_text(rows.format(99))
    assert "from 8 to 99 (s), outside its take" in project.fail(segments=table).last_line

    project.build(segments="auto")
    found = list(project.movements)
    project.build(segments=shutil.copy(project.results / "cuts.csv", table))
    assert list(project.movements) == found


def test_the_scores_table_adds_columns(project, cybersubin):
    tables = f"[{cybersubin / '59.ts'}, {cybersubin / 'no60-elements.csv'}]"
    project.build(clips=cybersubin / "clips" / "2.glb", labels=tables, labels_id_column="pose_number")
    assert project.movements[2]["english"] == "The Beginning"
    assert project.movements[2]["metadata"]["avg_energy_percentage"] == "34.180"


def test_a_file_of_animations_needs_no_rig_settings(shared_data):
    atlas = Atlas.fit(shared_data / "gltf" / "m2m-rigify-44clips.glb", split_animations=True)
    poses = [
        f"m2m-rigify-44clips@{name}" for name in ("Pistol_Aim_Down", "Pistol_Aim_Neutral", "Pistol_Aim_Up", "T-Pose")
    ]
    assert atlas.audit.issues.explode().dropna().tolist() == [f"{pose} does not move." for pose in poses]
    assert (atlas.audit.quality == "verified").sum() == 40


@pytest.mark.parametrize(
    ("name", "settings", "queries", "required", "long_takes"),
    [
        ("hdm05", {}, 287, (0.99, 0.95), []),
        (
            "bandai1",
            {"performer_column": "style", "smallest_class": 15},
            165,
            (0.88, 0.75),
            ["dataset-1_dance-short_normal_001.bvh"],
        ),
    ],
)
def test_labelled_collections_are_retrieved_with_no_setting_of_the_method(
    project, shared_data, name, settings, queries, required, long_takes
):
    clips = shared_data / name
    project.build("evaluate", clips=clips, labels=clips / "labels.csv", bootstrap=0, **settings)
    scores = json.loads((project.results / "evaluation.json").read_bytes())["labels"]
    assert (project.embedding["settings"]["preset"], scores["queries"]) == ("dynamic", queries)
    assert scores["nearest_neighbor_accuracy"] >= required[0] and scores["mean_average_precision"] >= required[1]
    assert project.embedding["up_axis"] == "y"
    assert [issue.partition(" lasts ")[0] for issue in project.embedding["collection_issues"]] == long_takes
    assert not any(movement["rest_pose_trimmed"] for movement in project.movements.values())
