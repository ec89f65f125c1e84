"""Which jobs run after each kind of change."""

import os
import shutil
import signal
import time

import pandas as pd
import psutil
import pytest
from numpy.testing import assert_allclose

from motion_atlas import Clip
from motions import demo_glb

PUBLISH = {"describe": 1, "provenance": 1, "validate": 1, "release": 1, "bundle": 1}
COMPARE = {
    "features": 1,
    "dtw": 1,
    "distance_matrix": 1,
    "umap": 1,
    "linkage": 1,
    "comparisons": 1,
    "bootstrap": 1,
} | PUBLISH
COLLECTION = {"avatars": 1} | COMPARE
OTHER_CLIPS = {"labels": 1} | COLLECTION
OUTPUTS = ("results/distance-matrix.npy", "results/embedding.json", "web/data")


@pytest.fixture
def built(project):
    project.add_clips(1, 2, 3, 4, 5)
    (project.folder / "data" / "labels.csv").write_text("id,english\n1,One\n")
    project.build()
    return project


def test_changed_settings_and_labels(built):
    assert built.build().jobs == {}
    assert built.build(seed=1).jobs == {"umap": 1} | PUBLISH
    (built.folder / "data" / "labels.csv").write_text("id,english\n1,First\n")
    os.utime(built.folder / "data" / "labels.csv", (0, 0))
    assert built.build(seed=1).jobs == {"labels": 1} | PUBLISH
    assert built.movements[1]["english"] == "First"
    assert built.build(seed=1, phase_frames=32).jobs == COMPARE
    assert (
        built.build(seed=1, phase_frames=32, sample_rate=6).jobs == {"extract": 5, "timeseries_schema": 1} | COLLECTION
    )


def test_replaced_added_and_removed_clips(built):
    (built.clips / "2.glb").write_bytes(demo_glb(8))
    assert built.build().jobs == {"extract": 1} | COLLECTION
    (built.clips / "2.glb").write_bytes(demo_glb(14))
    os.utime(built.clips / "2.glb", (0, 0))
    assert built.build().jobs == {"extract": 1} | COLLECTION
    assert built.movements[2]["animation_name"] == "Bright march"

    built.build("results/csv/01.csv")
    (built.results / "csv" / "mine.csv").write_text("a user's own")
    before, names = built.snapshot(*OUTPUTS), set(built.snapshot("results", "web"))
    built.add_clips(6)
    assert built.build().jobs == {"extract": 1} | OTHER_CLIPS
    built.build("results/csv/06.csv")
    (built.clips / "6.glb").unlink()
    assert built.build().jobs == {"prune": 1} | OTHER_CLIPS
    assert built.snapshot(*OUTPUTS) == before
    assert set(built.snapshot("results", "web")) == names | {"results/logs/prune.log"}
    assert built.build().jobs == {}

    table, clip = pd.read_csv(built.results / "csv" / "01.csv"), Clip.load(built.results / "timeseries" / "01.npz")
    assert_allclose(table[table.joint == "Head"].world_position_y, clip.world_position[:, 4, 1], rtol=1e-6)


def test_results_are_not_trusted_without_snakemakes_records(built):
    shutil.rmtree(built.folder / ".snakemake")
    assert built.build(sample_rate=6).jobs["extract"] == 5


def test_a_matrix_is_not_trusted_after_its_dtw_job_failed(built):
    before, obstacle = built.matrix, built.results / "work" / "dtw" / ".0.npy.partial"
    obstacle.mkdir()
    built.fail(dtw_band=0)
    obstacle.rmdir()
    built.build(dtw_band=0)
    assert (built.matrix > before).any()


def read_until(process, text):
    assert any(text in line for line in process.stdout), f"the build ended before {text!r}"


@pytest.mark.parametrize("moment", ["Rule: extract", "rule features", "rule bundle"])
def test_a_killed_run_is_finished_by_the_next(demo, project, moment):
    with project.start() as process:
        read_until(process, moment)
        helpers = psutil.Process(process.pid).children()
        process.kill()
    deadline = time.monotonic() + 60
    while any(helper.is_running() and helper.status() != psutil.STATUS_ZOMBIE for helper in helpers):
        assert time.monotonic() < deadline, "the worker outlived the build"
        time.sleep(0.05)
    project.build()
    assert project.snapshot(*OUTPUTS) == demo.snapshot(*OUTPUTS)


def test_a_second_run_at_the_same_time_is_refused(project):
    project.add_clips(1, 2, 3)
    with project.start() as first:
        read_until(first, "Rule: extract")
        first.send_signal(signal.SIGSTOP)
        try:
            second = project.fail()
        finally:
            first.send_signal(signal.SIGCONT)
        first.communicate()
    assert "another build is already running" in second.last_line
    assert (second.jobs, first.returncode) == ({}, 0)
