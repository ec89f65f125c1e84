"""NumPy files: the positions of joints, or SMPL poses as AMASS stores them. No pickle is ever loaded."""

from motion_atlas.readers.arrays.file import ArrayFile, is_motion

__all__ = ["ArrayFile", "is_motion"]
