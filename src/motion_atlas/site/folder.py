"""Writing `web/data/`, so that a visitor sees the old atlas or the new one and never a mixture."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing_folder(folder: Path) -> Iterator[Path]:
    """Fill a new folder beside `folder`, and swap the two only once the block has finished."""
    new, old = (folder.with_name(f".{folder.name}-{age}") for age in ("new", "old"))
    for leftover in (new, old):
        shutil.rmtree(leftover, ignore_errors=True)
    new.mkdir(parents=True)
    try:
        yield new
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        for leftover in (new, old):
            shutil.rmtree(leftover, ignore_errors=True)


def add_asset(site: Path, kind: str, content: bytes, suffix: str) -> str:
    """Add a file under the name of its content, so that a browser's cache cannot serve a stale one."""
    name = f"{kind}/{hashlib.sha256(content).hexdigest()[:16]}{suffix}"
    (site / kind).mkdir(exist_ok=True)
    (site / name).write_bytes(content)
    return name
