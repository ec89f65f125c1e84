"""One body over one span of time, and what can be measured or changed on it alone."""

from motion_atlas.clip.clip import Clip, archive_schema
from motion_atlas.clip.sampling import repose, sample_clip

__all__ = ["Clip", "archive_schema", "repose", "sample_clip"]
