"""`fetch`, against a server on loopback that stands in for the publisher."""

import hashlib
import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from harness import ROOT
from loopback import running
from motion_atlas import AtlasError
from motion_atlas.atlas.collection.fetch import RETRIES, Download, fetch
from motions import demo_glb

MANIFEST = "workflow/resources/cybersubin.json"
PUBLISHED = {f"clips/{number}.glb": demo_glb(number) for number in (1, 2, 3)} | {
    "labels.ts": b"export const names = [{ english: 'One' }, { english: 'Two' }, { english: 'Three' }];"
}
DIGESTS = {name: hashlib.sha256(content).hexdigest() for name, content in PUBLISHED.items()}


class Publisher(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path[1:]
        self.server.asked.append(name)
        fault = (self.server.faults.get(name) or [None]).pop(0)
        if isinstance(fault, int):
            self.send_error(fault)
        elif fault != "no answer":
            self.send_response(200)
            self.send_header("Content-Length", len(PUBLISHED[name]))
            self.end_headers()
            content = PUBLISHED[name]
            self.wfile.write({"cut off": content[:9], "altered": content[::-1]}.get(fault, content))

    def log_message(self, *args):
        pass


@pytest.fixture
def publisher():
    """Answers for a file with each of `faults[name]` in turn, and then with the file."""
    with running(HTTPServer(("127.0.0.1", 0), Publisher)) as server:
        server.url, server.asked, server.faults = f"http://127.0.0.1:{server.server_port}", [], {}
        yield server


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr("pooch.core.time", SimpleNamespace(sleep=waits.append))
    return waits


@pytest.fixture
def download(publisher, waits, tmp_path):
    downloads = {tmp_path / name: Download(f"{publisher.url}/{name}", digest) for name, digest in DIGESTS.items()}
    return lambda: fetch(downloads, staging=tmp_path / ".download")


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_next_build_uses_the_download_in_place_of_the_demo(project, publisher):
    files = {name: {"source": name, "sha256": digest} for name, digest in DIGESTS.items()}
    manifest = {"title": "Published", "credit": "By its makers.", "url": publisher.url, "files": files}
    (project.folder / MANIFEST).write_text(json.dumps(manifest))
    project.build()
    (project.folder / "data").mkdir(exist_ok=True)
    (project.folder / "data" / "labels.ts").write_bytes(PUBLISHED["labels.ts"] + b"\n")
    output = project.build("fetch").output
    assert "Downloading: 100%" in output and "Kept your data/labels.ts" in output
    project.build()
    assert [movement["english"] for movement in project.movements.values()] == ["One", "Two", "Three"]
    collection = project.embedding["collection"]
    assert (collection["title"], collection["credit"], collection["synthetic"]) == (
        "Published",
        "By its makers.",
        False,
    )
    assert not project.snapshot("results/demo")
    assert len(project.snapshot("results/timeseries")) == 3


def test_a_users_file_is_never_replaced(download, tmp_path):
    (tmp_path / "clips").mkdir()
    (tmp_path / "clips" / "2.glb").write_bytes(b"mine")
    assert download() == [tmp_path / "clips" / "2.glb"]
    assert contents(tmp_path) == PUBLISHED | {"clips/2.glb": b"mine"}


@pytest.mark.parametrize("fault", [408, 429, 500, 502, 503, 504, "no answer", "cut off", "altered"])
def test_a_passing_failure_is_retried_after_ever_longer_waits(download, publisher, waits, tmp_path, fault):
    publisher.faults["clips/2.glb"] = [fault] * 3
    assert download() == []
    assert contents(tmp_path) == PUBLISHED
    assert waits == [1, 2, 3]


@pytest.mark.parametrize(
    ("fault", "attempts", "cause"),
    [(404, 1, "failed .404"), (503, 1 + RETRIES, "failed .503"), ("altered", 1 + RETRIES, "does not match")],
)
def test_a_failed_download_installs_nothing_and_resumes(download, publisher, tmp_path, fault, attempts, cause):
    publisher.faults["clips/3.glb"] = [fault] * attempts
    with pytest.raises(AtlasError, match=rf"3\.glb: the download {cause}"):
        download()
    assert not (tmp_path / "clips").exists()
    download()
    assert contents(tmp_path) == PUBLISHED
    assert publisher.asked == ["clips/1.glb", "clips/2.glb", *["clips/3.glb"] * (attempts + 1), "labels.ts"]


def test_the_shipped_checksums_are_the_publishers(cybersubin):
    files = json.loads((ROOT / MANIFEST).read_bytes())["files"].values()
    listed = (cybersubin / "SHA256SUMS").read_text().splitlines()
    assert [f"{file['sha256']}  {file['source']}" for file in files] == listed
