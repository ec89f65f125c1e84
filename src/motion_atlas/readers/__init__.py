"""Reading motion files. Nothing outside this package knows a file format."""

from motion_atlas.readers.gltf.resources import linked_files
from motion_atlas.readers.reading import CLIP_SUFFIXES, open_source, read_clip, usual_animation
from motion_atlas.readers.source import Source

__all__ = ["CLIP_SUFFIXES", "Source", "linked_files", "open_source", "read_clip", "usual_animation"]
