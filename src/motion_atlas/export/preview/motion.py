"""One clip's motion, as coarse as it can be before the eye can tell."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, Ints, length, rounded
from motion_atlas.clip import Clip, sample_clip
from motion_atlas.clip.metrics import body_size
from motion_atlas.export.preview.pack import binding, pack
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import parents_first
from motion_atlas.motion.mesh import Skin
from motion_atlas.motion.resampling import sample_count

RATES = (12.0, 24.0, 48.0, 96.0)
MOST_JOINT_SAMPLES = 1_000_000  # beyond which a long take is not sampled more densely
# The rest are in body sizes, head to hips; a standing body is about 2.7 of them.
SAMPLING_ERROR = 0.03
ROUNDING_STEP = 0.008
SHORTEST_REACH = 0.3  # even a fingertip's or the head's rotation moves some mesh


def pack_motion(animation: Animation, clip: Clip, skin: Skin | None, framing: dict[str, Any]) -> bytes:
    """Ten channels a joint (translation, rotation, scale), each a first value and whole steps from it."""
    size = body_size(clip)
    clip = _dense_enough(animation, clip, size)
    frames = len(clip.time_seconds)
    values = np.concatenate([clip.local_translation, clip.local_rotation_xyzw, clip.local_scale], axis=-1)
    values = np.ascontiguousarray(values.reshape(frames, -1).T)
    # Never so fine that a change from one frame to the next overflows 16 bits.
    steps = np.maximum(_steps(clip, size).ravel(), np.ptp(values, axis=1) / 30_000).astype(np.float32)
    levels = np.rint((values - values[:, :1]) / steps[:, None]).astype(np.int16)
    moving = np.flatnonzero(levels.any(axis=1))
    changes = np.diff(levels[moving], axis=1)
    folded = ((changes << 1) ^ (changes >> 15)).view(np.uint16)  # zigzag: the high bytes become zeros
    return pack(
        {
            "frames": frames,
            "duration": clip.duration,
            "start": clip.start_seconds,
            "calibrationTime": framing["calibration_time_seconds"],
            "bodySize": framing["calibration_head_to_hips_distance"] or size,
            "centerTrack": rounded(np.ravel(framing["center_track"]), 2 - math.floor(math.log10(size))),
            "hips": clip.rig.hips,
            "thighs": [clip.rig.landmarks.get(f"{side}_hip", clip.rig.hips) for side in ("right", "left")],
            "body": [int(joint) for joint in clip.rig.body],
            "hands": [clip.rig.hand(side) for side in ("right", "left")],
        },
        {
            "parents": clip.parents.astype(np.int16),
            "order": np.array(parents_first(clip.parents), np.uint16),
            **(binding(skin) if skin else {}),
            "first": values[:, 0],
            "moving": moving.astype(np.uint32),
            "steps": steps[moving],
            "lowBytes": folded.astype(np.uint8),
            "highBytes": (folded >> 8).astype(np.uint8),
        },
    )


def _dense_enough(animation: Animation, clip: Clip, size: float) -> Clip:
    """The clip at the lowest rate between whose frames straight lines stay close to the true path."""
    for rate in RATES:
        if rate > RATES[0] and clip.duration * rate * len(clip.parents) > MOST_JOINT_SAMPLES:
            break
        if len(clip.time_seconds) != sample_count(clip.duration, rate):
            times = clip.start_seconds + np.linspace(0, clip.duration, sample_count(clip.duration, rate))
            clip = replace(
                sample_clip(animation, times=times), time_seconds=times - times[0], start_seconds=times[0], rig=clip.rig
            )
        bend = length(np.diff(clip.world_position, n=2, axis=0)).max(axis=1, initial=0)
        # A smooth path leaves its chord by an eighth of the second difference; a corner, by half.
        if len(bend) and np.quantile(bend, 0.99) / 4 <= SAMPLING_ERROR * size:
            break
    return clip


def _steps(clip: Clip, size: float) -> Floats:
    """(joint, 10) steps that each move the body by at most ROUNDING_STEP."""
    reach, world_scale = _reach(clip.world_position[0], clip.parents), np.ones(len(clip.parents) + 1)
    for joint in parents_first(clip.parents):
        world_scale[joint] = world_scale[clip.parents[joint]] * (np.abs(clip.local_scale[0, joint]).max() or 1)
    parent_scale = world_scale[clip.parents]
    relative = ROUNDING_STEP / np.maximum(reach / size, SHORTEST_REACH)
    translation = ROUNDING_STEP / 2 * size / parent_scale
    scale = relative * world_scale[:-1] / parent_scale
    return np.repeat(np.stack([translation, relative / 2, scale], axis=1), (3, 4, 3), axis=1)


def _reach(positions: Floats, parents: Ints) -> Floats:
    """The longest chain of bones below each joint."""
    bones = length(positions - positions[parents])
    reach = np.zeros(len(parents))
    for joint in reversed(parents_first(parents)):
        if parents[joint] >= 0:
            reach[parents[joint]] = max(reach[parents[joint]], reach[joint] + bones[joint])
    return reach
