"""SMPL poses: each joint's rotation vector in `poses`, and the path of the hips in `trans`."""

import math

import numpy as np

from motion_atlas.clip.positions import LAYOUTS, frame_times
from motion_atlas.clip.positions.orientation import standing_along
from motion_atlas.errors import AtlasError
from motion_atlas.motion import rotations
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.tracks import Track
from motion_atlas.readers.arrays.container import Container, Header
from motion_atlas.readers.source import check_size

_NAMES = LAYOUTS["smpl"][0]
_WIDTHS = (66, 72, 156, 165)  # the body alone, SMPL, SMPL-H and SMPL-X, which all start with the body's 22 joints
_PATHS = ("trans", "transl")
# The body model may not be shipped, so these are an adult's ordinary proportions: parent, and offset in metres.
_BONES = {
    "Hips": ("", (0, 0, 0)),
    "Spine": ("Hips", (0, 0.11, -0.03)),
    "Spine1": ("Spine", (0, 0.135, 0.01)),
    "Spine2": ("Spine1", (0, 0.055, 0.02)),
    "Neck": ("Spine2", (0, 0.21, -0.04)),
    "Head": ("Neck", (0, 0.08, 0.05)),
    "UpLeg": ("Hips", (0.065, -0.09, -0.01)),
    "Leg": ("UpLeg", (0.04, -0.38, 0)),
    "Foot": ("Leg", (-0.015, -0.41, -0.04)),
    "ToeBase": ("Foot", (0.03, -0.06, 0.12)),
    "Shoulder": ("Spine2", (0.08, 0.12, -0.03)),
    "Arm": ("Shoulder", (0.1, 0.035, -0.01)),
    "ForeArm": ("Arm", (0.26, -0.015, -0.025)),
    "Hand": ("ForeArm", (0.255, 0.01, 0)),
}
_TIPS = {"Head": (0, 0.18, 0), "Hand": (0.15, 0, 0), "ToeBase": (0, 0, 0.06)}
_CLEARLY_ALONG_Y = 0.85


def holds_poses(headers: dict[str, Header]) -> bool:
    """Some call their joints' positions `poses`, but those are not flat and have no path beside them."""
    if "poses" not in headers or headers["poses"].dtype.kind != "f":
        return False
    shape = headers["poses"].shape
    return math.prod(shape[1:]) in _WIDTHS and (len(shape) == 2 or any(name in headers for name in _PATHS))


def animate_poses(container: Container, frame_rate: float | None) -> Animation:
    """The 22 joints of the body, in metres."""
    frames, count = container.headers["poses"].shape[0], len(_NAMES)
    check_size(count, frames * count)
    if frames < 1:
        raise AtlasError("the file holds no animation: it has no frames")
    times = frame_times(np.arange(frames), frame_rate)
    vectors = container.read("poses").reshape(frames, -1, 3)[:, :count]
    path = next((container.read(name) for name in _PATHS if name in container.headers), np.zeros((frames, 3)))
    if path.shape != (frames, 3) or path.dtype.kind not in "fiu":
        raise AtlasError(f"its `trans` must be numbers of shape ({frames}, 3), like its poses, not {path.shape}")
    if not (np.isfinite(vectors).all() and np.isfinite(path).all()):
        raise AtlasError("its poses hold NaN or infinite values")
    turns = rotations.from_rotation_vector(vectors.astype(float))

    parents, offsets, tips = [], [], {}
    for joint, name in enumerate(_NAMES):
        part = name.removeprefix("Left").removeprefix("Right")
        side, (parent, offset) = name.removesuffix(part), _BONES[part]
        mirror = [-1.0 if side == "Right" else 1.0, 1, 1]
        parents.append(next((_NAMES.index(each) for each in (side + parent, parent) if each in _NAMES), -1))
        offsets.append(np.multiply(offset, mirror))
        if part in _TIPS:
            tips[joint] = np.multiply(_TIPS[part], mirror)
    rest = Transforms(np.array(offsets), np.tile(rotations.IDENTITY, (count, 1)), np.ones((count, 3)))
    # AMASS has z up, and turns the root of a model that has y up. Other sets leave it standing along y.
    is_y_up = rotations.to_matrix(turns[:, 0])[:, 1, 1].mean() > _CLEARLY_ALONG_Y
    rest.rotation[0] = standing_along(np.eye(3)[1 if is_y_up else 2])
    tracks = [Track(joint, "rotation", times, turns[:, joint]) for joint in range(count)]
    return Animation(
        name="",
        node_parents=np.array(parents),
        rest=rest,
        tracks=[*tracks, Track(0, "translation", times, path.astype(float))],
        joint_nodes=np.arange(count),
        joint_names=list(_NAMES),
        end_site_parents=np.array(list(tips)),
        end_site_offsets=np.array(list(tips.values())),
    )
