"""Making out what a skeleton's joints are."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints, length
from motion_atlas.motion import rotations
from motion_atlas.motion.animation import Animation, Pose
from motion_atlas.motion.kinematics import forward_kinematics
from motion_atlas.skeleton.assembly import Body
from motion_atlas.skeleton.overrides import EVERY_CLIP, RigSettings
from motion_atlas.skeleton.rig import Rig
from motion_atlas.skeleton.sides import first_is_left
from motion_atlas.skeleton.tree import Tree
from motion_atlas.skeleton.vertical import own_up_axis

_MOST_POSES = 48
_STEPS = 200  # to the longest bone; rounding lets the exports of one skeleton share an answer


class Shape(NamedTuple):
    """Where a skeleton's joints are, in the scene's axes."""

    rest: Floats  # (joint, xyz)
    poses: Floats  # (time, joint, xyz)
    end_site_parents: Ints
    end_site_offsets: Floats  # (end site, xyz) from its joint, at rest
    rest_is_given: bool = True  # False where the source has only positions, and the rest pose is our own


class _Skeleton(NamedTuple):
    """What the answer depends on, apart from poses and settings, in a form that can be remembered."""

    names: tuple[str, ...]
    parents: tuple[int, ...]
    offsets: bytes
    declared: tuple[tuple[str, int], ...]


def rig_of(
    animation: Animation, settings: RigSettings | None = None, poses: Floats | None = None, rest: Pose | None = None
) -> Rig:
    """Understand an animation's skeleton. `poses` (time, joint, xyz) and `rest` save posing it again.

    Example:
        >>> rig_of(open_source(Path("take.bvh")).animation(0)).landmarks["left_knee"]
    """
    if poses is None:
        poses = probe(animation)
    shape = shape_of(animation, poses, rest)
    return read_rig(animation.joint_names, animation.joint_parents, settings, shape, animation.human_bones)


def probe(animation: Animation) -> Floats:
    """Joint positions (time, joint, xyz) at a few dozen times spread over the animation."""
    return animation.pose(np.linspace(animation.key_times[0], animation.key_times[-1], _MOST_POSES)).world_position


def shape_of(animation: Animation, poses: Floats, rest: Pose | None = None) -> Shape:
    """An animation's rest pose and end sites, with `poses` (time, joint, xyz)."""
    rest = rest or animation.rest_pose()
    carriers, tips = animation.end_site_parents, animation.end_site_offsets
    if len(tips) and ((rest.local.rotation != rotations.IDENTITY).any() or (rest.local.scale != 1).any()):
        axes = forward_kinematics(rest.local.to_matrices(), animation.joint_parents)[0, carriers, :3, :3]
        tips = np.einsum("nij,nj->ni", axes, tips)
    return Shape(rest.world_position[0], poses, carriers, tips, animation.has_rotations)


def read_rig(
    names: Sequence[str] | np.ndarray,
    parents: Ints,
    settings: RigSettings | None = None,
    shape: Shape | None = None,
    human_bones: Mapping[str, int] | None = None,
) -> Rig:
    """Make out what can be made out of any skeleton; `Rig.problem` says what could not.

    `settings` are those of `settings_for`. Without a `shape`, there are only names and hierarchy to go by.
    `human_bones` are the joints that the file itself declares, by VRM's names; they alone are then the body.
    """
    poses = shape.poses[:: 1 + len(shape.poses) // _MOST_POSES] if shape else np.zeros((0, len(names), 3))
    skeleton = _Skeleton(
        tuple(map(str, names)),
        (*parents.tolist(), *(shape.end_site_parents.tolist() if shape else ())),
        _offsets(parents, shape).tobytes() if shape else b"",
        tuple((human_bones or {}).items()),
    )

    def understood(given: Mapping[str, int]) -> tuple[Body, Rig]:
        body = _body(skeleton, tuple(sorted(given.items())))
        rig = body.rig(first_is_left(body.tree, body.limbs, poses))
        up = own_up_axis(rig, poses, shape.rest if shape.rest_is_given else None) if shape else ""
        return body, replace(rig, up_axis=up)

    general, binding = (_joints_set(skeleton, each) for each in (settings, (settings or {}).get(EVERY_CLIP)))
    body, rig = understood(binding)
    if not general:
        return rig
    needed = {key: joint for key, joint in general.items() if rig.problem or key not in body.named}
    return replace(understood(needed | binding)[1], settings_unneeded=sorted(general.keys() - needed.keys()))


def _offsets(parents: Ints, shape: Shape) -> Ints:
    """(node, xyz) from each joint's and end site's parent, in whole steps."""
    bones = [(pose - pose[parents]) * (parents >= 0)[:, None] for pose in (shape.rest, *shape.poses[:1])]
    # Some files leave every offset at zero, and give the bones their lengths in each frame.
    at_rest, posed = (np.count_nonzero(length(each) > 1e-3 * length(each).max()) for each in (bones[0], bones[-1]))
    offsets = np.vstack([bones[0] if 2 * at_rest > posed else bones[-1], shape.end_site_offsets])
    # Down to the first fork, an offset only says where the body was in this take.
    tops = np.flatnonzero(parents < 0)
    while len(tops) == 1:
        offsets[tops] = 0
        tops = np.flatnonzero(parents == tops[0])
    return np.nan_to_num(offsets * _STEPS / (length(offsets).max() or 1)).round().astype(np.int16)


@lru_cache(maxsize=256)
def _tree(skeleton: _Skeleton) -> Tree:
    offsets = np.frombuffer(skeleton.offsets, np.int16).reshape(-1, 3).astype(float)
    return Tree(skeleton.names, np.array(skeleton.parents), offsets, dict(skeleton.declared))


@lru_cache(maxsize=256)
def _body(skeleton: _Skeleton, given: tuple[tuple[str, int], ...]) -> Body:
    return Body(_tree(skeleton), dict(given))


def _joints_set(skeleton: _Skeleton, settings: object) -> dict[str, int]:
    """By their keys, the joints that the settings name and this skeleton has."""
    if not isinstance(settings, Mapping):
        return {}
    found = {key: _tree(skeleton).find(name) for key, name in settings.items() if name and isinstance(name, str)}
    return {key: joint for key, joint in found.items() if joint >= 0}
