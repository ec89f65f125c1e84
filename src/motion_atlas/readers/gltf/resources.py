"""The buffers and images that a glTF file names by URI. Nothing is read from the network or outside one folder."""

import base64
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from motion_atlas.errors import AtlasError
from motion_atlas.readers.gltf.container import MALFORMED, read_container

_LINKING = ("buffers", "images")


class Resources:
    def __init__(self, file: Path, folder: Path) -> None:
        self._beside, self._folder = file.parent, folder.resolve()

    def locate(self, uri: str) -> Path:
        path = (self._beside / unquote(uri).replace("\\", "/")).resolve()
        if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//", uri) or not path.is_relative_to(self._folder):
            raise AtlasError(f"it links to {uri[:200]!r}, which is outside the clips folder and is not read")
        if not path.is_file():
            raise AtlasError(f"it links to {uri[:200]!r}, which is missing")
        return path

    def read(self, uri: str) -> bytes:
        if uri.startswith("data:"):
            return base64.b64decode(unquote(uri.partition(",")[2]))
        return self.locate(uri).read_bytes()


def links(document: dict[str, Any]) -> list[str]:
    uris = (entry.get("uri", "data:") for kind in _LINKING for entry in document.get(kind, []))
    return [uri for uri in uris if not uri.startswith("data:")]


def linked_files(path: Path, folder: Path) -> list[Path] | None:
    """Those that exist of the other files that a clip depends on; None if it names none.

    What is wrong with a clip is said when it is read.
    """
    uris, files, resources = list[str](), [], Resources(path, folder)
    with suppress(AtlasError, OSError, *MALFORMED):
        uris = [] if path.suffix.lower() == ".bvh" else links(read_container(path)[0])
        for uri in uris:
            with suppress(AtlasError):
                files.append(resources.locate(uri))
    return files if uris else None
