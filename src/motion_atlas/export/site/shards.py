"""Several small packs in one file, which keeps a large site within the number of files that hosts allow."""

import math
from collections.abc import Sequence
from pathlib import Path

from motion_atlas.export.site.folder import Assets

MOST_OF_A_KIND = 6000  # files; a few kinds together stay under a host's limit, and a visitor loads little in vain


def publish_packs(assets: Assets, kind: str, packs: Sequence[Path], most_files: int = MOST_OF_A_KIND) -> list[str]:
    """Add the packs, each only once, and give the name of each for `loadPack` in web/js/pack.js.

    A pack that shares its file is named by that file and its bytes there, as in `motion/0123456789abcdef.bin#0-512`.
    """
    distinct, names = list(dict.fromkeys(packs)), dict[Path, str]()
    together = max(math.ceil(len(distinct) / most_files), 1)
    for first in range(0, len(distinct), together):
        contents = {path: path.read_bytes() for path in distinct[first : first + together]}
        file, start = assets.add(kind, b"".join(contents.values())), 0
        for path, content in contents.items():
            names[path] = f"{file}#{start}-{start + len(content)}" if together > 1 else file
            start += len(content)
    return [names[path] for path in packs]
