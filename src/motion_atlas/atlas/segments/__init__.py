"""The stretches of long takes that are clips of their own, from tables or ELAN files."""

from motion_atlas.atlas.segments.reading import read_segments, segment_files
from motion_atlas.atlas.segments.segment import Segment, segments_between

__all__ = ["Segment", "read_segments", "segment_files", "segments_between"]
