"""Long takes with known cuts, and how well cuts match them, for benchmarks and tests alike."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from motion_atlas import Clip
from motion_atlas.arrays import Floats
from motion_atlas.clip import sample_clip
from motion_atlas.demo import demo_clips
from motion_atlas.demo.puppet import perform, standing
from motion_atlas.motion.resampling import to_phase

FPS = 30
_BLEND = 10  # frames over which one activity becomes the next
_TOLERANCE = 1.0  # seconds


@cache
def _two_rounds(number: int) -> Floats:
    return sample_clip(perform(demo_clips()[number - 1])).world_position


def spliced_positions(activities: Sequence[tuple[int, float]], round_seconds: float = 2.0) -> Floats:
    """(time, joint, xyz) of the demo's dancer, who repeats each numbered demo clip for so many seconds."""
    parts: list[Floats] = []
    for number, seconds in activities:
        loop = to_phase(_two_rounds(number), round(2 * round_seconds * FPS) + 1)[:-1]
        part = loop[np.arange(round(seconds * FPS)) % len(loop)]
        if parts:
            part[:_BLEND] += np.linspace(1, 0, _BLEND)[:, None, None] * (parts[-1][-1] - part[0])
        parts.append(part)
    return np.concatenate(parts)


def as_clip(positions: Floats, sample_rate: float = 12) -> Clip:
    return Clip.from_positions(positions, standing().joint_names, FPS, sample_rate=sample_rate)


def f1_score(found: Sequence[Sequence[float]], true: Sequence[Sequence[float]]) -> float:
    """Over several takes. A true cut is found by at most one cut, within a second of it."""
    hits = 0
    for cuts, known in zip(found, true, strict=True):
        left = list(known)
        for cut in cuts:
            if near := [each for each in left if abs(each - cut) <= _TOLERANCE]:
                left.remove(near[0])
                hits += 1
    return 2 * hits / sum(map(len, (*found, *true)))
