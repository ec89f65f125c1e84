"""A glTF document, as plain JSON or in its GLB wrapper."""

import json
import struct
from pathlib import Path
from typing import Any

from motion_atlas.errors import AtlasError
from motion_atlas.readers.source import refuse_placeholder

# Any part of the JSON may be absent or of the wrong type. These are what that raises where no check names it.
MALFORMED = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)

_HEADER = struct.Struct("<4sII")
_CHUNK_HEADER = struct.Struct("<I4s")


def read_container(path: Path) -> tuple[dict[str, Any], memoryview]:
    """The file's JSON and its binary chunk."""
    refuse_placeholder(content := path.read_bytes())
    if not b"glTF".startswith(content[:4]):
        if path.suffix.lower() != ".gltf":
            raise AtlasError("not a GLB file: it does not start with the bytes 'glTF'")
        return json.loads(content), memoryview(b"")
    if len(content) < _HEADER.size:
        raise AtlasError("the file is truncated inside its header")
    _, version, size = _HEADER.unpack_from(content)
    if version != 2:
        raise AtlasError(f"the file is glTF {version}, and only glTF 2 can be read")
    if len(content) < size:
        raise AtlasError(f"the file is truncated: it has {len(content):,} of its {size:,} bytes")

    text, rest = _split_chunk(memoryview(content)[_HEADER.size : size])
    binary = _split_chunk(rest)[0] if rest[4:8] == b"BIN\0" else rest[:0]
    return json.loads(bytes(text).rstrip(b"\0")), binary


def write_container(document: dict[str, Any], binary: bytes) -> bytes:
    """A GLB file with this JSON and this binary chunk."""
    text = json.dumps(document, separators=(",", ":")).encode()
    chunks = {b"JSON": text + b" " * (-len(text) % 4), b"BIN\0": binary + bytes(-len(binary) % 4)}
    body = b"".join(_CHUNK_HEADER.pack(len(content), kind) + content for kind, content in chunks.items() if content)
    return _HEADER.pack(b"glTF", 2, _HEADER.size + len(body)) + body


def _split_chunk(content: memoryview) -> tuple[memoryview, memoryview]:
    """The first chunk's data, and what follows it."""
    start = _CHUNK_HEADER.size
    if len(content) < start or (end := start + _CHUNK_HEADER.unpack_from(content)[0]) > len(content):
        raise AtlasError("the file is truncated: a chunk runs past its end")
    return content[start:end], content[end:]
