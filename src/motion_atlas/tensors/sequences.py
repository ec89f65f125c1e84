"""Bringing clips to one length. Time is the first axis."""

import numpy as np

from motion_atlas.arrays import Ints
from motion_atlas.motion.resampling import to_phase
from motion_atlas.tensors.checks import at_least_one, one_of


def sliding_window(data: np.ndarray, window_size: int, stride: int = 1) -> np.ndarray:
    """(window, window_size, ...) copies. Frames left over at the end are dropped."""
    at_least_one(window_size=window_size, stride=stride)
    if window_size > len(data):
        raise ValueError(f"a window of {window_size} frames is longer than the clip's {len(data)}")
    return np.asarray(data)[np.arange(0, len(data) - window_size + 1, stride)[:, None] + np.arange(window_size)]


def kept_frames(num_frames: int, target_length: int, method: str) -> Ints:
    """`pad` keeps the beginning of a long clip, and `crop` its middle."""
    start = max(num_frames - target_length, 0) // 2 if method == "crop" else 0
    return np.arange(start, min(start + target_length, num_frames))


def standardize_length(data: np.ndarray, target_length: int, method: str = "pad", pad_value: float = 0.0) -> np.ndarray:
    """By `pad` or `crop`, which both extend a short clip at its end, or by `resample_linear`."""
    at_least_one(target_length=target_length)
    one_of("method", method, ("pad", "crop", "resample_linear"))
    data = np.asarray(data)
    if method == "resample_linear":
        at_least_one(frames=len(data))
        return to_phase(data, target_length)
    kept = data[kept_frames(len(data), target_length, method)]
    return np.concatenate([kept, np.full((target_length - len(kept), *data.shape[1:]), pad_value, data.dtype)])


def uniform_temporal_sample(
    num_frames: int, clip_length: int, mode: str = "train", rng: np.random.Generator | None = None
) -> Ints:
    """One index from each of `clip_length` segments. Those of a short clip run past its end; take them modulo."""
    at_least_one(num_frames=num_frames, clip_length=clip_length)
    rng = _generator(mode, rng)
    if num_frames < clip_length:
        return np.arange(clip_length) + (rng.integers(num_frames) if mode == "train" else 0)
    if num_frames < 2 * clip_length:
        skips = np.bincount(rng.choice(clip_length + 1, num_frames - clip_length, replace=False), minlength=clip_length)
        return np.arange(clip_length) + skips.cumsum()[:clip_length]
    starts = np.arange(clip_length + 1) * num_frames // clip_length
    return starts[:-1] + rng.integers(np.diff(starts))


def sample_temporal(
    data: np.ndarray,
    clip_length: int,
    num_samples: int = 1,
    mode: str = "train",
    rng: np.random.Generator | None = None,
) -> np.ndarray:
    """(clip_length, ...), with a leading axis if there is more than one sample."""
    at_least_one(num_samples=num_samples)
    rng = _generator(mode, rng)
    indices = np.array([uniform_temporal_sample(len(data), clip_length, mode, rng) for _ in range(num_samples)])
    if mode == "test" and len(data) < clip_length:  # these draw nothing, and would all be the same
        indices += (np.arange(num_samples) * max(len(data) // num_samples, 1))[:, None]
    return np.asarray(data)[(indices if num_samples > 1 else indices[0]) % len(data)]


def _generator(mode: str, rng: np.random.Generator | None) -> np.random.Generator:
    one_of("mode", mode, ("train", "test"))
    return rng or np.random.default_rng(0 if mode == "test" else None)
