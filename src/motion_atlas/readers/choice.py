"""Which of a file's animations is its clip. The workflow, the command and the library all ask here."""

import numpy as np

from motion_atlas.clip.rest_pose import motion_span
from motion_atlas.motion.animation import Animation
from motion_atlas.readers.source import Source

_SHORTEST = 0.1  # seconds; anything briefer is a pose that an exporter gave two keys
_SMALLEST_MOVE = 0.01  # of the skeleton's extent
_PROBES = 64


def expected_name(pattern: str | None, clip: int | str) -> str | None:
    return pattern.replace("{id}", str(clip)) if pattern else None


def choose_animation(source: Source, expected: str | None) -> int:
    """The expected animation, or else the last that really moves: exporters append the newest take to leftovers."""
    names = source.animation_names
    if expected in names:
        return names.index(expected)
    last = len(names) - 1
    return next((index for index in range(last, -1, -1) if not last or _moves(source.animation(index))), last)


def _moves(animation: Animation) -> bool:
    start, end = motion_span(animation)
    keys = animation.key_times[(animation.key_times >= start) & (animation.key_times <= end)]
    if keys[-1] - keys[0] < _SHORTEST:
        return False
    positions = animation.pose(keys[:: 1 + len(keys) // _PROBES]).world_position
    return bool(np.ptp(positions, axis=0).max() > _SMALLEST_MOVE * np.ptp(positions[0], axis=0).max())
