"""Classical scaling: the broad shape of a collection. One clip hardly changes it, so the maps are tied to it."""

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.model.matrix import row_blocks
from motion_atlas.model.threads import one_thread

_SPARE_AXES, _PASSES = 30, 4  # with so many to spare, the leading axes settle in a few passes over the matrix
_CLEAR_LEAN = 0.1  # a correlation that one clip seldom overturns


def classical_scaling(matrix: Floats, among: Ints, dimensions: int) -> Floats:
    """(clip, dimensions) for the clips `among`, in units of distance, the widest axis first.

    Each axis points to the side of the more unusual clips. An even one, such as that between clips and their mirror
    images, points towards the later clips.
    """

    def inner_products(vectors: Floats) -> Floats:
        centred = (vectors - vectors.mean(axis=0)).astype(matrix.dtype)
        blocks = row_blocks(matrix, among, among)
        product = np.concatenate([np.square(block) @ centred for _, block in blocks], dtype=float)
        return (product.mean(axis=0) - product) / 2

    product: Floats = np.random.default_rng(0).normal(size=(len(among), dimensions + _SPARE_AXES))
    with one_thread():
        for _ in range(_PASSES):
            basis = np.linalg.qr(product)[0]
            product = inner_products(basis)
        variances, turn = np.linalg.eigh(basis.T @ product)
        axes = min(len(among) - 1, dimensions)
        points = np.zeros((len(among), dimensions))
        points[:, :axes] = (basis @ turn * np.sqrt(np.maximum(variances, 0)))[:, ::-1][:, :axes]
    remoteness = np.concatenate([block.sum(axis=1) for _, block in row_blocks(matrix, among, among)])
    by_shape, by_order = (_lean(points, ranks) for ranks in (remoteness.argsort().argsort(), np.arange(len(among))))
    shape_decides = np.abs(by_shape) > np.minimum(np.abs(by_order), _CLEAR_LEAN)
    return points * np.where(np.where(shape_decides, by_shape, by_order) < 0, -1, 1)


def _lean(points: Floats, ranks: Ints) -> Floats:
    """Each centred axis's correlation with the ranks, or 0 where either has no spread."""
    return (points * ranks[:, None]).mean(axis=0) / (points.std(axis=0) * ranks.std() + 1e-30)


def turned_to(points: Floats, reference: Floats) -> Floats:
    """The points about their centre, turned and flipped to agree with `reference` as well as they can."""
    centred = points - points.mean(axis=0)
    left, _, right = np.linalg.svd(np.einsum("ci,cj->ij", centred, reference))
    return np.einsum("ci,ij->cj", centred, left @ right)
