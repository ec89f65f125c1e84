"""A glTF file as a source of motion."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from motion_atlas.errors import AtlasError
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.mesh import Skin
from motion_atlas.readers.gltf.container import MALFORMED, read_container
from motion_atlas.readers.gltf.document import Document
from motion_atlas.readers.gltf.motion import moves_nodes, read_animation
from motion_atlas.readers.gltf.publish import published_copy
from motion_atlas.readers.gltf.resources import Resources
from motion_atlas.readers.gltf.skin import read_skin


@contextmanager
def _malformed_as_error() -> Iterator[None]:
    try:
        yield
    except MALFORMED as error:
        cause = f"the required field {error} is missing" if isinstance(error, KeyError) else error
        raise AtlasError(f"not valid glTF: {cause}") from error


class GltfFile:
    """One file's animations and avatar. Animations that move no node, such as morphs, are left out."""

    def __init__(self, path: Path, folder: Path) -> None:
        with _malformed_as_error():
            self._json, binary = read_container(path)
            animations = self._json.get("animations", [])
            self._indices = [index for index, each in enumerate(animations) if moves_nodes(each)]
        if not self._indices:
            raise AtlasError("the file holds no animation; export it again with animation turned on")
        self._document = Document(self._json, binary, Resources(path, folder))
        self.animation_names = [str(animations[index].get("name", "")) for index in self._indices]

    def animation(self, index: int) -> Animation:
        with _malformed_as_error():
            return read_animation(self._document, self._json["animations"][self._indices[index]])

    def skin(self) -> Skin | None:
        with _malformed_as_error():
            return read_skin(self._document)

    def for_browser(self, animations: Sequence[int]) -> bytes:
        with _malformed_as_error():
            chosen = [self._json["animations"][self._indices[index]] for index in animations]
            return published_copy(self._document, chosen)
