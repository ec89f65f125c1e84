"""Extraction in batches, as a large collection gets it."""

import os

from motion_atlas.demo.glb import to_glb
from motions import demo_animation, demo_glb, demo_skin

OUTPUTS = ("results/distance-matrix.npy", "results/embedding.json", "results/timeseries", "web/data")


def archive_times(project):
    return {path.stem: path.stat().st_mtime_ns for path in (project.results / "timeseries").iterdir()}


def redone(project, *arguments, **config):
    """The clips that a build extracts."""
    before = archive_times(project)
    project.build(*arguments, **{"clips_per_job": 3} | config)
    return {clip for clip, time in archive_times(project).items() if before.get(clip) != time}


def test_batches_give_the_same_bytes(demo, project):
    jobs = project.build(clips_per_job=10).jobs
    assert (jobs["extract_batch"], jobs["extract"]) == (3, 0)
    assert project.snapshot(*OUTPUTS) == demo.snapshot(*OUTPUTS)


def test_only_what_changed_or_is_missing_is_extracted_again(project):
    project.add_clips(2, 3, 4, 5, 6)
    assert project.build(clips_per_job=3).jobs["extract_batch"] == 2
    (project.clips / "3.glb").write_bytes(demo_glb(9))
    os.utime(project.clips / "3.glb", (0, 0))
    project.add_clips(1)  # which moves every other clip along
    (project.clips / "6.glb").unlink()
    assert redone(project) == {"01", "03"}
    assert project.movements[3]["animation_name"] == "Flowing turn"
    assert set(archive_times(project)) == {"01", "02", "03", "04", "05"}

    (project.results / "timeseries" / "04.npz").unlink()
    assert redone(project, "all", "results/csv/04.csv") == {"04"}
    assert project.planned(clips_per_job=3) == {}


def test_new_settings_are_not_missed_across_a_change_to_batches_and_back(five):
    first, clips = five.snapshot(*OUTPUTS), set(archive_times(five))
    assert redone(five, sample_rate=6) == redone(five, sample_rate=8) == clips
    five.build()
    assert five.snapshot(*OUTPUTS) == first
    assert not five.snapshot("results/logs/extract_batch")
    assert five.planned(clips_per_job=3, sample_rate=8)["extract_batch"] == 2


def test_the_clips_of_one_file_are_one_job_and_other_files_keep_their_own(five):
    for name in ("a", "b"):
        (five.clips / f"{name}.glb").write_bytes(to_glb([demo_animation(7), demo_animation(8)], demo_skin()))
    jobs = five.build(split_animations=True).jobs
    assert (jobs["extract_batch"], jobs["extract"], len(five.movements)) == (2, 0, 9)
    (five.clips / "a.glb").write_bytes(to_glb([demo_animation(9), demo_animation(8)], demo_skin()))
    (five.clips / "1.glb").write_bytes(demo_glb(10))
    jobs = five.planned(split_animations=True)
    assert (jobs["extract_batch"], jobs["extract"]) == (1, 1)


def test_every_bad_clip_of_a_batch_is_named_and_the_good_ones_are_kept(project):
    project.add_clips(2)
    for name in ("1.bvh", "3.glb"):
        (project.clips / name).write_text("no motion")
    output = project.fail(clips_per_job=3).output
    assert 'exclude:\n  - "1.bvh"\n  - "3.glb"\nError: data/clips/1.bvh: ' in output
    assert redone(project, exclude="[1, 3]") == set()
