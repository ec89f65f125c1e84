"""Acclaim files, as the CMU and HDM05 archives have them: a skeleton in an ASF file, and each take in an AMC file."""

from motion_atlas.readers.acclaim.file import AmcFile
from motion_atlas.readers.acclaim.pairing import linked_files

__all__ = ["AmcFile", "linked_files"]
