"""Putting the site's data together, from only what the user meant to publish."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from motion_atlas.atlas.audit import originals as originals_of
from motion_atlas.atlas.catalog import Json
from motion_atlas.atlas.contents import Contents
from motion_atlas.atlas.labels import label_of
from motion_atlas.atlas.labels.privacy import published_columns
from motion_atlas.export.preview.pack import pack
from motion_atlas.export.site.data import page_data
from motion_atlas.export.site.features import publish_features
from motion_atlas.export.site.folder import adding_assets
from motion_atlas.export.site.originals import publish_copies
from motion_atlas.export.site.phrases import pack_phrases
from motion_atlas.export.site.shards import publish_packs
from motion_atlas.files import read_json, write_json


@contextmanager
def writing_site(
    listing: Path,
    catalog: Json,
    records: list[Json],
    previews: list[Path],
    avatars: Path,
    atlas: Contents,
    *,
    publish_originals: bool,
    publish_columns: list[str] | None,
    label_column: str | None,
    code: str,
) -> Iterator[str]:
    """Write the collection's files, and their `listing` beside them. Gives a line on what they expose.

    Visitors see the last site until `opening_site` turns to this one. `code` is a digest of this code.
    """
    columns, withheld = published_columns(list(map(label_of, catalog["movements"])), publish_columns)
    rows = range(len(records))
    with adding_assets(listing.parent) as assets:
        earlier = read_json(listing).get("copies", {}) if listing.exists() else {}
        originals, copies = publish_copies(assets, records if publish_originals else [], earlier, code)
        packs = {
            "motion": publish_packs(assets, "motion", previews),
            "avatar": publish_packs(assets, "avatars", [avatars / f"{record['avatar']}.bin" for record in records]),
        }
        extras = [
            {field: names[row] for field, names in packs.items()} | {"original": originals.get(row)} for row in rows
        ]
        features = [publish_features(partial(assets.add, "features"), atlas)]
        phrases = pack_phrases(atlas.moments, atlas.phrases, originals_of(atlas.ids, atlas.audit), records)
        parts = {"features": features, "phrases": assets.add("phrases", phrases)}
        index = assets.add("index", pack(page_data(catalog, extras, columns, label_column) | parts, {}))
        files = sorted(path.relative_to(assets.folder).as_posix() for path in assets.in_use)
        write_json(listing, {"index": index, "files": files, "copies": copies})
        yield _exposure(len(originals), columns, withheld, by_choice=publish_columns is not None)


def _exposure(originals: int, columns: list[str], withheld: list[str], *, by_choice: bool) -> str:
    sources = f"source files (the avatar and animation of {originals} clips)" if originals else "no source files"
    labels = f"these columns of the labels: {', '.join(columns)}" if columns else "no labels"
    reason = "not in `publish_columns`" if by_choice else "for e-mail addresses or phone numbers"
    return f"The site exposes {sources}, and {labels}." + f" Withheld, {reason}: {', '.join(withheld)}." * bool(
        withheld
    )
