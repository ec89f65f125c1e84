"""What `motion-atlas serve` gives and withholds, asked on loopback."""

import mimetypes
from contextlib import closing
from http.client import HTTPConnection

import pytest

from loopback import running
from motion_atlas.cli.serve import SiteServer, is_expected_host

TYPES = {
    "index.html": "text/html",
    "js/main.js": "text/javascript",
    "js/decoder.wasm": "application/wasm",
    "page.css": "text/css",
    "icon.svg": "image/svg+xml",
    "font.woff2": "font/woff2",
    "data/atlas.json": "application/json",
    "data/1.glb": "model/gltf-binary",
    "data/1.bin": "application/octet-stream",
}
LINKS = {
    "out.txt": "../private/index.html",
    "out": "../private",
    "linked/index.html": "../../private/index.html",
    "alias.txt": ".env",
    ".alias.css": "page.css",
    "loop": "loop",
    "inside.css": "page.css",
}


@pytest.fixture(scope="module")
def get(tmp_path_factory):
    folder = tmp_path_factory.mktemp(".atlas")  # only what is hidden inside the site counts
    site = folder / "web"
    (site / "linked").mkdir(parents=True)
    for name in (*TYPES, ".env", ".git/config", "data/.partial", "../private/index.html"):
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_text(name)
    for name, target in LINKS.items():
        (site / name).symlink_to(target)
    (folder / "shortcut").symlink_to(site)
    with running(SiteServer(folder / "shortcut", "127.0.0.1", 0)) as server:

        def get(path, method="GET", **headers):
            with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
                connection.request(method, path, headers=headers)
                response = connection.getresponse()
                return response.status, response.headers.get_content_type(), response.read().decode()

        yield get


def test_files_have_their_types_whatever_the_system_says(get, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    for name, media_type in TYPES.items():
        assert get(f"/{name}") == (200, media_type, name)
    assert get("/?dance=1") == (200, "text/html", "index.html")
    assert get("/inside.css") == (200, "text/css", "page.css")


@pytest.mark.parametrize(
    "paths",
    [
        pytest.param("/js /js/ /data/", id="folders"),
        pytest.param("/.env /%2eenv /.git/config /data/.partial /alias.txt /.alias.css", id="hidden"),
        pytest.param("/out.txt /out/ /out/index.html /linked/ /../private/index.html", id="outside"),
        pytest.param(f"/loop /a%00b /{'a' * 300}", id="impossible"),
    ],
)
def test_nothing_else_is_found(get, paths):
    for path in paths.split():
        assert (get(path)[0], get(path, "HEAD")[0]) == (404, 404), path


def test_only_loopback_names_are_answered(get):
    for host in ("localhost", "LOCALHOST.:9000", "atlas.localhost", "127.0.0.1:8000", "[::1]:8000"):
        assert get("/", Host=host)[0] == 200, host
    for host in ("other.example", "localhost.other.example", "127.0.0.1.other.example", "192.0.2.1", "[", ""):
        assert (get("/", Host=host)[0], get("/", "HEAD", Host=host)[0]) == (403, 403), host


def test_a_shared_server_also_answers_to_addresses_and_its_own_names():
    hosts = ("192.0.2.1:8000", "[2001:db8::1]", "Studio.example:8000", "localhost", "other.example", "")
    assert [is_expected_host(host, {"studio.example"}, is_shared=True) for host in hosts] == [True] * 4 + [False] * 2
