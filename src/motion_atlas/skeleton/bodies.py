"""Finding the separate bodies in one hierarchy."""

from collections.abc import Sequence

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import children_of, parents_first
from motion_atlas.skeleton import vocabulary
from motion_atlas.skeleton.recognition import read_rig, shape_of
from motion_atlas.skeleton.rig import Rig

_MOST_CANDIDATES = 200  # branches; a hierarchy with more is a tree or a machine, and no troupe


def may_be_several(parents: Ints) -> bool:
    """Whether two separate branches of the hierarchy fork enough to be bodies."""
    return len(_candidates(parents)) > 1


def names_one_head(names: Sequence[str]) -> bool:
    """Whether exactly one of the names, with any namespace, is that of a head."""
    return sum(vocabulary.is_head(vocabulary.words_of(name.rpartition(":")[2])) for name in names) == 1


def find_bodies(animation: Animation, poses: Floats) -> list[tuple[Ints, Rig]]:
    """Each human body's joints, ascending, and its rig on those alone. `poses` is (time, joint, xyz)."""
    parents, shape = animation.joint_parents, shape_of(animation, poses)
    children, bodies, taken = children_of(parents), [], set[int]()
    for top in _candidates(parents):
        branch = [top]
        for joint in branch:
            branch += children[joint]
        if not taken.isdisjoint(branch):
            continue
        joints = np.sort(branch)
        own = np.full(len(parents) + 1, -1)
        own[joints] = np.arange(len(joints))
        tips = own[shape.end_site_parents] >= 0
        part = shape._replace(
            rest=shape.rest[joints],
            poses=poses[:, joints],
            end_site_parents=own[shape.end_site_parents[tips]],
            end_site_offsets=shape.end_site_offsets[tips],
        )
        rig = read_rig([animation.joint_names[joint] for joint in joints], own[parents[joints]], shape=part)
        if not rig.problem:
            bodies.append((joints, rig))
            taken.update(branch)
    return sorted(bodies, key=lambda body: body[0][0])


def _candidates(parents: Ints) -> list[int]:
    """The branches that fork enough to be a body and have such a branch beside them, inner ones first."""
    children, order = children_of(parents), parents_first(parents)
    depth, forks = [0] * len(parents), [0] * len(parents)
    found: list[int] = []
    for node in (*reversed(order), -1):
        below = children[node]
        if len(forking := [child for child in below if forks[child] >= 2]) > 1:
            found += forking
        if node >= 0:
            long = sum(depth[child] >= 3 for child in below)
            depth[node] = 1 + max((depth[child] for child in below), default=0)
            # The legs part at one fork and the arms at another, or all four at one, with a shorter neck.
            forks[node] = sum(forks[child] for child in below) + (long >= 2) + (long == 4 < len(below))
    return found if len(found) <= _MOST_CANDIDATES else []
