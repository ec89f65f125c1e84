"""Finding the rest poses that some exporters put before or after the motion."""

import numpy as np

from motion_atlas.arrays import Floats, dot
from motion_atlas.motion.animation import Animation

LONGEST_JUMP = 0.09  # seconds; anything longer is a transition that somebody animated
LONGEST_HOLD = 0.15  # seconds for which a rest pose may be repeated before the jump
SMALLEST_JUMP = 0.1  # of the skeleton's radius
SPEED_RATIO = 5.0  # how much faster the jump is than anything in the steps after it
STEPS_COMPARED = 4
SLOWEST_SMEAR = 8.0  # radii a second, over all joints; a runner's limbs reach about 4
_SETTLED_RATIO = 2.0  # a smear is over when no step is this much faster than the motion
_STILL = 1e-5  # of the skeleton's radius


def motion_span(animation: Animation) -> tuple[float, float]:
    """When the motion starts and ends, in seconds on the file's clock, without a rest pose at either end.

    A rest pose is told by the jump that joins it to the motion: in one step, or smeared over a few by a filter.
    A fast start or end carries on into the neighbouring keys, and is kept.

    Example:
        >>> motion_span(dance_after_one_t_pose_key_at_24_hz)
        (0.0416667, 12.5)
    """
    keys = animation.key_times
    opening, closing = keys[: _edge_length(keys - keys[0])], keys[::-1][: _edge_length(keys[-1] - keys[::-1])]
    placed = animation.pose(np.concatenate([opening, closing])).world_position
    first = _keys_before_motion(opening - keys[0], placed[: len(opening)])
    left = min(len(closing), len(keys) - first)
    last = _keys_before_motion(keys[-1] - closing[:left], placed[len(opening) :][:left])
    return float(keys[first]), float(keys[-1 - last])


def _edge_length(elapsed: Floats) -> int:
    """How many keys at one end can bear on the answer."""
    return int(np.searchsorted(elapsed, LONGEST_HOLD + LONGEST_JUMP, "right")) + STEPS_COMPARED


def _keys_before_motion(elapsed: Floats, placed: Floats) -> int:
    """Counting inwards from one end, given the seconds from that end and the (key, joint, xyz) positions."""
    if len(elapsed) < 3:
        return 0
    centred = placed - placed.mean(axis=1, keepdims=True)
    radius = _rms(centred[0])
    if not radius > 0:
        return 0
    # Centred positions show the jump even where the dancer enters at a run.
    travel, change = (_rms(np.diff(positions, axis=0)) / radius for positions in (placed, centred))
    held = int(np.argmax(travel > _STILL))
    if elapsed[held] > LONGEST_HOLD:
        return 0
    gaps = np.diff(elapsed)[held:]
    # An animation that holds every pose, as on twos or sixes, jumps again within as many steps.
    compared = max(STEPS_COMPARED, held + 1)
    if any(_is_teleport(steps[held:], gaps, compared) for steps in (travel, change)):
        return held + 1
    smeared = _smeared_steps(change[held:], gaps, compared)
    return held + smeared if smeared else 0


def _is_teleport(steps: Floats, gaps: Floats, compared: int) -> bool:
    if len(steps) < 2 or gaps[0] > LONGEST_JUMP or steps[0] <= SMALLEST_JUMP:
        return False
    speeds = steps / gaps
    return bool(speeds[0] > SPEED_RATIO * speeds[1 : 1 + compared].max())


def _smeared_steps(steps: Floats, gaps: Floats, compared: int) -> int:
    """The length of an opening burst that no body could make, with the ringing after it, or 0."""
    speeds = steps / gaps
    burst = int(np.searchsorted(np.cumsum(gaps), LONGEST_JUMP, "right"))
    if burst < 2 or len(steps) < burst + STEPS_COMPARED:
        return 0
    # The fastest step from each one on. A smear ends at once, where an honest fast start eases off.
    ahead = np.maximum.accumulate(speeds[: burst + compared][::-1])[::-1]
    ends_at_once = (speeds[:burst] > np.maximum(SPEED_RATIO * ahead[2 : burst + 2], ahead[0] / SPEED_RATIO)).any()
    if not (ends_at_once and speeds[:2].max() > SLOWEST_SMEAR and steps[:burst].sum() > SMALLEST_JUMP):
        return 0
    return int((ahead[:burst] > max(_SETTLED_RATIO * ahead[burst], _STILL / gaps[0])).sum())


def _rms(vectors: Floats) -> Floats:
    return np.sqrt(dot(vectors, vectors).mean(axis=-1))
