"""Writing `web/data/`, so that a visitor sees the old atlas or the new one and never a mixture.

The new assets go in beside the old. Then `atlas.json` turns to them, and only then do the old ones go.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from motion_atlas.files import write_bytes
from motion_atlas.ownership import asset_name, is_asset

_HALF_WRITTEN = re.compile(r"\.[0-9a-f]{16}\.\w+\.partial")  # by a build that was killed


class Assets:
    def __init__(self, folder: Path) -> None:
        self.folder, self.in_use, self.added = folder, set[Path](), list[Path]()

    def add(self, kind: str, content: bytes, suffix: str = ".bin") -> str:
        """Add a file under the name of its content, so that a browser's cache cannot serve a stale one."""
        name = f"{kind}/{asset_name(content)}{suffix}"
        path = self.folder / name
        if path not in self.in_use and not (path.is_file() and path.read_bytes() == content):
            write_bytes(path, content)
            self.added.append(path)
        self.in_use.add(path)
        return name

    def delete_others(self) -> None:
        """Those of earlier builds. A file that no build wrote stays."""
        for path in self.folder.glob("*/*"):
            if path not in self.in_use and (is_asset(path) or _HALF_WRITTEN.fullmatch(path.name)):
                path.unlink()


@contextmanager
def adding_assets(folder: Path) -> Iterator[Assets]:
    """If the block fails, the assets that it added are deleted."""
    assets = Assets(folder)
    try:
        yield assets
    except BaseException:
        for path in assets.added:
            path.unlink()
        raise
