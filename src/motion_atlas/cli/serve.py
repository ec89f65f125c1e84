"""Serving an atlas's site, and nothing else in its folder."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from motion_atlas.errors import AtlasError, blame


class _QuietHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # a page asks for a file a dancer, so connections are worth keeping
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        pass


def serve(folder: Path, host: str, port: int) -> None:
    site = next((each for each in (folder / "web", folder) if (each / "data" / "atlas.json").exists()), None)
    if not site:
        raise AtlasError(f"there is no atlas in {folder.absolute()}; make one with `motion-atlas build`")
    with blame(f"cannot listen on {host}:{port} (choose another --port)"):
        server = ThreadingHTTPServer((host, port), partial(_QuietHandler, directory=str(site)))
    with server:
        print(f"The atlas is at http://{host}:{server.server_port}/ until you press Ctrl-C.", flush=True)
        server.serve_forever()
