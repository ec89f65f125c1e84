from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.clip import Clip
from motion_atlas.features import phase_poses, principal_sequences, region_metrics, standardize
from motion_atlas.files import read_json, write_arrays
from motion_atlas.rig import RigSettings, find_rig
from motion_atlas.rig.matching import match_joints, match_landmarks


def run(
    log: Logger,
    *,
    archives: list[Path],
    records: list[Path],
    sequences: Path,
    phase_frames: int,
    deviation_floor: float,
    pca_components: int,
    compare: str,
    rig: RigSettings,
) -> None:
    facts = [read_json(record) for record in records]
    rigs = {each["source"]: find_rig(each["joints"], np.array(each["parents"]), rig) for each in facts}
    # Rigs hold their joints at different angles, so landmarks are compared by position alone.
    joints, channels = (match_landmarks(rigs), 3) if compare == "landmarks" else (match_joints(rigs), 9)
    first = facts[0]["source"]
    names = [facts[0]["joints"][joint] for joint in joints[first]]
    regions = [rigs[first].regions[joint] for joint in joints[first]]

    poses, durations = np.empty((len(archives), phase_frames, len(names), channels)), np.empty(len(archives))
    for row, (archive, each) in enumerate(zip(archives, facts, strict=True)):
        clip, source = Clip.load(archive), each["source"]
        poses[row] = phase_poses(clip, rigs[source], phase_frames)[:, joints[source], :channels]
        durations[row] = clip.duration

    reduced, directions = principal_sequences(standardize(poses, regions, deviation_floor), pca_components)
    write_arrays(
        sequences,
        sequences=reduced,
        durations=durations,
        region_metrics=region_metrics(directions, np.repeat(regions, channels)),
        joints=names,
        raw_dimensions=poses[0, 0].size,
    )
    log.info("%d clips of %d frames, from %d channels to %d.", *reduced.shape[:2], poses[0, 0].size, reduced.shape[2])
