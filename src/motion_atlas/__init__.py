"""Motion Atlas: time series, distances, embeddings and trees from motion-capture clips."""

from motion_atlas.atlas.atlas import Atlas
from motion_atlas.atlas.comparison import Comparison
from motion_atlas.clip import Clip
from motion_atlas.errors import AtlasError
from motion_atlas.model.cuts import find_cuts
from motion_atlas.model.model import Model
from motion_atlas.readers import read_clip

__all__ = ["Atlas", "AtlasError", "Clip", "Comparison", "Model", "find_cuts", "read_clip"]
