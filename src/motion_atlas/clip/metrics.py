"""Numbers that describe one clip, and the measurements that frame it on a page."""

from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, dot, length, rounded
from motion_atlas.clip import Clip
from motion_atlas.errors import AtlasError
from motion_atlas.motion.resampling import to_phase
from motion_atlas.skeleton import REGIONS

CALIBRATION_FRAME = 5
CENTER_TRACK_FRAMES = 64


def head_to_hips(clip: Clip) -> Floats:
    return length(clip.world_position[:, clip.rig.head] - clip.world_position[:, clip.rig.hips])


def body_size(clip: Clip) -> float:
    """The median head-to-hips distance: the unit in which poses are compared."""
    size = float(np.median(head_to_hips(clip)))
    if size == 0:
        raise AtlasError("its head and its hips are at the same place, so the body has no size")
    return size


def energy_fields(shares: Floats) -> dict[str, Any]:
    """The `body_energy` and `dominant_group` fields, from one share for each of REGIONS."""
    return {
        "body_energy": dict(zip(REGIONS, rounded(shares, 5), strict=True)),
        "dominant_group": REGIONS[int(shares.argmax())],
    }


def clip_metrics(clip: Clip) -> dict[str, Any]:
    squared_speed = dot(clip.linear_velocity, clip.linear_velocity).astype(float)
    energy = np.sqrt([squared_speed[:, clip.rig.joints_in(region)].mean() for region in REGIONS])
    shares = energy / energy.sum() if energy.any() else np.full(len(REGIONS), 1 / len(REGIONS))
    left, right = (energy[[region.startswith(side) for region in REGIONS]].sum() for side in ("left", "right"))
    relative = clip.world_position[:, clip.rig.body] - clip.world_position[:, clip.rig.hips, None]
    return {
        "duration_seconds": round(clip.duration, 3),
        "samples": len(clip.time_seconds),
        "joint_count": len(clip.joint_names),
        "mean_speed": rounded(np.sqrt(squared_speed[:, clip.rig.body]).mean(), 5),
        "mean_angular_speed": rounded(clip.angular_speed[:, clip.rig.body].mean(dtype=float), 5),
        "spatial_extent": rounded(relative.max(axis=0).max(axis=0) - relative.min(axis=0).min(axis=0), 4),
        "symmetry_balance": rounded(1 - abs(left - right) / (left + right or 1), 4),
        **energy_fields(shares),
    }


def skeleton_framing(clip: Clip) -> dict[str, Any]:
    """How large to draw the dancer, and the track that keeps the body on its coordinate."""
    frame = min(CALIBRATION_FRAME, len(clip.time_seconds) - 1)
    by_joint = np.ascontiguousarray(clip.world_position.swapaxes(0, 1)[clip.rig.body])  # reduces far faster
    centers = (by_joint.min(axis=0) + by_joint.max(axis=0)) / 2
    return {
        "measurement": "median distance between the head and hips joints",
        "head_to_hips_distance": rounded(body_size(clip)),
        "calibration_frame_index": frame,
        "calibration_time_seconds": rounded(clip.time_seconds[frame]),
        "calibration_head_to_hips_distance": rounded(head_to_hips(clip)[frame]),
        "calibration_center": rounded(centers[frame], 5),
        "center_measurement": "centre of the box around all joints, frame by frame",
        "center_track_phase_frames": CENTER_TRACK_FRAMES,
        "center_track": rounded(to_phase(centers, CENTER_TRACK_FRAMES), 5),
    }
