from logging import Logger
from pathlib import Path
from typing import Any

from motion_atlas.errors import blame
from motion_atlas.export.extraction import extract
from motion_atlas.files import sha256, write_bytes, write_json
from motion_atlas.readers.choice import expected_name


def run(log: Logger, *, archive: Path, record: Path, preview: Path, job: dict[str, Any]) -> None:
    source = job["source"]
    wanted = expected_name(job["animation_name"], job["id"]) if job["animation"] is None else job["animation"]
    with blame(source, is_clip=True):
        clip, facts, motion = extract(
            Path(source),
            Path(job["folder"]),
            wanted,
            sample_rate=job["sample_rate"],
            trim_rest_pose=job["trim_rest_pose"],
            rig_settings=job["rig"],
        )
    facts |= {key: job[key] for key in ("id", "source", "folder")}
    facts |= {"digests": job["digests"] or [sha256(Path(source))], "archive": archive.as_posix(), "job": job}
    clip.save(archive)
    write_bytes(preview, motion)
    write_json(record, facts)
    log.info(
        "%s: animation %r, %d frames over %.2f s.", source, clip.animation_name, len(clip.time_seconds), clip.duration
    )
    if clip.rest_pose_trimmed:
        log.info("Its first key is a rest pose, so it starts at the next, at %.3f s.", clip.start_seconds)
