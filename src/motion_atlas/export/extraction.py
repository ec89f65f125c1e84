"""Everything that a build takes from one clip file."""

from pathlib import Path
from typing import Any, NamedTuple

from motion_atlas.arrays import rounded
from motion_atlas.clip import Clip, sample_clip
from motion_atlas.clip.metrics import clip_metrics, skeleton_framing
from motion_atlas.clip.upright import posture_direction
from motion_atlas.export.preview.figure import figure_id
from motion_atlas.export.preview.motion import pack_motion
from motion_atlas.readers import open_source
from motion_atlas.readers.choice import choose_animation
from motion_atlas.skeleton import RigSettings


class Extraction(NamedTuple):
    clip: Clip
    record: dict[str, Any]  # the facts that later steps need without opening the archive
    preview: bytes


def extract(
    path: Path,
    folder: Path,
    animation: int | str | None,
    *,
    sample_rate: float,
    trim_rest_pose: bool,
    rig_settings: RigSettings,
) -> Extraction:
    """`animation` is an index, or the name that is expected."""
    source = open_source(path, folder)
    names = source.animation_names
    chosen = animation if isinstance(animation, int) else choose_animation(source, animation)
    keyframes = source.animation(chosen)
    clip = sample_clip(keyframes, sample_rate=sample_rate, trim_rest_pose=trim_rest_pose, rig=rig_settings)
    clip.rig.require_human()
    skin = source.skin()
    record: dict[str, Any] = {
        "animation_names": [names[chosen]] if isinstance(animation, int) else names,
        "is_split": isinstance(animation, int),
        "animation_name": clip.animation_name,
        "animation_index": chosen,
        "start_seconds": round(clip.start_seconds, 6),
        "rest_pose_trimmed": clip.rest_pose_trimmed,
        "notes": clip.notes.tolist(),
        "joints": keyframes.joint_names,
        "rig": clip.rig.to_json(),
        "has_mesh": skin is not None,
        "avatar": skin.avatar_id(keyframes.joint_names) if skin else figure_id(clip),
        "posture_direction": rounded(posture_direction(clip), 3),
        "metrics": clip_metrics(clip),
        "skeleton": skeleton_framing(clip),
    }
    return Extraction(clip, record, pack_motion(keyframes, clip, skin, record["skeleton"]))
