"""C3D files of optical markers, read with ezc3d."""

from motion_atlas.readers.c3d.file import C3dFile

__all__ = ["C3dFile"]
