"""The extensions that bear on a file's motion: those that name its bones, and those that cannot be read."""

import re
from typing import Any

from motion_atlas.errors import AtlasError, abridged
from motion_atlas.readers.gltf.channels import POINTER
from motion_atlas.readers.gltf.document import DRACO, MESHOPT, Document

_HUMANOIDS = ("VRMC_vrm", "VRMC_vrm_animation", "VRM")
_READ = (DRACO, *MESHOPT, POINTER, *_HUMANOIDS, "KHR_mesh_quantization")
# By the registry's naming, the word after the vendor is the part of the file that an extension changes.
_LEAVES_MOTION_ALONE = re.compile(
    r"[A-Z0-9]+_(materials?|textures?|lights?|techniques?|image|audio|xmp|mesh|gaussian|lod|node_visibility|springBone)"
    r"(_.*)?"
)
_THUMB_OF_VRM_0 = {"ThumbProximal": "ThumbMetacarpal", "ThumbIntermediate": "ThumbProximal"}


def refuse_unread_extensions(json: dict[str, Any]) -> None:
    """A file that requires an extension says that it is wrong without it, so an unknown one is refused too."""
    required = json.get("extensionsRequired", [])
    if unread := [name for name in required if name not in _READ and not _LEAVES_MOTION_ALONE.fullmatch(name)]:
        raise AtlasError(
            f"it requires the extension {abridged(unread)}, which cannot be read and may change the motion; "
            "export it again with the animation baked into plain keys"
        )


def human_bone_nodes(document: Document) -> dict[str, int]:
    """The nodes of a VRM or VRMA file by the bone names of VRM 1; empty for any other file."""
    extensions = document.json.get("extensions", {})
    humanoid: dict[str, Any] = next(
        (extensions[name].get("humanoid", {}) for name in _HUMANOIDS if name in extensions), {}
    )
    bones = humanoid.get("humanBones", {})
    if isinstance(bones, list):  # VRM 0, which gives a missing bone the node -1
        bones = {_renamed(each["bone"]): each for each in bones if "bone" in each and each.get("node", -1) != -1}
    return {name: document.index("nodes", bone["node"]) for name, bone in bones.items() if bone}


def _renamed(bone: str) -> str:
    return re.sub("Thumb.*", lambda found: _THUMB_OF_VRM_0.get(found[0], found[0]), bone)
