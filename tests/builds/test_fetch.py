"""`snakemake fetch`, against a server on loopback that stands in for the publisher."""

import hashlib
import json

import pytest

from browser import serve
from harness import ROOT
from motions import demo_glb

MANIFEST = "workflow/resources/cybersubin.json"
PUBLISHED = {f"clips/{number}.glb": demo_glb(number) for number in (1, 2, 3)} | {
    "labels.ts": b"export const names = [{ english: 'One' }, { english: 'Two' }, { english: 'Three' }];"
}


@pytest.fixture
def publisher(project):
    folder = project.folder / "publisher"
    (folder / "clips").mkdir(parents=True)
    for name, content in PUBLISHED.items():
        (folder / name).write_bytes(content)
    files = {name: {"source": name, "sha256": hashlib.sha256(body).hexdigest()} for name, body in PUBLISHED.items()}
    with serve(folder) as url:
        manifest = {"title": "Published", "credit": "By its makers.", "url": url, "files": files}
        (project.folder / MANIFEST).write_text(json.dumps(manifest))
        yield folder


def test_the_next_build_uses_the_download_in_place_of_the_demo(project, publisher):
    project.build()
    assert "Downloading: 100%" in project.build("fetch").output
    project.build()
    assert [movement["english"] for movement in project.movements.values()] == ["One", "Two", "Three"]
    assert project.embedding["collection"] == {
        "title": "Published",
        "credit": "By its makers.",
        "synthetic": False,
        "excluded": [],
    }
    assert not project.snapshot("results/demo")
    assert len(project.snapshot("results/timeseries")) == 3


def test_a_users_file_is_never_replaced(project, publisher):
    project.clips.mkdir(parents=True)
    (project.clips / "2.glb").write_bytes(b"mine")
    assert "Kept your data/clips/2.glb" in project.build("fetch").output
    expected = PUBLISHED | {"clips/2.glb": b"mine"}
    assert project.snapshot("data") == {f"data/{name}": content for name, content in expected.items()}


def test_a_failed_download_installs_nothing_and_resumes(project, publisher):
    (publisher / "clips" / "3.glb").write_bytes(b"tampered")
    assert "3.glb: the download does not match its checksum" in project.fail("fetch").last_line
    (publisher / "clips" / "3.glb").unlink()
    assert "3.glb: the download failed" in project.fail("fetch").last_line
    assert not project.clips.exists()
    (publisher / "clips" / "1.glb").rename(publisher / "clips" / "3.glb")
    (publisher / "clips" / "3.glb").write_bytes(PUBLISHED["clips/3.glb"])
    project.build("fetch")
    assert len(project.snapshot("data")) == len(PUBLISHED)


def test_the_shipped_checksums_are_the_publishers(cybersubin):
    files = json.loads((ROOT / MANIFEST).read_bytes())["files"].values()
    listed = (cybersubin / "SHA256SUMS").read_text().splitlines()
    assert [f"{file['sha256']}  {file['source']}" for file in files] == listed
