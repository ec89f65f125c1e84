"""Lining up the joints of a collection's skeletons."""

from collections import Counter
from collections.abc import Mapping

from motion_atlas.errors import BadClips, abridged
from motion_atlas.skeleton import Rig


def _by_name(rig: Rig, with_helpers: bool) -> dict[str, int]:
    """Joints whose names differ only in case or prefix are told apart by their order."""
    seen, joints = Counter[str](), {}
    for joint in range(len(rig.names)) if with_helpers else sorted(rig.body):
        name = rig.names[joint]
        joints[name + "'" * seen[name]] = joint
        seen[name] += 1
    return joints


def match_joints(rigs: Mapping[str, Rig], *, with_helpers: bool = False) -> dict[str, list[int]]:
    """For each file, its body's joints in one common order. The files on an uncommon skeleton are refused."""
    joints = {file: _by_name(rig, with_helpers) for file, rig in rigs.items()}
    [(commonest, _)] = Counter(map(frozenset, joints.values())).most_common(1)
    model = next(file for file, names in joints.items() if names.keys() == commonest)
    causes, advice = {}, "" if with_helpers else ". Set `compare: landmarks` to compare what the rigs share"
    for file, names in joints.items():
        differences = {"lacks": sorted(commonest - names.keys()), "adds": sorted(names.keys() - commonest)}
        if parts := [f"{verb} {abridged(found, 5)}" for verb, found in differences.items() if found]:
            causes[file] = f"its skeleton differs from that of {model}: it {', and '.join(parts)}{advice}"
    if causes:
        raise BadClips(causes)
    return {file: [names[name] for name in joints[model]] for file, names in joints.items()}


def match_landmarks(rigs: Mapping[str, Rig]) -> dict[str, list[int]]:
    """For each file, its joints at the landmarks that every skeleton has."""
    landmarks = {file: rig.landmarks for file, rig in rigs.items()}
    if bare := [file for file, found in landmarks.items() if len(found) <= 2]:
        cause = "no joint is named like a shoulder, elbow, wrist, hip, knee or ankle, so it has no landmarks"
        raise BadClips(dict.fromkeys(bare, cause))
    shared = sorted(set.intersection(*map(set, landmarks.values())))
    return {file: [found[name] for name in shared] for file, found in landmarks.items()}
