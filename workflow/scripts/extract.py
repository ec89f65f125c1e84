from logging import Logger
from pathlib import Path

from motion_atlas.collection import ClipId
from motion_atlas.collection.audit import expected_name
from motion_atlas.collection.extraction import extract
from motion_atlas.errors import blame
from motion_atlas.files import sha256, write_bytes, write_json
from motion_atlas.rig import RigSettings


def run(
    log: Logger,
    *,
    archive: Path,
    record: Path,
    preview: Path,
    source: str,
    folder: str,
    clip_id: ClipId,
    animation: int | None,
    digests: list[str],
    sample_rate: float,
    trim_rest_pose: bool,
    animation_name: str | None,
    rig: RigSettings,
) -> None:
    wanted = expected_name(animation_name, clip_id) if animation is None else animation
    with blame(source, is_clip=True):
        clip, facts, motion = extract(
            Path(source), Path(folder), wanted, sample_rate=sample_rate, trim_rest_pose=trim_rest_pose, rig_settings=rig
        )
    digests = digests or [sha256(Path(source))]
    clip.save(archive)
    write_bytes(preview, motion)
    write_json(record, {"id": clip_id, "source": source, "folder": folder, "digests": digests, **facts})
    log.info(
        "%s: animation %r, %d frames over %.2f s.", source, clip.animation_name, len(clip.time_seconds), clip.duration
    )
    if clip.rest_pose_trimmed:
        log.info("Its first key is a rest pose, so it starts at the next, at %.3f s.", clip.start_seconds)
