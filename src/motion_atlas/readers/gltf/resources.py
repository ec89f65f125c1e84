"""The buffers and images that a glTF file names by URI. Nothing is read from the network or outside one folder."""

import base64
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from motion_atlas.errors import AtlasError
from motion_atlas.readers.gltf.container import MALFORMED, read_container

WHITE_PIXEL = (
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR42mP4DwABAQEAHLCMmQAAAABJRU5ErkJggg=="
)

_LINKING = ("buffers", "images")
_PICTURE_TYPES = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg", b"RIFF": "image/webp"}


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

    def embed(self, document: dict[str, Any], binary: memoryview) -> bytes:
        """The document as one .gltf file. An image that cannot be had becomes white."""
        document = {**document, **{kind: [dict(entry) for entry in document.get(kind, [])] for kind in _LINKING}}
        for index, buffer in enumerate(document["buffers"]):
            if "uri" in buffer or (index == 0 and binary):
                content = self.read(buffer["uri"]) if "uri" in buffer else binary
                buffer["uri"] = _data_uri("application/octet-stream", content[: buffer["byteLength"]])
        for image in document["images"]:
            if "uri" in image:
                image["uri"] = self._picture(image["uri"])
        return json.dumps(document).encode()

    def _picture(self, uri: str) -> str:
        try:
            content = self.read(uri)
        except AtlasError:
            content = b""
        kind = next((kind for start, kind in _PICTURE_TYPES.items() if content.startswith(start)), None)
        return _data_uri(kind, content) if kind else WHITE_PIXEL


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


def _data_uri(kind: str, content: bytes | memoryview) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
