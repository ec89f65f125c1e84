"""The binary container that the pages load; `web/js/pack.js` reads it.

Gzip around: a uint32 header length, a JSON header, then little-endian arrays, each starting on
a multiple of 4 bytes. The header's `arrays` lists each one's name, type and element count.
"""

import json
import zlib
from typing import Any

import numpy as np

from motion_atlas.motion.mesh import Skin


def pack(header: dict[str, Any], arrays: dict[str, np.ndarray], *, is_noisy: bool = False) -> bytes:
    """In arrays that are `is_noisy` only runs are looked for, which is several times quicker and no larger."""
    listing = [[name, array.dtype.name, array.size] for name, array in arrays.items()]
    text = _padded(json.dumps({**header, "arrays": listing}, separators=(",", ":")).encode(), b" ")
    body = b"".join(_padded(array.tobytes(), b"\0") for array in arrays.values())
    gzip = zlib.compressobj(wbits=16 + zlib.MAX_WBITS, strategy=zlib.Z_RLE if is_noisy else zlib.Z_DEFAULT_STRATEGY)
    return gzip.compress(len(text).to_bytes(4, "little") + text + body) + gzip.flush()


def binding(skin: Skin) -> dict[str, np.ndarray]:
    """An avatar has these arrays, and a clip that was bound to it in its own way has its own."""
    return {
        "boneJoints": skin.bone_joints.astype(np.uint16),
        "inverseBind": skin.inverse_bind[:, :3].astype(np.float32),
    }


def _padded(content: bytes, filler: bytes) -> bytes:
    return content + filler * (-len(content) % 4)
