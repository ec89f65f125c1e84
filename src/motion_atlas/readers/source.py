"""What every reader provides, and the limits that all of them keep."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from motion_atlas.errors import AtlasError
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.mesh import Skin

MAX_NODES = 10_000
MAX_KEYS = 50_000_000  # over all tracks of one animation
MAX_FILE_BYTES = 2 * 10**9
MAX_MESH_ELEMENTS = 5_000_000  # vertices, or triangles


class ReadOptions(NamedTuple):
    """Facts that some files do not state. A file that does state one keeps its own."""

    frame_rate: float | None = None  # frames a second
    joint_layout: Sequence[str] | None = None  # a known layout, such as ["smpl"], or each joint's name


class Source(Protocol):
    """An open motion file."""

    animation_names: list[str]

    def animation(self, index: int) -> Animation: ...

    def skin(self) -> Skin | None:
        """The body that the skeleton wears, if the file has one."""

    def for_browser(self, animations: Sequence[int]) -> bytes | None:
        """The copy to publish, or None if browsers cannot play this format.

        It is one self-contained GLB file with the avatar, the copyright notices and `animations` (indices into
        `animation_names`), in that order. `for_browser([2, 0])` plays the third animation as its first.
        """


class BareSource:
    """The common part of the formats that hold no avatar, and that browsers cannot play."""

    def skin(self) -> Skin | None:
        return None

    def for_browser(self, animations: Sequence[int]) -> None:
        return None


def check_file(path: Path) -> int:
    """Refuse a file that is too large or only stands in for a clip, before it is read. Returns its size in bytes."""
    size = path.stat().st_size
    if size > MAX_FILE_BYTES:
        raise AtlasError(f"it has {size:,} bytes; the limit is {MAX_FILE_BYTES:,}")
    with path.open("rb") as file:
        refuse_placeholder(file.read(4096))
    return size


def refuse_placeholder(content: bytes) -> None:
    if not content.strip():
        raise AtlasError("the file is empty")
    if content.startswith(b"version https://git-lfs"):
        raise AtlasError("the file is a Git LFS pointer, not the clip itself; run `git lfs pull`")


def check_size(nodes: int, keys: int) -> None:
    if nodes > MAX_NODES:
        raise AtlasError(f"it has {nodes:,} nodes; the limit is {MAX_NODES:,}")
    if keys > MAX_KEYS:
        raise AtlasError(f"its animation has {keys:,} keys or more; the limit is {MAX_KEYS:,}")


def distinct(names: list[str]) -> list[str]:
    """Number the repeats, since joints and animations are told apart by name."""
    taken: dict[str, int] = {}
    for name in names:
        candidate = name
        while candidate in taken:
            taken[name] += 1
            candidate = f"{name}_{taken[name]}"
        taken[candidate] = 1
    return list(taken)
