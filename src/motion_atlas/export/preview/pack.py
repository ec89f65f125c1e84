"""The binary container that the pages load; `web/js/pack.js` reads it.

Gzip around: a uint32 header length, a JSON header, then little-endian arrays, each starting on
a multiple of 4 bytes. The header's `arrays` lists each one's name, type and element count.
"""

import gzip
import json
from typing import Any

import numpy as np

from motion_atlas.motion.mesh import Skin


def pack(header: dict[str, Any], arrays: dict[str, np.ndarray]) -> bytes:
    listing = [[name, array.dtype.name, array.size] for name, array in arrays.items()]
    text = _padded(json.dumps({**header, "arrays": listing}, separators=(",", ":")).encode(), b" ")
    body = b"".join(_padded(array.tobytes(), b"\0") for array in arrays.values())
    return gzip.compress(len(text).to_bytes(4, "little") + text + body, compresslevel=6, mtime=0)


def binding(skin: Skin) -> dict[str, np.ndarray]:
    """An avatar has these arrays, and a clip that was bound to it in its own way has its own."""
    return {
        "boneJoints": skin.bone_joints.astype(np.uint16),
        "inverseBind": skin.inverse_bind[:, :3].astype(np.float32),
    }


def _padded(content: bytes, filler: bytes) -> bytes:
    return content + filler * (-len(content) % 4)
