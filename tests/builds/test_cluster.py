"""The rules as separate processes that share only a folder."""

import shutil

import yaml

from harness import ROOT

SUBMIT = """#!/bin/sh
# Notes what a job asks for, and runs it in the background.
echo "$1 $2 $3 $4" >> submitted
sh "$5" >> cluster.log 2>&1 &
echo $!
"""


def test_the_slurm_profile_gives_the_same_matrix_through_a_generic_cluster(five, project):
    project.add_clips(1, 2, 3, 4, 5)
    shutil.copy(five.folder / "data" / "labels.csv", project.folder / "data")
    profile = yaml.safe_load((ROOT / "profiles" / "slurm" / "config.yaml").read_bytes())
    profile = {key: value for key, value in profile.items() if not key.startswith("slurm-")}
    profile |= {
        "executor": "cluster-generic",
        "cluster-generic-submit-cmd": "sh submit.sh {name} {threads} {resources.mem_mb} {resources.runtime}",
        "seconds-between-status-checks": 1,
    }
    (project.folder / "profiles" / "slurm" / "config.yaml").write_text(yaml.safe_dump(profile))
    (project.folder / "submit.sh").write_text(SUBMIT)

    assert project.build("--workflow-profile", "slurm", afresh=True, cores=4).jobs["extract"] == 5
    assert project.snapshot("results/distance-matrix.npy", "web/data") == five.snapshot(
        "results/distance-matrix.npy", "web/data"
    )
    submitted = [line.split() for line in (project.folder / "submitted").read_text().splitlines()]
    assert [minutes for name, _, _, minutes in submitted if "extract" in name] == ["4"]  # two rounds
    assert ["dtw", "1", "1000", "30"] in submitted
    assert project.planned() == {}


def test_many_chunks_ask_for_many_cores(demo):
    assert "threads: 8" in demo.build("-n", dtw_chunk_seconds=0.001).output
