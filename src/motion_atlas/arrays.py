"""Array types, and the few operations that every stage needs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Strings = NDArray[np.str_]


def dot(a: Floats, b: Floats) -> Floats:
    """Dot product along the last axis."""
    return np.einsum("...i,...i->...", a, b)


def length(vectors: Floats) -> Floats:
    """Euclidean length along the last axis; several times faster than `linalg.norm` on short vectors."""
    return np.sqrt(dot(vectors, vectors))


def unit(vectors: Floats) -> Floats:
    """Scale to length 1 along the last axis. Zero vectors stay zero."""
    return vectors / np.maximum(length(vectors), 1e-30)[..., None]


def planar(shape: tuple[int, ...], dtype: Any = float) -> Floats:
    """Zero matrices (..., row, column) with each entry contiguous in memory, which whole-array steps run fastest on."""
    return np.moveaxis(np.zeros((*shape[-2:], *shape[:-2]), dtype), (0, 1), (-2, -1))


def rounded(values: Any, decimals: int = 6) -> Any:
    """Plain Python floats, nested like `values`, that print briefly in JSON."""
    return np.round(np.asarray(values, dtype=np.float64), decimals).tolist()
