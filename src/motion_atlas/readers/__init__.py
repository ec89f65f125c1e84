"""Reading motion files. Nothing outside this package knows a file format."""

from motion_atlas.readers.formats import CLIP_SUFFIXES, is_motion, linked_files, open_source
from motion_atlas.readers.reading import read_clip, usual_animation
from motion_atlas.readers.source import ReadOptions, Source

__all__ = [
    "CLIP_SUFFIXES",
    "ReadOptions",
    "Source",
    "is_motion",
    "linked_files",
    "open_source",
    "read_clip",
    "usual_animation",
]
