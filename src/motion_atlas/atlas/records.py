"""A clip's record: the facts that later steps need without opening its archive."""

from typing import Any

import numpy as np

from motion_atlas.arrays import rounded, unit
from motion_atlas.clip import Clip
from motion_atlas.clip.metrics import body_size, clip_metrics, skeleton_framing
from motion_atlas.clip.mirror import hip_line
from motion_atlas.clip.upright import posture_direction
from motion_atlas.names import ClipId
from motion_atlas.skeleton.matching import bone_axes

Record = dict[str, Any]


def record_of(clip: Clip, clip_id: ClipId) -> Record:
    """As for a clip that came from no file. Reading one adds what is known of the file."""
    clip.rig.require_human()
    ranges = np.ptp(clip.world_position, axis=0) / body_size(clip)
    return {
        "id": clip_id,
        "source": str(clip_id),
        "file": str(clip_id),  # its path in the clips folder
        "name": str(clip_id),  # in the audit's sentences
        "digests": [],
        "animation_names": [clip.animation_name],
        "animation_name": clip.animation_name,
        "animation_index": 0,
        "is_split": True,
        "is_segment": False,
        "is_whole": True,  # false for one performer or one segment, whose file holds more than the clip
        "start_seconds": round(clip.start_seconds, 6),
        "rest_pose_trimmed": clip.rest_pose_trimmed,
        "notes": clip.notes.tolist(),
        "joints": clip.joint_names.tolist(),
        "rig": clip.rig.to_json(),
        "bone_axes": bone_axes(clip.rig, clip.local_translation[0]) if clip.has_rotations else None,
        "posture_direction": rounded(posture_direction(clip), 3),
        "hip_line": rounded(unit(hip_line(clip.world_position, clip.rig)).mean(axis=0), 3),
        "travel": rounded(ranges[clip.rig.hips], 3),  # in body sizes, along each axis
        "largest_move": rounded(ranges[clip.rig.body].max(), 4),
        "metrics": clip_metrics(clip),
        "skeleton": skeleton_framing(clip),
    }
