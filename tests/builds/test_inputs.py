"""Bad and unusual input, through the whole workflow."""

from dataclasses import replace

import pytest

from motion_atlas.demo.glb import to_glb
from motion_atlas.demo.puppet import standing
from motions import demo_animation, demo_glb, demo_skin, join_glb


def test_bad_clips_end_the_run_by_name_and_lose_nothing(project):
    project.add_clips(1, 2, 3)
    project.build()
    atlas = project.snapshot("web/data", "results/embedding.json", "results/timeseries/01.npz")
    bad = {
        "2.glb": (demo_glb(2)[:5000], "truncated"),
        "5.glb": (b"", "empty"),
        "6.glb": (b"just some text", "not a GLB"),
        "7.glb": (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
        "8.glb": (join_glb({"nodes": [{}]}, b""), "no animation"),
    }
    project.add_clips(4)
    for name, (content, _) in bad.items():
        (project.clips / name).write_bytes(content)
    failed = project.fail()
    for line, (name, (_, cause)) in zip(failed.output.splitlines()[-len(bad) :], bad.items(), strict=True):
        assert line.startswith(f"Error: data/clips/{name}: ") and cause in line
    assert project.snapshot("web/data", "results/embedding.json", "results/timeseries/01.npz") == atlas

    advice = failed.output.partition("put this in config.yaml:\n")[2].partition("Error:")[0]
    (project.folder / "config.yaml").write_text(advice)
    assert "extract" not in project.build().jobs
    assert project.embedding["collection"]["excluded"] == list(bad)
    assert list(project.movements) == [1, 3, 4]
    assert sorted(log.stem for log in (project.results / "logs" / "extract").iterdir()) == ["01", "03", "04"]


def test_a_failed_bundle_keeps_the_last_atlas_and_runs_again(five):
    atlas = five.snapshot("web/data")
    (five.results / ".summary.txt.partial").mkdir()
    five.fail(title="New")
    del atlas["web/data/collection.json"]  # which no page reads
    assert atlas.items() <= five.snapshot("web/data").items()
    (five.results / ".summary.txt.partial").rmdir()
    assert five.build(title="New").jobs == {"open_site": 1}
    assert len(five.snapshot("web/data/index")) == 1


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"phase_frame": 32}, "did you mean `phase_frames`"),
        ({"sample_rate": -1}, "`sample_rate`"),
        ({"clips": "nowhere"}, "nowhere does not exist"),
        ({"clips": "data/clips"}, "data/clips is empty"),
        ({"labels": "nothing.csv"}, "nothing.csv: No such file"),
    ],
)
def test_a_bad_setting_is_named_before_any_job(project, config, message):
    project.clips.mkdir(parents=True)
    assert message in project.fail(**config).last_line
    assert not project.results.exists()


def test_files_of_another_kind_are_not_passed_over_for_the_demo(project):
    project.clips.mkdir(parents=True)
    (project.clips / "walk.blend").touch()
    assert "only .blend" in project.fail().last_line


def test_odd_names_no_mesh_and_no_motion(project):
    project.clips.mkdir(parents=True)
    files = {
        "รำ ไทย.GLB": demo_glb(1),
        "a {b} [c] $(d).v2.glb": to_glb([demo_animation(2)], None),
        "still.glb": to_glb([standing()], demo_skin()),
    }
    for name, content in files.items():
        (project.clips / name).write_bytes(content)
    project.build()
    assert list(project.movements) == ["a {b} [c] $(d).v2", "still", "รำ ไทย"]
    assert project.planned() == {}


@pytest.mark.parametrize("copies", [1, 3])
def test_a_collection_of_one_motion(project, copies):
    project.clips.mkdir(parents=True)
    for number in range(copies):
        (project.clips / f"{number}.glb").write_bytes(demo_glb(1))
    project.build()
    assert project.embedding["quality_summary"] == {"verified": 1, "warning": copies - 1}
    assert all(movement["map"] == {"x": 0.5, "y": 0.5} for movement in project.movements.values())


def test_the_clip_with_another_skeleton_is_the_one_named(project):
    project.add_clips(2, 3)
    odd = replace(demo_animation(1), joint_names=[*demo_animation(1).joint_names[:-1], "Claw"])
    (project.clips / "1.glb").write_bytes(to_glb([odd], demo_skin()))
    last_line = project.fail(compare="joints").last_line
    assert "1.glb: its skeleton differs" in last_line and "adds claw" in last_line


def test_too_many_clips_are_refused_at_the_start(project):
    project.clips.mkdir(parents=True)
    for number in range(30_001):
        (project.clips / f"{number}.bvh").touch()
    assert "the limit is 30,000" in project.fail().last_line
