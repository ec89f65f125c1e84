"""BVH files: a hierarchy of joints, then one row of channel values a frame."""

from motion_atlas.readers.bvh.file import BvhFile

__all__ = ["BvhFile"]
