"""A stretch of an animation as a clip of its own."""

from dataclasses import replace

import numpy as np

from motion_atlas.clip.clip import Clip
from motion_atlas.clip.sampling import MAX_JOINT_SAMPLES, sample_clip
from motion_atlas.errors import AtlasError
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.resampling import sample_count
from motion_atlas.skeleton import RigSettings


def sample_span(animation: Animation, start: float, end: float, rate: float, rig: RigSettings | None = None) -> Clip:
    """From `start` to `end` on the file's clock. The clip's own time begins at zero."""
    count = sample_count(end - start, rate)
    if count * len(animation.joint_names) > MAX_JOINT_SAMPLES:
        raise AtlasError(f"{end - start:,.0f} s of it pass the limit of {MAX_JOINT_SAMPLES:,} frames times joints")
    times = np.linspace(start, end, count)
    clip = sample_clip(animation, times=times, rig=rig)
    return replace(clip, time_seconds=(times - start).astype(np.float32), start_seconds=start)
