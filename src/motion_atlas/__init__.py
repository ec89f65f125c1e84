"""Motion Atlas: time series, distances, embeddings and trees from motion-capture clips."""

from motion_atlas.clip import Clip
from motion_atlas.errors import AtlasError
from motion_atlas.readers import read_clip

__all__ = ["AtlasError", "Clip", "read_clip"]
