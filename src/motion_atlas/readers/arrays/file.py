"""A NumPy file as a source of motion, and whether it is one."""

from pathlib import Path

import numpy as np

from motion_atlas.arrays import length
from motion_atlas.clip.positions import LAYOUTS, animate_positions, frame_times, joint_names
from motion_atlas.errors import AtlasError, abridged
from motion_atlas.motion.animation import Animation
from motion_atlas.readers.arrays.container import Container, Header
from motion_atlas.readers.arrays.smpl import animate_poses, holds_poses
from motion_atlas.readers.source import BareSource, ReadOptions, check_file, check_size

_RATES = ("mocap_framerate", "mocap_frame_rate", "frame_rate", "framerate", "fps")
_NAMES = ("joint_names", "keypoint_names", "names", "joints", "layout")
_POSITIONS = ("position", "joint", "keypoint", "landmark", "xyz")
_OTHER_QUANTITIES = ("vel", "acc", "rot", "quat", "angle", "2d")
_JOINT_COUNTS = range(12, 201)  # from bare limbs to a body with its hands and face
_KNOWN_COUNTS = {len(names) for variants in LAYOUTS.values() for names in variants}
_LOOSEST_BONES = 0.25  # their typical change of length, as a share; video gives about 0.06, and random numbers 0.3


def is_motion(path: Path, options: ReadOptions) -> bool:
    """Whether the headers show poses or joints, or cannot be read."""
    try:
        container = Container(path)
    except (AtlasError, OSError):
        return True
    return holds_poses(container.headers) or bool(_joint_arrays(container, options))


class ArrayFile(BareSource):
    def __init__(self, path: Path, options: ReadOptions) -> None:
        check_file(path)
        self.animation_names = [""]
        self._container, self._options = Container(path), options
        self._joint_arrays = _joint_arrays(self._container, options)
        if not (self._joint_arrays or holds_poses(self._container.headers)):
            raise AtlasError(_why_not_motion(self._container))

    def animation(self, index: int) -> Animation:
        if holds_poses(self._container.headers):
            return animate_poses(self._container, self._frame_rate())
        if len(self._joint_arrays) > 1:
            raise AtlasError(f"any of {abridged(self._joint_arrays)} could be its joints; save the right one alone")
        frames, joints, width = self._container.headers[self._joint_arrays[0]].shape[-3:]
        check_size(joints, frames * joints)
        names, times = self._names_and_times(frames, joints)
        positions = self._container.read(self._joint_arrays[0]).reshape(frames, joints, width)[..., :3]
        animation = animate_positions(positions, names, times)
        _require_body(animation, positions)
        return animation

    def _names_and_times(self, frames: int, joints: int) -> tuple[list[str], np.ndarray]:
        """Where both settings are missing, one message names both."""
        problems = []
        try:
            names = joint_names(self._layout(joints), joints, must_fit=False)
        except AtlasError as error:
            problems.append(str(error))
        try:
            times = frame_times(np.arange(frames), self._frame_rate())
        except AtlasError as error:
            problems.append(str(error))
        if problems:
            raise AtlasError(". Also, ".join(problems))
        return names, times

    def _frame_rate(self) -> float | None:
        for name in (name for name in _RATES if name in self._container.headers):
            value = self._container.read(name)
            if value.size != 1 or value.dtype.kind not in "fiu":
                raise AtlasError(f"its {name} is not one number")
            return float(value.item())
        return self._options.frame_rate

    def _layout(self, joints: int) -> list[str] | None:
        for name in _NAMES:
            header = self._container.headers.get(name)
            if header and header.dtype.kind in "US" and header.shape in ((joints,), (), (1,)):
                listed = self._container.read(name).ravel().tolist()
                return [each.decode(errors="replace") if isinstance(each, bytes) else each for each in listed]
        layout = self._options.joint_layout
        return None if layout is None else [layout] if isinstance(layout, str) else list(layout)


def _joint_arrays(container: Container, options: ReadOptions) -> list[str]:
    """The names of the arrays that could be the positions of joints. Our own archives are results, not sources."""
    if "format_version" in container.headers:
        return []
    shaped = [name for name, header in container.headers.items() if _is_shaped_like_joints(header, options)]
    possible = [name for name in shaped if not any(word in name.lower() for word in _OTHER_QUANTITIES)]
    return [name for name in possible if any(word in name.lower() for word in _POSITIONS)] or possible


def _is_shaped_like_joints(header: Header, options: ReadOptions) -> bool:
    """(time, joint, xyz), perhaps in a batch of one or with a confidence. Bytes and squares are pictures."""
    shape, dtype = header
    if len(shape) < 3 or shape[:-3] not in ((), (1,)) or dtype.kind not in "fi" or dtype.itemsize < 2:
        return False
    listed = 0 if options.joint_layout is None else len(options.joint_layout)
    frames, joints, width = shape[-3:]
    is_named = joints in _KNOWN_COUNTS or joints == listed >= _JOINT_COUNTS.start
    return width in (3, 4) and (is_named or (joints in _JOINT_COUNTS and joints != frames))


def _why_not_motion(container: Container) -> str:
    if "format_version" in container.headers:
        return "it is a result of Motion Atlas, not a motion file; `Clip.load` opens a clip's archive"
    if container.is_pickle:
        return "it holds a pickle, which could run code and is never loaded; save the joints as a plain array"
    held = abridged([f"{name} {header.shape}".strip() for name, header in container.headers.items()]) or "no array"
    return f"it is not motion: it holds {held}, and neither joints of shape (time, joint, 3) nor SMPL `poses`"


def _require_body(animation: Animation, positions: np.ndarray) -> None:
    """Refuse the arrays that only share the shape of joints, since they would be compared as if they danced."""
    limbs = [joint for role, joint in animation.human_bones.items() if role.endswith(("LowerArm", "LowerLeg", "Foot"))]
    tracks = [track for track in animation.tracks if track.property == "translation" and track.node in limbs]
    lengths = np.array([length(track.values) for track in tracks])
    usual = np.median(lengths, axis=1, keepdims=True)
    third = positions[..., 2][np.isfinite(positions[..., 2])]
    if 0 <= third.min() < third.max() <= 1 and usual.mean() > 5:
        raise AtlasError("it holds points in a picture, each with a confidence; joints need x, y and z")
    if not np.abs(lengths - usual).mean() < _LOOSEST_BONES * usual.mean():
        raise AtlasError(
            "its limbs do not keep their lengths, so these are not the positions of joints in the order assumed. "
            "If they are in another order, set `joint_layout` (in Python, `layout=`)"
        )
