"""UMAP coordinates from a distance matrix."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import umap.layouts
from threadpoolctl import threadpool_limits

from motion_atlas.arrays import Floats, Ints
from motion_atlas.atlas.maps.faithful import faithful_map
from motion_atlas.atlas.maps.kept import KeptMap
from motion_atlas.atlas.maps.scaling import classical_scaling, turned_to
from motion_atlas.atlas.maps.sizes import SMALL_UP_TO, map_min_dist, umap_neighbors
from motion_atlas.model.matrix import nearest_table, submatrix
from motion_atlas.names import ClipId
from motion_atlas.settings import Settings

# UMAP keeps its other kernels on disk, but compiles this one anew in every process, which takes longer than a fit.
umap.layouts._nb_optimize_layout_euclidean_single_epoch.enable_caching()

FEWEST_FOR_UMAP = 4
_EPOCHS_IF_LARGE = 200  # UMAP's own choice above 10,000 points; enough for fewer too, from so good a start


def embed(matrix: Floats, same_as: Ints, *, dimensions: int, neighbors: int, min_dist: float, seed: int) -> Floats:
    """(clip, dimensions) coordinates. Clips with one `same_as` share theirs, which UMAP would draw apart."""
    distinct, place = np.unique(same_as, return_inverse=True)
    if len(distinct) < FEWEST_FOR_UMAP:
        return classical_scaling(matrix, distinct, dimensions)[place]
    neighbors = min(neighbors, len(distinct) - 1)
    if len(distinct) <= SMALL_UP_TO:
        # The spectral start needs more points than dimensions.
        start = "spectral" if len(distinct) > dimensions + 2 else "random"
        data, options = submatrix(matrix, distinct), dict[str, Any](metric="precomputed", init=start)
    else:
        # The graph of so many falls into parts, which a spectral start would scatter without regard to their distances.
        data = classical_scaling(matrix, distinct, dimensions).astype(np.float32)
        options = {
            "init": data,
            "precomputed_knn": _graph(matrix, distinct, neighbors),
            "force_approximation_algorithm": True,  # or it would measure between the rows of `data` instead
            "n_epochs": _EPOCHS_IF_LARGE,
        }
    model = umap.UMAP(
        n_components=dimensions,
        n_neighbors=neighbors,
        min_dist=min_dist,
        random_state=seed,
        n_jobs=1,
        compatibility_layout=True,
        **options,
    )
    with warnings.catch_warnings(), threadpool_limits(1):
        warnings.filterwarnings("ignore", "using precomputed metric|precomputed_knn")  # that it cannot `transform`
        return model.fit_transform(data)[place]


def _graph(matrix: Floats, among: Ints, neighbors: int) -> tuple[Ints, Floats]:
    """UMAP counts each clip as its own first neighbour."""
    others, distances = nearest_table(matrix, neighbors - 1, among)
    return np.column_stack([np.arange(len(among)), others]), np.pad(distances, ((0, 0), (1, 0)))


def fit_coordinates(matrix: Floats, same_as: Ints, settings: Settings, ids: Sequence[ClipId] = ()) -> dict[str, Floats]:
    """The `embedding`, and the two maps. `keep_map` finds the clips by their `ids`."""
    kept = KeptMap.load(settings["keep_map"], ids) if settings.get("keep_map") else None
    shape = {"dimensions": settings["embedding_dimensions"], "min_dist": settings["embedding_min_dist"]}
    neighbors, seed = umap_neighbors(settings, len(set(same_as))), settings["seed"]
    return {
        "embedding": embed(matrix, same_as, neighbors=neighbors, seed=seed, **shape),
        **lay_out(matrix, same_as, settings, kept),
    }


def lay_out(matrix: Floats, same_as: Ints, settings: Settings, kept: KeptMap | None = None) -> dict[str, Floats]:
    """The `map` and the `faithful_map`, each (clip, 2) in the unit square, and both turned as classical scaling is."""
    distinct, place = np.unique(same_as, return_inverse=True)
    neighbors, min_dist = umap_neighbors(settings, len(distinct)), map_min_dist(settings, len(distinct))
    seed, clipped = settings["seed"], settings["map_clip_percent"]
    points = embed(matrix, same_as, dimensions=2, neighbors=neighbors, min_dist=min_dist, seed=seed)
    if len(distinct) >= FEWEST_FOR_UMAP:
        points = turned_to(points, classical_scaling(matrix, distinct, 2)[place])
    return {
        "map": to_unit_square(points, (clipped, 100 - clipped)),
        "faithful_map": faithful_map(matrix, same_as, seed, kept),
    }


def to_unit_square(points: Floats, percentiles: tuple[float, float]) -> Floats:
    """Stretch each axis between two percentiles to 0..1, and clip. An axis with no spread is 0.5."""
    low, high = np.percentile(points, percentiles, axis=0)
    spread = high - low
    return np.divide(points - low, spread, out=np.full(points.shape, 0.5), where=spread > 0).clip(0, 1)
