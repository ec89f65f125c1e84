"""Gaussian smoothing in time. It is SciPy's `gaussian_filter1d`, whose import would take a query's whole time."""

import numpy as np

from motion_atlas.arrays import Floats


def smoothed(frames: Floats, sigma: float) -> Floats:
    """Along the first axis, with `sigma` in frames. Beyond the ends, the nearest frame holds."""
    sigma = min(sigma, len(frames))
    radius = int(4 * sigma + 0.5)
    weights = np.exp(-0.5 * (np.arange(-radius, radius + 1) / sigma) ** 2)
    padded = frames.take(np.arange(-radius, len(frames) + radius), axis=0, mode="clip")
    windows = np.lib.stride_tricks.as_strided(
        padded, (len(weights), *frames.shape), (padded.strides[0], *padded.strides)
    )
    return np.einsum("w,w...->...", (weights / weights.sum()).astype(frames.dtype), windows)
