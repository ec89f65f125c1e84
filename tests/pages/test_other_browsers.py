"""Every view, with a card, in Firefox and in WebKit. The page reports on itself, so neither needs a driver."""

import json
import os
import queue
import shutil
import signal
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

SMOKE = Path(__file__).with_name("smoke.html")
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
FIREFOX_SETTINGS = {
    "webgl.force-enabled": True,
    "network.dns.disabled": True,  # so that it calls nobody
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "browser.preonboarding.enabled": False,
}


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return str(SMOKE) if path == "/smoke.html" else super().translate_path(path)

    def do_POST(self):
        self.server.reports.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_every_view_draws_its_dancers_and_its_card(require, demo, tmp_path, engine):
    program = FIREFOX if engine == "firefox" else WEBKIT
    require(program and shutil.which("xvfb-run"), f"needs {engine} and xvfb-run")
    settings = (f"user_pref({json.dumps(key)}, {json.dumps(value)});" for key, value in FIREFOX_SETTINGS.items())
    (tmp_path / "user.js").write_text("\n".join(settings))
    options = ["--no-remote", "--profile", tmp_path] if engine == "firefox" else []

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=demo.web)) as server:
        server.reports = queue.Queue()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        command = ["xvfb-run", "-a", program, *options, f"http://127.0.0.1:{server.server_port}/smoke.html"]
        with subprocess.Popen(command, env=os.environ | {"HOME": str(tmp_path)}, start_new_session=True) as browser:
            try:
                report = server.reports.get(timeout=150)
            finally:
                os.killpg(browser.pid, signal.SIGTERM)
                server.shutdown()

    assert report["errors"] == [] and len(report["views"]) == 3
    for view in report["views"]:
        assert view["dancers"] == 24 and view["title"] and min(view["lit"]) > 0.001, view
