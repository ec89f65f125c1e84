"""The `motion-atlas` command, from a wheel installed outside the checkout."""

import json
import re
import subprocess
import sys
import urllib.error
import urllib.request
import venv
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from bvh_writer import to_bvh
from harness import ROOT
from motions import demo_animation, demo_glb

STICK = """HIERARCHY
ROOT a { OFFSET 0 0 0 CHANNELS 3 Zrotation Xrotation Yrotation
JOINT b { OFFSET 0 1 0 CHANNELS 3 Zrotation Xrotation Yrotation End Site { OFFSET 0 1 0 } } }
MOTION
Frames: 2
Frame Time: 1
0 0 0 0 0 0
9 0 0 9 0 0
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A new environment that borrows this one's dependencies, and an atlas built with it."""
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    venv.create(folder / "env", symlinks=True)
    install = ["--python", folder / "env", "install", "-q", "--no-deps", "--no-index", *folder.glob("*.whl")]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    [packages] = folder.glob("env/lib/*/site-packages")
    (packages / "dependencies.pth").write_text("\n".join(path for path in sys.path if path.endswith("-packages")))
    assert not (packages / "motion_atlas" / "project" / "web" / "data").exists()

    clips = folder / "my clips [รำ]"
    clips.mkdir()
    for number in (1, 2, 7):
        (clips / f"{number}.glb").write_bytes(demo_glb(number))
    (clips / "8.bvh").write_text(to_bvh(demo_animation(8)))
    (folder / "names.tsv").write_text("id\tenglish\n7\tSeven\n")
    program = folder / "env" / "bin" / "motion-atlas"

    def run(*arguments, status=0, cwd=folder):
        done = subprocess.run([program, *arguments], cwd=cwd, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    output = run(
        "build", clips.name, "--out", "the atlas", "--labels", "names.tsv", "--config", "seed=3", "--cores", "2"
    )
    return SimpleNamespace(folder=folder, clips=clips, program=program, run=run, output=output)


def test_build_shows_progress_and_a_summary(installed):
    assert re.search(r"Building: +\d+%", installed.output) and "jobid" not in installed.output
    assert "Assuming" not in installed.output and "profile" not in installed.output
    assert "4 verified" in installed.output and "motion-atlas serve 'the atlas'" in installed.output
    assert '"random_seed": 3' in (installed.folder / "the atlas" / "results" / "embedding.json").read_text()
    assert "dry-run" in installed.run("build", installed.clips, "--out", "the atlas", "--config", "seed=4", "-n")


def test_neighbors_and_export(installed):
    assert re.fullmatch(r"7\t\d+\.\d{3}\tSeven\n", installed.run("neighbors", "01", "-n", "1", "--out", "the atlas"))
    assert "there is no clip 5" in installed.run("neighbors", "5", "--out", "the atlas", status=1)
    [match] = json.loads(
        installed.run("find", "1", "--from", "1", "--to", "3", "-n", "1", "--json", "--out", "the atlas")
    )
    assert (match["id"], match["verdict"]) == (1, "very close") and match["start"] > 3
    table = installed.run("export-csv", "8", cwd=installed.folder / "the atlas").strip()
    assert pd.read_csv(installed.folder / "the atlas" / table).joint[0] == "Hips"


def test_inspect(installed):
    report = installed.run("inspect", installed.clips / "1.glb")
    assert "Gentle wave" in report and re.search(r"LeftForeArm +left-arm +left elbow", report)
    (installed.folder / "odd.bvh").write_text(STICK)
    assert "rig: {hips: JOINT" in installed.run("inspect", "odd.bvh", status=1)


def test_serve_gives_the_site_on_loopback_and_nothing_else(installed):
    command = [installed.program, "serve", "the atlas", "--port", "0"]
    with subprocess.Popen(command, cwd=installed.folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            [site] = re.findall(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            for file in ("avatar-map.html", "js/main.js", "vendor/three/build/three.core.min.js", "data/atlas.json"):
                assert urllib.request.urlopen(site + file).status == 200
            with pytest.raises(urllib.error.HTTPError, match="404"):
                urllib.request.urlopen(site + "../results/embedding.json")
        finally:
            server.terminate()


def test_init_then_build_with_a_bad_file(installed, tmp_path):
    installed.run("init", cwd=tmp_path)
    assert "already exists" in installed.run("init", cwd=tmp_path, status=1)
    (tmp_path / "data" / "clips" / "1.glb").write_bytes(demo_glb(1))
    (tmp_path / "data" / "clips" / "2.bvh").touch()
    failure = installed.run("build", "--out", "elsewhere", cwd=tmp_path, status=1)
    assert 'exclude:\n  - "2.bvh"\n' in failure and failure.endswith("2.bvh: the file is empty\n")
    assert "Traceback" not in failure


def test_a_folder_with_someone_elses_site_is_refused(installed, tmp_path):
    (tmp_path / "web").mkdir()
    (tmp_path / "web" / "index.html").write_text("mine")
    assert "web/index.html: not an atlas's" in installed.run("build", installed.clips, cwd=tmp_path, status=1)
    assert (tmp_path / "web" / "index.html").read_text() == "mine"
    assert not (tmp_path / "last-build.yaml").exists()


def test_an_output_on_request_repeats_what_build_remembered(installed):
    output = installed.run("tensors", "--out", "the atlas", "--config", "tensor_length=10")
    assert "seed=3" in output and "See the atlas/results/tensors.npz\n" in output
    with np.load(installed.folder / "the atlas" / "results" / "tensors.npz") as tensors:
        assert tensors["mask"].shape == (4, 10)


def test_a_users_profile_is_used(installed, tmp_path):
    (tmp_path / "config.yaml").write_text("dry-run: true\nset-resources: {plots: {mem_mb: 1234}}")
    output = installed.run("figures", "--out", "the atlas", "--workflow-profile", tmp_path)
    assert "mem_mb=1234" in output and not (installed.folder / "the atlas" / "results" / "figures").exists()
