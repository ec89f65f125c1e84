"""UMAP coordinates from a distance matrix."""

import warnings

import numpy as np
import umap
from threadpoolctl import threadpool_limits

from motion_atlas.arrays import Floats, Ints
from motion_atlas.atlas.maps.faithful import faithful_map
from motion_atlas.settings import Settings

FEWEST_FOR_UMAP = 4


def embed(matrix: Floats, same_as: Ints, *, dimensions: int, neighbors: int, min_dist: float, seed: int) -> Floats:
    """(clip, dimensions) coordinates. Clips with one `same_as` share theirs, which UMAP would draw apart."""
    distinct, place = np.unique(same_as, return_inverse=True)
    matrix = matrix[np.ix_(distinct, distinct)]
    if len(distinct) < FEWEST_FOR_UMAP:
        return _triangle(matrix, dimensions)[place]
    model = umap.UMAP(
        metric="precomputed",
        n_components=dimensions,
        n_neighbors=min(neighbors, len(distinct) - 1),
        min_dist=min_dist,
        # The spectral start needs more points than dimensions.
        init="spectral" if len(distinct) > dimensions + 2 else "random",
        random_state=seed,
        n_jobs=1,
        compatibility_layout=True,
    )
    with warnings.catch_warnings(), threadpool_limits(1):
        warnings.filterwarnings("ignore", "using precomputed metric")
        return model.fit_transform(matrix)[place]


def fit_coordinates(matrix: Floats, same_as: Ints, settings: Settings) -> dict[str, Floats]:
    """The `embedding`, and the two maps."""
    shape = {"dimensions": settings["embedding_dimensions"], "min_dist": settings["embedding_min_dist"]}
    embedding = embed(matrix, same_as, neighbors=settings["umap_neighbors"], seed=settings["seed"], **shape)
    return {"embedding": embedding, **lay_out(matrix, same_as, settings)}


def lay_out(matrix: Floats, same_as: Ints, settings: Settings) -> dict[str, Floats]:
    """The `map` and the `faithful_map`, each (clip, 2) in the unit square."""
    neighbors, seed, clipped = settings["umap_neighbors"], settings["seed"], settings["map_clip_percent"]
    points = embed(matrix, same_as, dimensions=2, neighbors=neighbors, min_dist=settings["map_min_dist"], seed=seed)
    shown = to_unit_square(points, (clipped, 100 - clipped))
    start = shown if len(set(same_as)) >= FEWEST_FOR_UMAP else points  # so few are already at their true distances
    return {"map": shown, "faithful_map": faithful_map(matrix, start.astype(float), same_as, seed)}


def _triangle(matrix: Floats, dimensions: int) -> Floats:
    """Up to three points, at their true distances (classical scaling)."""
    centering = np.eye(len(matrix)) - 1 / len(matrix)
    values, vectors = np.linalg.eigh(-0.5 * centering @ matrix.astype(float) ** 2 @ centering)
    axes = min(len(matrix) - 1, dimensions)
    points = np.zeros((len(matrix), dimensions))
    points[:, :axes] = (vectors * np.sqrt(np.maximum(values, 0)))[:, ::-1][:, :axes]
    return points


def to_unit_square(points: Floats, percentiles: tuple[float, float]) -> Floats:
    """Stretch each axis between two percentiles to 0..1, and clip. An axis with no spread is 0.5."""
    low, high = np.percentile(points, percentiles, axis=0)
    spread = high - low
    return np.divide(points - low, spread, out=np.full(points.shape, 0.5), where=spread > 0).clip(0, 1)
