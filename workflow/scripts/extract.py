from logging import Logger
from pathlib import Path

from motion_atlas.audit import choose_animation, expected_name
from motion_atlas.clip import sample_clip
from motion_atlas.collection import ClipId
from motion_atlas.errors import blame
from motion_atlas.figure import solid_figure
from motion_atlas.files import sha256, write_bytes, write_json
from motion_atlas.metrics import clip_metrics, skeleton_framing
from motion_atlas.preview.motion import pack_motion
from motion_atlas.readers import open_source
from motion_atlas.rig import find_rig


def run(
    log: Logger,
    *,
    source: str,
    archive: Path,
    record: Path,
    preview: Path,
    clip_id: ClipId,
    digest: str | None,
    sample_rate: float,
    trim_rest_pose: bool,
    animation_name: str | None,
) -> None:
    with blame(source):
        file = open_source(Path(source))
        chosen = choose_animation(file.animation_names, expected_name(animation_name, clip_id))
        animation = file.animation(chosen)
        clip = sample_clip(animation, sample_rate=sample_rate, trim_rest_pose=trim_rest_pose)
        rig = find_rig(clip.joint_names, clip.parents)
        own_skin = file.skin()
        skin = own_skin or solid_figure(clip, rig)
        motion = pack_motion(animation, clip, rig, skin)
        facts = {
            "id": clip_id,
            "source": source,
            "sha256": digest or sha256(Path(source)),
            "animation_names": file.animation_names,
            "animation_name": clip.animation_name,
            "start_seconds": round(clip.start_seconds, 6),
            "rest_pose_trimmed": clip.rest_pose_trimmed,
            "joints": animation.joint_names,
            "original_animation": file.animation_indices[chosen] if own_skin else None,
            "avatar": skin.avatar_id(animation.joint_names),
            "metrics": clip_metrics(clip, rig),
            "skeleton": skeleton_framing(clip, rig),
        }
    clip.save(archive)
    write_bytes(preview, motion)
    write_json(record, facts)
    log.info(
        "%s: animation %r, %d frames over %.2f s.",
        source,
        animation.name,
        len(clip.time_seconds),
        clip.duration,
    )
    if clip.rest_pose_trimmed:
        log.info("Its first key is a rest pose, so it starts at the next, at %.3f s.", clip.start_seconds)
