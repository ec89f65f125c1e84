"""Finding the single rest-pose key that some exporters put in front of the motion."""

import numpy as np

from motion_atlas.arrays import Floats, dot
from motion_atlas.motion.animation import Animation

LONGEST_FRAME = 0.09  # seconds; a longer first step is a transition that somebody animated
SMALLEST_JUMP = 0.1  # of the skeleton's radius
SPEED_RATIO = 5.0  # how much faster the jump is than anything in the steps after it
STEPS_COMPARED = 4


def first_motion_time(animation: Animation) -> float:
    """The time of the first key, or of the second if the body teleports between the two.

    A fast start carries on into the following keys. A leading rest pose does not.
    """
    times = animation.key_times[: STEPS_COMPARED + 2]
    if len(times) < 3 or times[1] - times[0] > LONGEST_FRAME:
        return float(times[0])
    placed = animation.pose(times).world_position
    centred = placed - placed.mean(axis=1, keepdims=True)
    radius = _rms(centred[0])
    # Centred positions show the jump even where the dancer enters at a run.
    for positions in (placed, centred):
        steps = _rms(np.diff(positions, axis=0))
        speeds = steps / np.diff(times)
        if steps[0] > SMALLEST_JUMP * radius > 0 and speeds[0] > SPEED_RATIO * speeds[1:].max():
            return float(times[1])
    return float(times[0])


def _rms(vectors: Floats) -> Floats:
    return np.sqrt(dot(vectors, vectors).mean(axis=-1))
