"""glTF 2.0 files, read straight from their JSON and buffers."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from motion_atlas.animation import Animation
from motion_atlas.errors import AtlasError
from motion_atlas.mesh import Skin
from motion_atlas.readers.gltf.container import read_container
from motion_atlas.readers.gltf.document import Document
from motion_atlas.readers.gltf.motion import moves_nodes, read_animation
from motion_atlas.readers.gltf.skin import read_skin


@contextmanager
def _malformed_as_error() -> Iterator[None]:
    """Any part of the JSON may be absent or of the wrong type; one net catches what no check names."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        cause = f"the required field {error} is missing" if isinstance(error, KeyError) else error
        raise AtlasError(f"not valid glTF: {cause}") from error


class GltfFile:
    """One file's animations and avatar. Animations that move no node, such as morphs, are left out."""

    def __init__(self, path: Path) -> None:
        with _malformed_as_error():
            self._document = Document(*read_container(path))
            animations = self._document.json.get("animations", [])
            self.animation_indices = [index for index, each in enumerate(animations) if moves_nodes(each)]
        self._animations = [animations[index] for index in self.animation_indices]
        if not self._animations:
            raise AtlasError("the file holds no animation; export it again with animation turned on")
        self.animation_names = [str(animation.get("name", "")) for animation in self._animations]

    def animation(self, which: str | int) -> Animation:
        names = self.animation_names
        if which not in (names if isinstance(which, str) else range(-len(names), len(names))):
            raise AtlasError(f"there is no animation {which!r}; the file holds {names}")
        with _malformed_as_error():
            index = names.index(which) if isinstance(which, str) else which
            return read_animation(self._document, self._animations[index])

    def skin(self) -> Skin | None:
        """All skinned triangles as one mesh, or None if there are none."""
        with _malformed_as_error():
            return read_skin(self._document)
