"""Turning the site to a new collection, or to new guests. It reads nothing large, so that adding a guest is quick."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from motion_atlas.atlas.catalog import Json
from motion_atlas.export.site.folder import adding_assets
from motion_atlas.export.site.guests import publish_guests
from motion_atlas.files import read_json, write_json

HOSTS_ALLOW = 20_000  # files, as on Cloudflare Pages
_PAGES = 200  # files of the pages themselves, with room to spare


@contextmanager
def opening_site(entry: Path, collection: Path, guests: list[Json], guest_folder: Path | None) -> Iterator[str]:
    """Write `entry`, which the pages load first. Gives a line on the number of files if there are too many.

    The last site's files stay until the block has finished.

    Args:
        entry: `web/data/atlas.json`.
        collection: The list of files that `writing_site` made.
        guests: The content of `guests.json`.
        guest_folder: As `write_guests` left it.
    """
    listing = read_json(collection)
    with adding_assets(entry.parent) as assets:
        names = {"index": listing["index"]}
        if guests and guest_folder:
            names["guests"] = publish_guests(assets, guests, guest_folder)
        assets.in_use |= {entry.parent / name for name in listing["files"]}
        yield crowding(len(assets.in_use), sum(name.endswith(".glb") for name in listing["files"]))
        write_json(entry, names)
    assets.delete_others()


def crowding(files: int, originals: int) -> str:
    """What to tell of a site with so many files of data, of which `originals` are source files. Often nothing."""
    if files + _PAGES <= HOSTS_ALLOW:
        return ""
    return (
        f"The site has {files:,} files of data, and some hosts take no more than {HOSTS_ALLOW:,} in all. "
        f"{originals:,} of them are source files, which `publish_originals: false` leaves out.\n"
    )
