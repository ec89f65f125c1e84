"""Writing `web/data/`, so that a visitor sees the old atlas or the new one and never a mixture."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from motion_atlas.files import sha256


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


def add_asset(site: Path, kind: str, source: Path) -> str:
    """Copy a file in under the name of its content, so that a browser's cache cannot serve a stale one."""
    name = f"{kind}/{sha256(source)[:16]}{source.suffix.lower()}"
    if not (site / name).exists():
        (site / kind).mkdir(exist_ok=True)
        shutil.copyfile(source, site / name)
    return name
