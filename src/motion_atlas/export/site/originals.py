"""The site's copies of the source files, each with only its avatar and the animations that are clips."""

from collections import defaultdict
from pathlib import Path

from motion_atlas.atlas.catalog import Json
from motion_atlas.errors import blame
from motion_atlas.export.site.folder import Assets
from motion_atlas.ownership import asset_name, is_asset
from motion_atlas.readers import open_source


def publish_copies(
    assets: Assets, records: list[Json], earlier: dict[str, str], code: str
) -> tuple[dict[int, tuple[str, int]], dict[str, str]]:
    """By row, the copy of the clip's file and its own index there; and the `earlier` of the next build.

    `earlier` names each copy by a digest of all that went into it, so that an unchanged file is not read again.
    """
    rows_of, published, copies = defaultdict(list), dict[int, tuple[str, int]](), dict[str, str]()
    for row, record in enumerate(records):
        if record["has_mesh"] and record["is_whole"]:
            rows_of[record["source"], record["folder"]].append(row)
    for (source, folder), rows in rows_of.items():
        animations = [records[row]["animation_index"] for row in rows]
        key = asset_name(repr((records[rows[0]]["digests"], animations, code)).encode())
        if key in earlier and is_asset(kept := assets.folder / earlier[key]) and kept.is_file():
            content: bytes | None = kept.read_bytes()
        else:
            with blame(source, is_clip=True):
                content = open_source(Path(source), Path(folder)).for_browser(animations)
        if content:
            copies[key] = assets.add("clips", content, ".glb")
            published |= {row: (copies[key], index) for index, row in enumerate(rows)}
    return published, copies
