from collections import Counter
from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.clip import Clip
from motion_atlas.errors import blame
from motion_atlas.features import phase_poses, principal_sequences, region_metrics, standardize
from motion_atlas.files import read_json, write_arrays
from motion_atlas.rig import find_rig, match_joints


def run(
    log: Logger,
    *,
    archives: list[Path],
    records: list[Path],
    sequences: Path,
    phase_frames: int,
    deviation_floor: float,
    pca_components: int,
) -> None:
    facts = [read_json(record) for record in records]
    # The commonest skeleton is the reference, so that an error names the odd file and not all the others.
    [(commonest, _)] = Counter(frozenset(each["joints"]) for each in facts).most_common(1)
    reference = Clip.load(
        next(path for path, each in zip(archives, facts, strict=True) if {*each["joints"]} == commonest)
    )
    joints = reference.joint_names.tolist()

    poses, durations = np.empty((len(archives), phase_frames, len(joints), 9)), np.empty(len(archives))
    for row, (archive, each) in enumerate(zip(archives, facts, strict=True)):
        clip = Clip.load(archive)
        with blame(each["source"]):
            order = match_joints(each["joints"], joints)
        poses[row] = phase_poses(clip, find_rig(clip.joint_names, clip.parents), phase_frames)[:, order]
        durations[row] = clip.duration

    reduced, directions = principal_sequences(
        standardize(poses, reference.joint_groups.tolist(), deviation_floor), pca_components
    )
    write_arrays(
        sequences,
        sequences=reduced,
        durations=durations,
        region_metrics=region_metrics(directions, reference.joint_groups.repeat(9)),
        joints=joints,
        raw_dimensions=poses[0, 0].size,
    )
    log.info(
        "%d clips of %d frames, from %d channels to %d.",
        *reduced.shape[:2],
        poses[0, 0].size,
        reduced.shape[2],
    )
