"""The guests' part of the site, which web/js/guests.js reads. Their source files are never published."""

from pathlib import Path

from motion_atlas.atlas.catalog import Json
from motion_atlas.export.preview.pack import pack
from motion_atlas.export.site.data import measures_of, whole_percents
from motion_atlas.export.site.folder import Assets
from motion_atlas.files import read_json


def publish_guests(assets: Assets, guests: list[Json], folder: Path) -> str:
    """Add the guests' files, and give the name of the one that lists them.

    Args:
        assets: Of the site.
        guests: The content of `guests.json`.
        folder: As `write_guests` left it.
    """
    dances = [
        measures_of(guest)
        | {
            "name": guest["name"],
            "onCommonBody": guest["on_common_body"],
            "energy": whole_percents(guest["metrics"]["body_energy"]),
            "neighbors": [[each["row"], each["distance"]] for each in guest["neighbors"]],
            "motion": assets.add("guests", (folder / f"{number}.bin").read_bytes()),
            "avatar": assets.add("avatars", (folder / "avatars" / f"{record['avatar']}.bin").read_bytes()),
        }
        for number, (guest, record) in enumerate(zip(guests, read_json(folder / "records.json"), strict=True))
    ]
    for path in folder.glob("features/*"):
        assets.add("features", path.read_bytes())
    return assets.add("guests", pack({"dances": dances, "features": read_json(folder / "features.json")}, {}))


def summarize_guests(guests: list[Json], folder: Path, unread: dict[str, int]) -> str:
    """A few lines for the end of a build. `unread` counts, by kind, the files of a format that is not read."""
    count, foreign = len(guests), sum(guest["on_common_body"] for guest in guests)
    lines = [f"{count} guest{'s' * (count != 1)}" + f", {foreign} of them on another rig" * bool(foreign) + "."]
    if guests:
        lines[0] += " The site shows their movement, and the names of their files."
    lines += [f"  Guest {file} is left out: {cause}" for file, cause in read_json(folder / "refused.json").items()]
    if unread:
        kinds = ", ".join(f"{number} {kind}" for kind, number in unread.items())
        lines.append(f"  Not read among the guests, though they may hold motion: {kinds}.")
    return "\n".join(lines) + "\n"
