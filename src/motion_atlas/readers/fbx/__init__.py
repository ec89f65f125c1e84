"""FBX files, binary or text, read with ufbx."""

from motion_atlas.readers.fbx.file import FbxFile

__all__ = ["FbxFile"]
