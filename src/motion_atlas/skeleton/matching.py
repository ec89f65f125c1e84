"""Whether skeletons are the same, and lining up their joints."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from motion_atlas.arrays import Floats, dot, rounded, unit
from motion_atlas.errors import BadClips, abridged
from motion_atlas.skeleton.rig import Rig

_LONG_BONES = ("left_elbow", "left_wrist", "left_knee", "left_ankle")
_SAME_AXIS = 0.9  # a cosine; performers' bones differ by a few degrees, and conventions by 45 or more


def joints_by_name(rig: Rig, with_helpers: bool = False) -> dict[str, int]:
    """Joints whose names differ only in case or prefix are told apart by their order."""
    seen, joints = Counter[str](), {}
    for joint in range(len(rig.names)) if with_helpers else sorted(rig.body):
        name = rig.names[joint]
        joints[name + "'" * seen[name]] = joint
        seen[name] += 1
    return joints


def match_joints(rigs: Mapping[str, Rig], *, with_helpers: bool = False) -> dict[str, list[int]]:
    """For each file, its body's joints in one common order. The files on an uncommon skeleton are refused."""
    joints = {file: joints_by_name(rig, with_helpers) for file, rig in rigs.items()}
    [(commonest, _)] = Counter(map(frozenset, joints.values())).most_common(1)
    model = next(file for file, names in joints.items() if names.keys() == commonest)
    causes, advice = {}, "" if with_helpers else ". Set `compare: auto` to compare what the rigs share"
    for file, names in joints.items():
        differences = {"lacks": sorted(commonest - names.keys()), "adds": sorted(names.keys() - commonest)}
        if parts := [f"{verb} {abridged(found, 5)}" for verb, found in differences.items() if found]:
            causes[file] = f"its skeleton differs from that of {model}: it {', and '.join(parts)}{advice}"
    if causes:
        raise BadClips(causes)
    return {file: [names[name] for name in joints[model]] for file, names in joints.items()}


def bone_axes(rig: Rig, offsets: Floats) -> list[list[float]]:
    """Which way the long bones point in their parents' axes, from (joint, xyz) offsets; zero for an absent one."""
    return rounded(
        [unit(offsets[rig.landmarks[name]]) if name in rig.landmarks else (0, 0, 0) for name in _LONG_BONES], 3
    )


def have_same_axes(first: Sequence[Sequence[float]], others: Sequence[Sequence[Sequence[float]]]) -> bool:
    """Two rigs can have the same names and yet hold their joints differently, and their rotations then differ too."""
    own, theirs = np.array(first), np.array(others)
    return bool((dot(own, theirs) >= _SAME_AXIS * dot(own, own) * dot(theirs, theirs)).all())
