"""Extraction in batches, as a large collection gets it."""

import os

import pytest

from motions import demo_glb

OUTPUTS = ("results/distance-matrix.npy", "results/embedding.json", "results/timeseries", "web/data")


def archive_times(project):
    return {path.stem: path.stat().st_mtime_ns for path in (project.results / "timeseries").iterdir()}


def redone(project, *arguments, **config):
    """The clips that a build extracts."""
    before = archive_times(project)
    project.build(*arguments, **{"clips_per_job": 3} | config)
    return {clip for clip, time in archive_times(project).items() if before.get(clip) != time}


@pytest.fixture
def built(project):
    project.add_clips(2, 3, 4, 5, 6)
    assert project.build(clips_per_job=3).jobs["extract_batch"] == 2
    return project


def test_batches_give_the_same_bytes(demo, project):
    jobs = project.build(clips_per_job=10).jobs
    assert (jobs["extract_batch"], jobs["extract"]) == (3, 0)
    assert project.snapshot(*OUTPUTS) == demo.snapshot(*OUTPUTS)


def test_only_what_changed_or_is_missing_is_extracted_again(built):
    (built.clips / "3.glb").write_bytes(demo_glb(9))
    os.utime(built.clips / "3.glb", (0, 0))
    built.add_clips(1)  # which moves every other clip along
    (built.clips / "6.glb").unlink()
    assert redone(built) == {"01", "03"}
    assert built.movements[3]["animation_name"] == "Flowing turn"
    assert set(archive_times(built)) == {"01", "02", "03", "04", "05"}

    (built.results / "timeseries" / "04.npz").unlink()
    assert redone(built, "all", "results/csv/04.csv") == {"04"}
    assert built.build(clips_per_job=3).jobs == {}


def test_new_settings_are_not_missed_across_a_change_to_batches_and_back(project):
    project.add_clips(1, 2)
    project.build()
    first = project.snapshot(*OUTPUTS)
    assert redone(project, sample_rate=6) == redone(project, sample_rate=8) == {"01", "02"}
    project.build()
    assert project.snapshot(*OUTPUTS) == first
    assert not project.snapshot("results/work/batches")


def test_every_bad_clip_of_a_batch_is_named_and_the_good_ones_are_kept(project):
    project.add_clips(2)
    for name in ("1.bvh", "3.glb"):
        (project.clips / name).write_text("no motion")
    output = project.fail(clips_per_job=3).output
    assert 'exclude:\n  - "1.bvh"\n  - "3.glb"\nError: data/clips/1.bvh: ' in output
    assert redone(project, exclude="[1, 3]") == set()
