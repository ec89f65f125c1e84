"""A glTF file as a source of motion."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from motion_atlas.errors import AtlasError
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.mesh import Skin
from motion_atlas.readers.gltf.channels import moved_nodes
from motion_atlas.readers.gltf.container import MALFORMED, read_container
from motion_atlas.readers.gltf.document import Document
from motion_atlas.readers.gltf.extensions import refuse_unread_extensions
from motion_atlas.readers.gltf.motion import read_animation
from motion_atlas.readers.gltf.publish import published_copy
from motion_atlas.readers.gltf.resources import Resources
from motion_atlas.readers.gltf.skin import read_skin
from motion_atlas.readers.gltf.stage import Stage


@contextmanager
def _malformed_as_error() -> Iterator[None]:
    try:
        yield
    except MALFORMED as error:
        cause = f"the required field {error} is missing" if isinstance(error, KeyError) else error
        raise AtlasError(f"not valid glTF: {cause}") from error


def is_animated(path: Path) -> bool:
    """False for a sound file with no animation, which is what most VRM avatars are."""
    with suppress(AtlasError, OSError, *MALFORMED):
        return any(map(moved_nodes, read_container(path)[0].get("animations", [])))
    return True


class GltfFile:
    """One file's animations and avatar. Animations that move no node of its scene, such as morphs, are left out."""

    def __init__(self, path: Path, folder: Path) -> None:
        with _malformed_as_error():
            self._json, binary = read_container(path)
            refuse_unread_extensions(self._json)
            animations = self._json.get("animations", [])
            if not any(moved := list(map(moved_nodes, animations))):
                raise AtlasError("the file holds no animation; export it again with animation turned on")
            self._document = Document(self._json, binary, Resources(path, folder))
            self._stage = Stage(self._document)
        self._indices = [index for index, nodes in enumerate(moved) if nodes & self._stage.nodes]
        if not self._indices:
            raise AtlasError("its animations move only nodes that do not exist")
        self.animation_names = [str(animations[index].get("name", "")) for index in self._indices]

    def animation(self, index: int) -> Animation:
        with _malformed_as_error():
            return read_animation(self._document, self._stage, self._json["animations"][self._indices[index]])

    def skin(self) -> Skin | None:
        with _malformed_as_error():
            return read_skin(self._document, self._stage)

    def for_browser(self, animations: Sequence[int]) -> bytes:
        with _malformed_as_error():
            chosen = [self._json["animations"][self._indices[index]] for index in animations]
            return published_copy(self._document, self._stage, chosen)
