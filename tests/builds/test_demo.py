"""A first build, on a machine with no clips."""

import json
import re
from collections import defaultdict

import numpy as np
from numpy.testing import assert_allclose

from motions import demo_animation


def test_the_log_and_the_outputs_say_that_it_is_synthetic(demo):
    assert "synthetic demo collection" in demo.first_build.output
    assert demo.embedding["collection"]["synthetic"]
    assert demo.embedding["quality_summary"] == {"verified": 24, "warning": 0}
    assert demo.embedding["collection_issues"] == demo.embedding["approximations"] == []


def test_the_known_families_are_found(demo):
    movements, families = demo.movements, defaultdict(set)
    for number, movement in movements.items():
        families[movement["metadata"]["family"]].add(number)
    clades = [set(node["members"]) for node in demo.embedding["lineage_tree"]["nodes"]]
    assert len(families) == 6
    for members in families.values():
        assert members in clades
        assert all(movements[number]["neighbors"][0]["id"] in members for number in members)


def test_the_schema_is_true_of_an_archive(demo):
    """By what is known of the demo's puppet, and by what the descriptions promise."""
    schema, puppet = json.loads((demo.results / "timeseries-schema.json").read_bytes()), demo_animation(1)
    with np.load(demo.folder / demo.movements[1]["timeseries"]) as file:
        archive = dict(file)
    assert archive.keys() == schema["arrays"].keys() >= {"time_seconds", "world_position", "local_rotation_xyzw"}
    sizes = {"joint": len(puppet.joint_names), "xyz": 3, "xyzw": 4}
    for name, description in schema["arrays"].items():
        axes = list(filter(None, re.match(r"\[(.*?)\] \w", description)[1].split(", ")))
        for axis, size in zip(axes, archive[name].shape, strict=True):
            assert sizes.setdefault(axis, size) == size, f"{name}: {axis}"
    times = archive["time_seconds"]
    assert_allclose(np.diff(times)[:-1], 1 / schema["sample_rate_hz"], rtol=0.02)
    assert_allclose(np.linalg.norm(archive["local_rotation_xyzw"], axis=-1), 1, atol=1e-5)
    change = np.gradient(archive["world_position"], times, axis=0)
    assert_allclose(archive["linear_velocity"], change, atol=1e-3 * abs(change).max())


def test_every_job_wrote_a_log(demo):
    logs = list((demo.results / "logs").rglob("*.log"))
    assert len(logs) == demo.first_build.jobs.total()
    assert all(log.read_text("utf-8").strip() for log in logs)


def test_a_clean_build_on_one_core_gives_the_same_bytes(demo, project):
    assert project.build(cores=1, dtw_chunk_seconds=0.001).jobs["dtw"] == 5
    outputs = ("results/distance-matrix.npy", "results/embedding.json", "web/data")
    assert project.snapshot(*outputs) == demo.snapshot(*outputs)


def test_a_dry_run_plans_the_build_and_writes_no_result(project):
    assert "rule extract" in project.build("-n").output
    assert not project.results.exists()
