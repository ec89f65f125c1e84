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

PUBLISH = dict.fromkeys(("describe", "provenance", "validate", "release", "phrase_table", "bundle", "open_site"), 1)
OF_THE_FEATURES = ("features", "common_features", "phrases")
COMPARE = dict.fromkeys((*OF_THE_FEATURES, "dtw", "distance_matrix", "umap", "linkage", "bootstrap"), 1) | PUBLISH
COLLECTION = {"avatars": 1, "moments": 1} | COMPARE
OTHER_CLIPS = {"labels": 1} | COLLECTION
OUTPUTS = ("results/distance-matrix.npy", "results/embedding.json", "web/data")


def test_changed_settings_and_labels(five):
    assert five.planned() == {}
    assert five.planned(seed=1) == {"umap": 1} | PUBLISH
    assert five.planned(phase_frames=32) == COMPARE
    assert five.planned(sample_rate=6) == {"extract": 5, "timeseries_schema": 1} | COLLECTION
    (five.folder / "data" / "labels.csv").write_text("id,english\n1,First\n")
    os.utime(five.folder / "data" / "labels.csv", (0, 0))
    assert five.build().jobs == {"labels": 1} | PUBLISH
    assert five.movements[1]["english"] == "First"


def test_a_stage_runs_again_when_its_code_changes_even_if_it_failed_meanwhile(five):
    script = five.folder / "workflow" / "scripts" / "linkage.py"
    code = script.read_text()
    script.write_text(code + "1 / 0\n")
    assert "ZeroDivisionError" in five.fail().last_line
    script.write_text(code + "# Mended.\n")
    assert five.planned() == {"linkage": 1, "bootstrap": 1} | PUBLISH
    with (five.folder / "workflow" / "runtime" / "steps.py").open("a") as runtime:
        runtime.write("# Changed.\n")
    assert five.planned()["extract"] == 5


def test_replaced_added_and_removed_clips(five):
    (five.clips / "2.glb").write_bytes(demo_glb(8))
    assert five.planned() == {"extract": 1} | COLLECTION
    (five.clips / "2.glb").write_bytes(demo_glb(14))
    os.utime(five.clips / "2.glb", (0, 0))
    assert five.build().jobs == {"extract": 1} | COLLECTION
    assert five.movements[2]["animation_name"] == "Bright march"

    five.build("results/csv/01.csv")
    (five.results / "csv" / "mine.csv").write_text("a user's own")
    before, names = five.snapshot(*OUTPUTS), set(five.snapshot("results", "web"))
    five.add_clips(6)
    assert five.build().jobs == {"extract": 1} | OTHER_CLIPS
    five.build("results/csv/06.csv")
    (five.clips / "6.glb").unlink()
    assert five.build().jobs == {"prune": 1} | OTHER_CLIPS
    assert five.snapshot(*OUTPUTS) == before
    assert set(five.snapshot("results", "web")) == names | {"results/logs/prune.log"}
    assert five.planned() == {}

    table, clip = pd.read_csv(five.results / "csv" / "01.csv"), Clip.load(five.results / "timeseries" / "01.npz")
    assert_allclose(table[table.joint == "Head"].world_position_y, clip.world_position[:, 4, 1], rtol=1e-6)


def test_results_are_not_trusted_without_snakemakes_records(five):
    shutil.rmtree(five.folder / ".snakemake")
    assert five.planned()["extract"] == 5


def test_a_matrix_is_not_trusted_after_its_dtw_job_failed(five):
    before, obstacle = five.matrix, five.results / "work" / "dtw" / ".0.npy.partial"
    obstacle.mkdir()
    five.fail(dtw_band=0)
    obstacle.rmdir()
    five.build(dtw_band=0)
    assert (five.matrix > before).any()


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
    with project.start("results/work/features.npz") as first:
        read_until(first, "Rule: extract")
        first.send_signal(signal.SIGSTOP)
        try:
            second = project.fail()
        finally:
            first.send_signal(signal.SIGCONT)
        first.communicate()
    assert "another build is already running" in second.last_line
    assert (second.jobs, first.returncode) == ({}, 0)
