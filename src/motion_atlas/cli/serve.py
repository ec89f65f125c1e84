"""Serving an atlas's site, and nothing else in its folder."""

import ipaddress
import socket
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

from motion_atlas.errors import AtlasError, blame

# The system's own table may call a script plain text, as Windows does, and browsers then refuse to run it.
_MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".glb": "model/gltf-binary",
    ".gltf": "model/gltf+json",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".md": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}


def is_expected_host(header: str, names: set[str], *, is_shared: bool) -> bool:
    """Whether a Host header means this server, which goes by `names` and, if `is_shared`, is open to other machines.

    Another site can point a name of its own at this machine, and so read the atlas through a visitor's browser.
    It cannot do that with an address or with localhost. Any port will do, since tunnels and containers change it.
    """
    name = ""
    try:
        name = (urlsplit(f"//{header}").hostname or "").removesuffix(".")
        return ipaddress.ip_address(name).is_loopback or is_shared
    except ValueError:
        return name in names or name.rpartition(".")[2] == "localhost"


class SiteServer(ThreadingHTTPServer):
    """Listens on `host` and `port` for requests for the files in the folder `site`."""

    def __init__(self, site: Path, host: str, port: int) -> None:
        is_ipv6 = ":" in host
        self.address_family = socket.AF_INET6 if is_ipv6 else socket.AF_INET
        super().__init__((host, port), _Handler)
        address = ipaddress.ip_address(self.socket.getsockname()[0])
        self.site, self.is_shared = site.resolve(), not address.is_loopback
        machine = socket.gethostname()
        shared_names = (self.server_name, machine, f"{machine.partition('.')[0]}.local") if self.is_shared else ()
        self.names = {name.lower() for name in (host, *shared_names) if name}
        shown = "localhost" if address.is_unspecified else f"[{host}]" if is_ipv6 else host
        self.url = f"http://{shown}:{self.server_port}/"


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # a page asks for a file a dancer, so connections are worth keeping
    disable_nagle_algorithm = True
    extensions_map = _MEDIA_TYPES
    server: SiteServer

    def __init__(self, request: socket.socket, client: Any, server: SiteServer) -> None:
        super().__init__(request, client, server, directory=str(server.site))

    def send_head(self) -> BinaryIO | None:
        if not is_expected_host(self.headers.get("Host", ""), self.server.names, is_shared=self.server.is_shared):
            self.send_error(HTTPStatus.FORBIDDEN, explain="Use this machine's address, or give this name to --host")
        elif not self._is_published():
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            return super().send_head()
        return None

    def _is_published(self) -> bool:
        """Whether the request is for a file in the site that is not hidden, both as named and where links lead."""
        try:
            path = Path(self.translate_path(self.path))
            file = path / "index.html" if path.is_dir() else path
            parts = [part for each in (file, file.resolve()) for part in each.relative_to(self.server.site).parts]
            return file.is_file() and not any(part.startswith(".") for part in parts)
        except (OSError, RuntimeError, ValueError):  # outside the site, a loop of links, or no possible name
            return False

    def log_message(self, format: str, *args: Any) -> None:
        pass


def serve(folder: Path, host: str, port: int) -> None:
    """Serve the site of the atlas in `folder` until interrupted. Port 0 takes any that is free."""
    site = next((each for each in (folder / "web", folder) if (each / "data" / "atlas.json").exists()), None)
    if not site:
        raise AtlasError(f"there is no atlas in {folder.absolute()}; make one with `motion-atlas build`")
    with blame(f"cannot listen on {host}:{port} (choose another --port)"):
        server = SiteServer(site, host, port)
    with server:
        print(f"The atlas is at {server.url} until you press Ctrl-C.", flush=True)
        server.serve_forever()
