import numpy as np
import pandas as pd
import pytest

from motion_atlas import AtlasError
from motion_atlas.atlas.audit import Provenance, audit
from motion_atlas.atlas.collection import find_clips
from motion_atlas.atlas.validation import check_archive, check_matrix
from motion_atlas.clip import sample_clip
from motion_atlas.clip.metrics import clip_metrics
from motion_atlas.export.long_form import write_long_form
from motions import demo_animation


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()


def test_clips_are_found_in_natural_order_without_litter(tmp_path):
    touch(
        tmp_path,
        "10.glb",
        "02.GLB",
        "take 10.glb",
        "sub/take 9.glb",
        "๑.glb",
        "._2.glb",
        ".git/3.glb",
        "notes.txt",
    )
    assert [(clip.id, clip.key) for clip in find_clips(tmp_path)[0]] == [
        (2, "02"),
        (10, "10"),
        ("take 9", "take 9"),
        ("take 10", "take 10"),
        ("๑", "๑"),
    ]


def test_clips_are_excluded_by_id_name_path_or_pattern(tmp_path):
    touch(tmp_path, "1.glb", "01.bvh", "2.glb", "a [b].bvh", "old/3.glb", "old/4.glb", "new/5.glb", "15.glb")
    clips, excluded, *_ = find_clips(tmp_path, ["01.BVH", "02", "a [b].bvh", "old/*", "5.glb"])
    assert [clip.path.name for clip in clips] == ["1.glb", "15.glb"]
    assert excluded == ["01.bvh", "2.glb", "a [b].bvh", "new/5.glb", "old/3.glb", "old/4.glb"]


def kept(folder, *entries):
    return [clip.id for clip in find_clips(folder, entries).clips]


@pytest.mark.parametrize(
    ("entry", "gone"),
    [
        ("010", 10),
        ("01_01", "01_01"),
        *((entry, "walk") for entry in ("drafts", "drafts/", "./Drafts", "drafts\\walk", "{}/drafts/walk.bvh", "w?lk")),
    ],
)
def test_an_exclusion_means_what_was_typed(tmp_path, entry, gone):
    touch(tmp_path, "008.glb", "010.glb", "101.glb", "01_01.bvh", "drafts/walk.bvh")
    assert set(kept(tmp_path)) - set(kept(tmp_path, entry.format(tmp_path))) == {gone}


@pytest.mark.parametrize("entry", ["drats", "drafs/*", "wlak", "8.gbl", "8.bvh", "old/8.glb", "8@take", "8, 9"])
def test_an_exclusion_that_may_be_a_slip_stops_the_build(tmp_path, entry):
    touch(tmp_path, "8.glb", "9.glb", "drafts/walk.bvh")
    with pytest.raises(AtlasError, match=r"names no clip\. Did you mean"):
        find_clips(tmp_path, [entry])


def test_an_exclusion_of_a_clip_that_is_gone_is_reported(tmp_path):
    touch(tmp_path, "8.glb", "9.glb")
    assert find_clips(tmp_path, ["7.glb", "9", "rehearsal/*"]).unused_exclusions == ["7.glb", "rehearsal/*"]


def test_linked_folders_are_read_once_and_what_is_not_read_is_counted(tmp_path):
    touch(tmp_path, "clips/1.glb", "elsewhere/2.glb", "clips/a.blend", "clips/b.BLEND", "clips/.3.glb", "clips/x.txt")
    touch(tmp_path / "clips", "course/atlas.json", "course/4.glb")
    for name, target in {"more": "elsewhere", "again": "clips/course", "loop": "clips", "lost": "nowhere"}.items():
        (tmp_path / "clips" / name).symlink_to(tmp_path / target)
    found = find_clips(tmp_path / "clips")
    assert [clip.path.parent.name for clip in found.clips] == ["clips", "more", "course"]
    assert found.unread == {".blend": 2, "broken link": 1, "hidden .glb": 1}


def test_one_of_a_files_animations_is_expected_to_have_no_other_name():
    clips = [Provenance(f"{n}@take{n}", "", [], [f"take{n}"], f"take{n}", 0, [], True) for n in (1, 2)]
    assert [verdict.issues for verdict in audit(clips, "take{id}", np.arange(2))] == [[], []]


def test_files_with_one_stem_get_ids_from_their_paths(tmp_path):
    touch(tmp_path, "amc/02.bvh", "fbx/2.bvh", "walk.bvh", "walk.glb", "old/run.bvh", "7.glb")
    assert kept(tmp_path) == [7, "amc/02", "fbx/2", "run", "walk.bvh", "walk.glb"]
    assert kept(tmp_path, "amc/02", "walk.glb") == [2, 7, "run", "walk"]
    touch(tmp_path, "AMC_02.bvh")
    with pytest.raises(AtlasError, match=r"AMC_02\.bvh and .*02\.bvh would both be clip"):
        find_clips(tmp_path)


def test_an_array_that_is_not_motion_is_counted(tmp_path):
    touch(tmp_path, "1.bvh")
    np.save(tmp_path / "matrix.npy", np.eye(5))
    assert (kept(tmp_path), find_clips(tmp_path).unread) == ([1], {".npy": 1})


def verdicts(animations, same_as, digests="abcdef"):
    clips = [
        Provenance(
            number, f"{number}.glb", [digest], names, f"take{number}" if f"take{number}" in names else names[-1], 0, []
        )
        for number, (names, digest) in enumerate(zip(animations, digests, strict=False), 1)
    ]
    return audit(clips, "take{id}", np.array(same_as))


def test_the_audit_blames_the_copy_and_not_the_original():
    result = verdicts([["take2"], ["take2"], ["take3", "take1"], ["take1", "take3"]], [0, 0, 2, 2], "aabc")
    assert [verdict.selection for verdict in result] == ["single-fallback", "exact-name", "exact-name", "last-fallback"]
    assert [verdict.quality for verdict in result] == ["warning", "verified", "verified", "warning"]
    assert [[issue for issue in verdict.issues if "holds" not in issue] for verdict in result] == [
        ["1.glb has no animation take1, so take2 is used.", "1.glb is byte-identical to 2.glb."],
        [],
        [],
        ["4.glb has no animation take4, so take3 is used.", "4.glb repeats the motion of 3.glb."],
    ]
    assert result[2].issues == ["3.glb holds 2 animations (take3, take1); take3 is used."]


def test_a_collection_with_other_naming_gets_no_warnings_for_it():
    assert [verdict.quality for verdict in verdicts([["mixamo.com"], [""]], [0, 1])] == ["verified"] * 2
    assert [verdict.quality for verdict in verdicts([["take1"], ["a"], ["b"]], [0, 1, 2])] == ["verified"] * 3
    mixed = [Provenance(clip, "", [], [name], name, 0, []) for clip, name in ((1, "take1"), ("walk", "mixamo.com"))]
    assert [verdict.quality for verdict in audit(mixed, "take{id}", np.arange(2))] == ["verified"] * 2


def test_energy_is_each_regions_share_of_rms_speed():
    clip = sample_clip(demo_animation(1))
    clip.linear_velocity[:] = 0
    assert clip_metrics(clip)["symmetry_balance"] == 1
    clip.linear_velocity[:, clip.joint_groups == "left-leg", 0] = 3
    clip.linear_velocity[:, clip.joint_groups == "right-arm", 1] = 1
    metrics = clip_metrics(clip)
    assert (metrics["dominant_group"], metrics["symmetry_balance"]) == ("left-leg", 0.5)
    assert (metrics["body_energy"]["left-leg"], metrics["body_energy"]["right-arm"]) == (0.75, 0.25)


def test_a_joints_name_is_never_a_formula(tmp_path):
    clip = sample_clip(demo_animation(1))
    clip.joint_names[0] = "=1+1"
    write_long_form(clip, tmp_path / "clip.csv")
    assert pd.read_csv(tmp_path / "clip.csv")["joint"][:2].tolist() == ["'=1+1", "Spine"]


def test_validation_notices_damage():
    clip = sample_clip(demo_animation(1))
    metrics = clip_metrics(clip)
    assert not list(check_archive(clip, metrics))
    clip.world_position[3, 3] = np.nan
    clip.local_rotation_xyzw[0] *= 2
    assert len(list(check_archive(clip, metrics))) == 2
    assert list(check_matrix(np.array([[0, 1], [2, 0]]), 2)) == ["it is not symmetric with a zero diagonal"]
