"""Which files in a folder are clips, and what each is called."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from motion_atlas.errors import AtlasError
from motion_atlas.readers import CLIP_SUFFIXES

ClipId = int | str


class ClipFile(NamedTuple):
    id: ClipId
    path: Path

    @property
    def key(self) -> str:
        """The id as it stands in the names of outputs. Braces would be read as Snakemake wildcards."""
        return f"{self.id:02}" if isinstance(self.id, int) else re.sub(r"[{}]", "_", self.id)


def clip_id(stem: str) -> ClipId:
    """An integer if the stem is one that JSON readers keep exact; otherwise the stem."""
    return int(stem) if re.fullmatch(r"[0-9]{1,15}", stem) else unicodedata.normalize("NFC", stem)


def visible_files(folder: Path) -> list[Path]:
    """All files below `folder`, less the hidden ones that systems and archivers leave."""
    return [
        path
        for path in folder.rglob("*")
        if not any(part.startswith((".", "__MACOSX")) for part in path.relative_to(folder).parts)
        and path.name.lower() not in ("thumbs.db", "desktop.ini")
        and not path.is_dir()
    ]


def find_clips(folder: Path) -> list[ClipFile]:
    """The clips in `folder` and its subfolders: numbers in order, then names."""
    clips: dict[str, ClipFile] = {}
    for path in sorted(visible_files(folder)):
        if path.suffix.lower() in CLIP_SUFFIXES:
            clip = ClipFile(clip_id(path.stem), path)
            # Case is ignored because the outputs would collide on macOS and Windows.
            if (other := clips.setdefault(clip.key.casefold(), clip)) is not clip:
                raise AtlasError(f"{other.path} and {path} would both be clip {clip.id}; rename one")
    return sorted(clips.values(), key=lambda clip: (isinstance(clip.id, str), natural_order(str(clip.id))))


def natural_order(text: str) -> tuple[list[int | str], str]:
    """A sort key that puts `take 9` before `take 10`."""
    parts = re.split(r"([0-9]+)", text.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], text
