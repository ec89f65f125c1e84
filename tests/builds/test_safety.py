"""A build loses no file, publishes nothing unintended, and leaves no mixture of old and new."""

import gzip
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from motion_atlas import AtlasError, Clip
from motion_atlas.tensors import load_preprocessed
from motions import demo_glb
from runtime.script import Call, run_script

COMMAND = Path(sys.executable).with_name("motion-atlas")


def test_a_users_files_stay_and_only_what_was_meant_is_published(project):
    mine = {f"web/data/clips/{name}.glb": demo_glb(n) for n, name in enumerate(("008", "009", "010", "secret"), 1)}
    mine |= {"web/data/names.csv": b"id,english,school,contact\n8,Eight,court,ann@example.org\n"}
    mine |= {"web/data/raw/a.txt": b"a", "results/logs/mine.log": b"b", "results/figures/map.png": b"c"}
    for name, content in mine.items():
        (project.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (project.folder / name).write_bytes(content)
    (project.folder / "config.yaml").write_text("clips: web/data\nlabels: web/data/names.csv\nexclude: [010, secret]")

    output = project.build().output
    assert list(project.movements) == [8, 9] and project.snapshot(*mine) == mine
    assert (
        "exposes source files (the avatar and animation of 2 clips)" in output and "labels: english, school." in output
    )
    [index] = map(gzip.decompress, project.snapshot("web/data/index").values())
    assert b"court" in index and b'"excluded":2' in index
    assert not any(text in index for text in (b"secret", b"010.glb", b"example.org", b"contact"))
    assert "results/figures/map.png: not an atlas's" in project.fail("figures").last_line

    whole = project.snapshot("results/distance-matrix.npy", "results/embedding.json")
    (project.web / "data" / "clips" / "008.glb").unlink()
    (project.web / "data" / "names.csv").write_text("no header")
    assert "names.csv" in project.fail().last_line
    assert project.snapshot(*whole) == whole


def test_a_tab_in_the_config_is_the_closing_line(project):
    (project.folder / "config.yaml").write_text("rig:\n\thips: Pelvis")
    failed = project.fail()
    assert failed.last_line.startswith("Error: config.yaml: line 2") and "common.smk" not in failed.output


@pytest.mark.parametrize(
    ("error", "cause"), [(OSError(28, "No space left on device"), "the disk is full"), (MemoryError(), "out of memory")]
)
def test_a_machine_that_runs_out_is_named_as_the_cause(tmp_path, monkeypatch, error, cause):
    def run(log):
        raise error

    monkeypatch.setattr("runtime.script.load", lambda step: {"run": run})
    with pytest.raises(AtlasError, match=f"{cause}.* in the step `linkage`"):
        run_script(Call("linkage", str(tmp_path / "log"), {}, {}))


def test_what_the_first_release_stored_opens_and_rebuilds_in_place(shared_data, tmp_path):
    with tarfile.open(shared_data / "released" / "atlas-60d5788.tar.gz") as archive:
        archive.extractall(tmp_path, filter="data")
    atlas, stored = tmp_path / "atlas", Path(shutil.copytree(tmp_path / "atlas", tmp_path / "stored"))
    for path in (stored / "results" / "timeseries").iterdir():
        clip = Clip.load(path)
        for name, array in np.load(path).items():
            assert_array_equal(getattr(clip, name, 1), array)
    for name in ("preprocessed.npz", "preprocessed-nodes.npz"):
        loaded = load_preprocessed(stored / name)
        assert_array_equal(
            np.concatenate([each["root_pos"] for each in loaded["clips"]]), np.load(stored / name)["root_pos"]
        )

    (atlas / "web" / "data" / "survey.csv").write_text("mine")
    subprocess.run([COMMAND, "build", "--out", atlas], check=True, capture_output=True)
    assert (atlas / "web" / "data" / "survey.csv").read_text() == "mine"
    assert (atlas / "config.yaml").read_bytes() == (stored / "config.yaml").read_bytes()
    assert len(list((atlas / "web" / "data" / "index").iterdir())) == 1
    assert (atlas / "results" / "tensors.npz").stat().st_mtime > (stored / "results" / "tensors.npz").stat().st_mtime
    assert_allclose(*(np.load(each / "results" / "distance-matrix.npy") for each in (atlas, stored)), atol=1e-4)
    assert_allclose(*(np.load(each / "results" / "tensors.npz")["data"] for each in (atlas, stored)), atol=1e-5)
