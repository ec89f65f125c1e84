"""Everything that a build takes from one clip file."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from motion_atlas.atlas.collection import ClipFile
from motion_atlas.atlas.collection.reading import read_clips
from motion_atlas.atlas.records import Record
from motion_atlas.clip import Clip
from motion_atlas.errors import blame
from motion_atlas.export.preview.figure import figure_id, solid_figure
from motion_atlas.export.preview.motion import pack_motion
from motion_atlas.files import archive_checksum, write_bytes, write_json
from motion_atlas.readers import open_source
from motion_atlas.readers.performers import one_of, performers
from motion_atlas.settings import Settings


class Extraction(NamedTuple):
    clip: Clip
    record: Record
    preview: bytes

    def save(self, archive: Path, record: Path, preview: Path, **more: object) -> None:
        """`more` goes into the record. That is written last, and so vouches for the other two."""
        self.clip.save(archive)
        write_bytes(preview, self.preview)
        stored = {"archive": f"results/timeseries/{archive.name}", "archive_crc32": archive_checksum(archive)}
        write_json(record, self.record | stored | more)


def extract(entries: Sequence[ClipFile], place: Path, settings: Settings) -> Iterator[Extraction]:
    """The clips of one file. `place` is the clips folder."""
    for clip, record, performer in read_clips(entries, place, settings):
        with blame(record["source"], is_clip=True):
            keyframes, skin = performer.animation, performer.skin()
            avatar = skin.avatar_id(keyframes.joint_names) if skin else figure_id(clip)
            preview = pack_motion(keyframes, clip, skin, record["skeleton"])
        yield Extraction(clip, record | {"has_mesh": skin is not None, "avatar": avatar}, preview)


def avatar_of(record: Record, clip: Clip) -> bytes:
    """Packed for the pages: the clip's own, read again from its file, or else a figure built from its skeleton."""
    from motion_atlas.export.preview.avatar import pack_avatar  # its libraries would slow every extraction's start

    skin = None
    if record["has_mesh"]:
        with blame(record["source"], is_clip=True):
            source = open_source(Path(record["source"]), Path(record["folder"]))
            skin = one_of(performers(source, record["animation_index"]), record["performer"]).skin()
    return pack_avatar(skin or solid_figure(clip))
