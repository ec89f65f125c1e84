"""A texture's picture without its metadata, which may name a folder, a person or a place."""

import base64
import io
import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from xml.etree import ElementTree


class Picture(NamedTuple):
    media_type: str
    content: bytes
    copyright: str = ""


WHITE_PIXEL = Picture(
    "image/png",
    base64.b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR42mP4DwABAQEAHLCMmQAAAABJRU5ErkJggg=="),
)

_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF", "AVIF")  # those that browsers show
_PNG_PIXELS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")  # glTF has colour profiles ignored
_PNG_NOTICE = re.compile(rb"(tEXt|zTXt|iTXt)Copyright\0")
_WEBP_PIXELS = (b"ALPH", b"VP8 ", b"VP8L")
_WEBP_HAS_ALPHA = 0x10
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # the others occur inside the coded pixels
_JPEG_SCAN, _JPEG_END, _JPEG_FIRST_METADATA = 0xDA, 0xD9, 0xE0
_JPEG_COLOUR_MODEL = b"\xff\xee\x00\x0eAdobe"
_EXIF_COPYRIGHT = 0x8298
_XMP_RIGHTS = ".//{http://purl.org/dc/elements/1.1/}rights"


def bare_picture(content: bytes) -> Picture:
    """The same pixels, and the copyright notice that was among the metadata. What is no picture becomes white."""
    from PIL import Image

    try:
        image = Image.open(io.BytesIO(content), formats=_FORMATS)
        if image.format == "PNG":
            media_type, bare = "image/png", b"".join(_png_parts(content))
        elif image.format in ("JPEG", "MPO"):
            media_type, bare = "image/jpeg", b"".join(_jpeg_parts(content))
        elif image.format == "WEBP":
            body = b"".join(_webp_parts(content))
            media_type, bare = "image/webp", b"RIFF" + len(body).to_bytes(4, "little") + body
        else:
            Image.frombytes("RGBA", image.size, image.convert("RGBA").tobytes()).save(file := io.BytesIO(), "PNG")
            media_type, bare = "image/png", file.getvalue()
    except (OSError, Image.DecompressionBombError):
        return WHITE_PIXEL
    notices = []
    with suppress(SyntaxError):  # what both parsers raise for damaged metadata
        rights = ElementTree.fromstring(image.info.get("xmp", b"")).find(_XMP_RIGHTS)
        notices += [] if rights is None else list(rights.itertext())
    with suppress(SyntaxError, struct.error):
        (exif := Image.Exif()).load(image.info.get("exif", b""))
        notices.append(str(exif.get(_EXIF_COPYRIGHT, "")))
    return Picture(media_type, bare, "\n".join(dict.fromkeys(filter(None, map(str.strip, notices)))))


def _png_parts(content: bytes) -> Iterator[bytes]:
    yield content[: (start := 8)]
    while start < len(content):
        chunk = content[start : start + 12 + int.from_bytes(content[start : start + 4])]
        if chunk[4:8] in _PNG_PIXELS or _PNG_NOTICE.match(chunk, 4):
            yield chunk
        start = len(content) if chunk[4:8] == b"IEND" else start + len(chunk)


def _jpeg_parts(content: bytes) -> Iterator[bytes]:
    yield content[:2]
    marker = _JPEG_MARKER.search(content, 2)
    while marker and (kind := marker[0][1]) != _JPEG_END:
        start = marker.start()
        end = start + 2 + int.from_bytes(content[start + 2 : start + 4])
        marker = _JPEG_MARKER.search(content, end)
        if kind == _JPEG_SCAN:
            yield content[start : marker.start() if marker else None]
        elif kind < _JPEG_FIRST_METADATA or content.startswith(_JPEG_COLOUR_MODEL, start):
            yield content[start:end]
    yield bytes([0xFF, _JPEG_END])


def _webp_parts(content: bytes) -> Iterator[bytes]:
    yield content[8 : (start := 12)]
    while start < len(content):
        size = int.from_bytes(content[start + 4 : start + 8], "little")
        chunk = content[start : start + 8 + size + size % 2]
        if chunk[:4] == b"VP8X":  # its flags announce the chunks that follow
            yield chunk[:8] + bytes([chunk[8] & _WEBP_HAS_ALPHA]) + chunk[9:]
        elif chunk[:4] in _WEBP_PIXELS:
            yield chunk
        start += len(chunk)
