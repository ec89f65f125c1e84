"""Clocks, and interpolation between the keys on them."""

from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints


class Bracket(NamedTuple):
    """For each sample, the keys on either side of it and how far it lies from one to the other."""

    before: Ints
    after: Ints
    fraction: Floats


def sample_count(duration: float, rate: float) -> int:
    """Samples that cover `duration` at about `rate` a second, both ends included."""
    return max(round(duration * rate), 1 if duration > 0 else 0) + 1


def bracket(key_times: Floats, times: Floats) -> Bracket:
    """Locate `times` among ascending `key_times`. Outside them, the nearest key holds."""
    before = np.maximum(key_times.searchsorted(times, "right") - 1, 0)
    after = np.minimum(before + 1, len(key_times) - 1)
    start, gap = key_times[before], key_times[after] - key_times[before]
    is_between = (times > start) & (gap > 0)
    return Bracket(before, after, np.divide(times - start, gap, out=np.zeros(gap.shape), where=is_between))


def phase_bracket(frame_count: int, phase_frames: int) -> Bracket:
    """Locate `phase_frames` evenly spaced positions, first frame to last, among a clip's frames."""
    return bracket(np.arange(frame_count, dtype=float), np.linspace(0, frame_count - 1, phase_frames))


def lerp(a: Floats, b: Floats, fraction: Floats) -> Floats:
    """Go `fraction` of the way from `a` to `b`, with one fraction for each entry of the leading axes."""
    return a + (b - a) * fraction.reshape(*fraction.shape, *[1] * (a.ndim - fraction.ndim))


def to_phase(frames: Floats, phase_frames: int) -> Floats:
    """Stretch the first axis linearly to `phase_frames` entries."""
    before, after, fraction = phase_bracket(len(frames), phase_frames)
    return lerp(frames[before], frames[after], fraction)
