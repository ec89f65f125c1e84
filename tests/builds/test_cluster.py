"""The rules as separate processes that share only a folder."""

import yaml

from harness import ROOT

SUBMIT = """#!/bin/sh
# Notes what a job asks for, and runs it in the background.
echo "$1 $2 $3" >> submitted
sh "$4" >> cluster.log 2>&1 &
echo $!
"""


def test_the_slurm_profile_gives_the_same_matrix_through_a_generic_cluster(demo, project):
    profile = yaml.safe_load((ROOT / "profiles" / "slurm" / "config.yaml").read_bytes())
    profile = {key: value for key, value in profile.items() if not key.startswith("slurm-")}
    profile |= {
        "executor": "cluster-generic",
        "cluster-generic-submit-cmd": "sh submit.sh {name} {threads} {resources.mem_mb}",
        "seconds-between-status-checks": 1,
    }
    (project.folder / "profiles" / "slurm" / "config.yaml").write_text(yaml.safe_dump(profile))
    (project.folder / "submit.sh").write_text(SUBMIT)

    assert project.build("--workflow-profile", "slurm").jobs["extract"] == 24
    assert project.snapshot("results/distance-matrix.npy", "web/data") == demo.snapshot(
        "results/distance-matrix.npy", "web/data"
    )
    submitted = [line.split() for line in (project.folder / "submitted").read_text().splitlines()]
    assert sum("extract" in name for name, _, _ in submitted) == 1
    assert ["dtw", "8", "1000"] in submitted
    assert project.build().jobs == {}
