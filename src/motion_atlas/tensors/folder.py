"""Reading a folder of clips at one frame rate, with no more work than tensors need."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mode

import numpy as np

from motion_atlas.arrays import Floats, unit
from motion_atlas.atlas.collection import ClipFile, linkable_folder, name_in
from motion_atlas.clip import Clip, sample_clip
from motion_atlas.clip.rest_pose import motion_span
from motion_atlas.clip.sampling import MAX_JOINT_SAMPLES
from motion_atlas.errors import blame
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.resampling import sample_count
from motion_atlas.names import ANIMATION_MARK
from motion_atlas.readers import ReadOptions, open_source, usual_animation
from motion_atlas.readers.performers import performers
from motion_atlas.skeleton import RigSettings
from motion_atlas.skeleton.overrides import settings_for
from motion_atlas.tensors.alignment import Take
from motion_atlas.tensors.frames import Frames

_SAME_WAY_UP = 0.7  # the cosine of about 45 degrees, halfway to another axis
_POSES_COMPARED = 8


def read_takes(
    folder: Path, clips: Sequence[ClipFile], rate: float | None, options: ReadOptions, rig: RigSettings | None
) -> tuple[dict[str, Take], float]:
    """Each performer's take by name, without its rest poses, and their rate, which by default is the commonest."""
    waiting = deque[tuple[ClipFile, Animation]]()
    for clip in clips:
        with blame(clip.path):
            source = open_source(clip.path, linkable_folder(folder, clip.path), options)
            index = usual_animation(source, clip.path) if clip.animation is None else clip.animation
            waiting += [
                (clip.part(each.name) if each.name else clip, each.animation) for each in performers(source, index)
            ]
    rate = rate or mode(round(animation.frame_rate, 2) for _, animation in waiting)

    takes, models = {}, dict[tuple[object, ...], _Model]()
    while waiting:
        clip, animation = waiting.popleft()
        joints = settings_for(rig or {}, name_in(folder, clip.path))
        name = clip.path.stem if isinstance(clip.id, int) else clip.id
        file = f"{clip.path} ({name})" if ANIMATION_MARK in name else str(clip.path)
        # A performer's skeleton is understood once, from the first clip that has it.
        key = (repr(joints), *animation.joint_names, *(array.tobytes() for array in _skeleton_arrays(animation)))
        with blame(clip.path):
            if key in models and (frames := models[key].frames_of(animation, rate)):
                takes[name] = Take(file, frames, models[key].clip)
            else:
                model = _Model(sample_clip(animation, sample_rate=rate, rig=joints))
                takes[name] = Take(file, model.frames, model.clip)
                models.setdefault(key, model)
    return takes, rate


def _skeleton_arrays(animation: Animation) -> tuple[np.ndarray, ...]:
    tips = animation.end_site_parents, animation.end_site_offsets
    return (animation.node_parents, *animation.rest, *tips, np.array(animation.has_rotations))


def _compact(values: Floats) -> Floats:
    """In single precision, as in a clip. What never changes, as scale seldom does, takes the room of one frame."""
    is_held = (values[-1] == values[0]).all() and (values == values[0]).all()
    return np.broadcast_to(values[: 1 if is_held else None].astype(np.float32), values.shape)


class _Model:
    """A clip that was read in full, for others on its skeleton to lean on."""

    def __init__(self, clip: Clip) -> None:
        self.clip, self.frames = clip, Frames.of(clip)
        self._up = "xyz".index(clip.rig.up_axis[-1:] or "y")
        self._way_up = self._way_up_in(self.frames)

    def frames_of(self, animation: Animation, rate: float) -> Frames | None:
        """None for a clip that needs a full reading: it may stand on another axis, or be beyond a limit."""
        start, end = motion_span(animation)
        count = sample_count(end - start, rate)
        if count * len(self.frames.parents) > MAX_JOINT_SAMPLES:
            return None
        local = animation.local_pose(np.linspace(start, end, count))
        frames = replace(self.frames, local=Transforms(*map(_compact, local)), world_position=None)
        return frames if self._way_up_in(frames) @ self._way_up > _SAME_WAY_UP else None

    def _way_up_in(self, frames: Frames) -> np.ndarray:
        """The scene's up axis as the hips see it, on average."""
        step = 1 + len(frames.local.rotation) // _POSES_COMPARED
        return unit(frames.hips_matrices(step)[:, self._up, :3].mean(axis=0))
