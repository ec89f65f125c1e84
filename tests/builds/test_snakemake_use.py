"""What a Snakemake user expects: use as a module, and `--delete-all-output`."""

from motion_atlas import Atlas
from motions import demo_glb

MODULE = """
module {name}:
    snakefile: "workflow/Snakefile"
    config: {config}
    prefix: "out/{name}"

use rule * from {name} as {name}_*
"""
ALL = """
use rule umap from a as a_umap with:
    threads: 2

rule all:
    default_target: True
    input: rules.a_atlas.input, rules.b_atlas.input, rules.b_tables.output
"""


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def test_two_modules_build_side_by_side_and_keep_a_users_files(project):
    a, b = project.folder / "out" / "a", project.folder / "out" / "b"
    project.add_clips(1, 2, 3)
    for number in (7, 8):
        write(b / "data" / "clips" / f"{number}.glb", demo_glb(number))
    write(b / "names.csv", b"id,english\n7,Seven\n")
    configs = {"a": {}, "b": {"labels": "names.csv", "clips_per_job": 2}}
    modules = (MODULE.format(name=name, config=config) for name, config in configs.items())
    (project.folder / "Snakefile").write_text("".join(modules) + ALL)

    write(b / "web" / "index.html", b"mine")
    assert "out/b/web/index.html: not an atlas's" in project.fail().last_line
    (b / "web" / "index.html").unlink()
    build = project.build()
    assert (build.jobs["a_extract"], build.jobs["b_extract_batch"]) == (3, 1) and "-d out/b/web" in build.output
    assert (Atlas.open(a).ids, Atlas.open(b).labels.english[7]) == ([1, 2, 3], "Seven")
    assert Atlas.open(b).clip(8).duration > 0 and (a / "web" / "index.html").exists()
    assert not project.results.exists() and project.planned() == {}

    (project.clips / "3.glb").unlink()
    assert not any(rule.startswith("b_") for rule in project.build().jobs)
    assert len(project.snapshot("out/a/results/timeseries")) == 2
    project.build("--delete-all-output")
    assert not project.snapshot("out/a/web/data", "out/b/web/data", "out/b/results/timeseries")


def test_deleting_all_output_leaves_only_logs_and_a_users_files(five):
    five.build(clips_per_job=3)
    mine = {"web/data/clips/mine.glb": b"a", "results/timeseries/mine.npz": b"b"}
    for name, content in mine.items():
        write(five.folder / name, content)
    built = five.snapshot("results", "web")
    assert "Would delete web/data/index/" in five.build("--delete-all-output", "-n", clips_per_job=3).output
    assert five.snapshot("results", "web") == built

    write(five.results / "summary.txt", b"my notes")
    assert "summary.txt: changed since" in five.fail("--delete-all-output", clips_per_job=3).last_line
    write(five.results / "summary.txt", built["results/summary.txt"])
    five.build("--delete-all-output", clips_per_job=3)
    left = five.snapshot("results", "web/data")
    assert {name: left[name] for name in left if not name.endswith((".log", ".written.json"))} == mine
    assert (five.web / "index.html").exists()
