"""What UMAP is told where the settings leave it open, which follows the size of the collection.

With the values that suit dozens of clips, thousands fall into specks on an empty map. Looser packing fills it, and
more neighbours join the specks. Both cost some of the nearest five, so neither goes further than the eye needs.
"""

import numpy as np

from motion_atlas.settings import Settings

SMALL_UP_TO, _LARGE_FROM = 500, 3000  # distinct motions


def umap_neighbors(settings: Settings, motions: int) -> int:
    """As set; otherwise from 8 for a small collection to 12 for a large one."""
    return settings["umap_neighbors"] or round(_by_size(motions, 8, 12))


def map_min_dist(settings: Settings, motions: int) -> float:
    """As set; otherwise from 0.12 for a small collection to 0.65 for a large one."""
    return round(_by_size(motions, 0.12, 0.65), 2) if settings["map_min_dist"] is None else settings["map_min_dist"]


def _by_size(motions: int, small: float, large: float) -> float:
    return float(np.interp(np.log(motions), np.log([SMALL_UP_TO, _LARGE_FROM]), [small, large]))
