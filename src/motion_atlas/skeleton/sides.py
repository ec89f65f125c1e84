"""The two sides of a body: which is the left, and which joints mirror each other."""

from collections.abc import Sequence

import numpy as np

from motion_atlas.arrays import Floats, dot, unit
from motion_atlas.skeleton import vocabulary
from motion_atlas.skeleton.anatomy import Limbs
from motion_atlas.skeleton.limbs import toe_of
from motion_atlas.skeleton.tree import Tree

_CLEAR_AT_REST = 0.5  # sines of the bends at the knee and the ankle
_CLEAR_IN_MOTION = 0.08


def first_is_left(tree: Tree, limbs: dict[str, Limbs], poses: Floats) -> dict[str, bool]:
    """For each kind of limb whose sides can be told, whether its first is the left. `poses` is (time, joint, xyz).

    Knees bend backwards and feet point forwards, and every format's axes are right-handed.
    """
    told = {kind: True for kind, each in limbs.items() if each.sided}
    if len(limbs) < 2 or len(told) == 2:
        return told
    poses = poses if len(poses) else tree.places[None]
    shoulders, sockets = (unit(poses[:, one] - poses[:, other]) for one, other in (limbs[k].tops for k in limbs))
    agreement = float(dot(shoulders, sockets).mean())
    if abs(agreement) < 0.2:
        return told
    if not told:
        at_rest = _leftness(tree, limbs["leg"], tree.places[None])
        leftness = at_rest if abs(at_rest) > _CLEAR_AT_REST else _leftness(tree, limbs["leg"], poses)
        if abs(leftness) < _CLEAR_IN_MOTION:
            return {}
        told = {"leg": leftness > 0}
    [known] = told.values()
    return dict.fromkeys(limbs, known == (agreement > 0)) | told


def _leftness(tree: Tree, legs: Limbs, poses: Floats) -> float:
    """Above zero if the first leg bends as a left one does."""
    assert legs.pair
    across = unit(poses[:, legs.tops[0]] - poses[:, legs.tops[1]])
    total = 0.0
    for limb in legs.pair.limbs:
        _, knee, ankle = limb.joints
        toe = toe_of(tree, knee, ankle)
        tips = [toe] if toe >= 0 else tree.children[ankle][:1]
        chain = [node for node in (*limb.joints, *tips) if node < poses.shape[1]]
        bones = unit(np.diff(poses[:, chain], axis=1))
        bends = dot(np.cross(bones[:, :-1], bones[:, 1:]), across[:, None]).mean(axis=0)
        total += float(bends @ np.array([1, -1])[: len(bends)]) / 2
    return total


def find_partners(tree: Tree, regions: Sequence[str], known: Sequence[tuple[int, int]]) -> list[int]:
    """For each joint, the one that mirrors it, or itself. The joints above `known` pairs are matched step by step."""
    fixed: dict[int, int] = {}
    for one, other in known:
        lines = tree.lineage(one), tree.lineage(other)
        if len(lines[0]) == len(lines[1]):
            fixed |= dict(zip(*lines, strict=True)) | dict(zip(*reversed(lines), strict=True))
    partners = list(range(tree.count))
    for joint in (-1, *tree.order):
        opposite = partners[joint] if joint >= 0 else -1
        if opposite < joint:
            continue
        ones, others = tree.joints_under(joint), tree.joints_under(opposite)
        by_words, free = {tree.words[other]: other for other in others}, set(others)
        matches = {one: fixed[one] for one in ones if fixed.get(one) in free}
        free -= set(matches.values())
        for one in ones:
            words = vocabulary.other_side(tree.words[one])
            if one not in matches and words != tree.words[one] and by_words.get(words) in free:
                matches[one] = by_words[words]
                free.remove(matches[one])
        rest = [one for one in ones if one not in matches]
        if opposite != joint and len(rest) == len(free):
            matches |= _by_shape(tree, rest, sorted(free))
        for one, other in matches.items():
            if regions[one].rpartition("-")[2] == regions[other].rpartition("-")[2]:
                partners[one], partners[other] = other, one
    return partners


def _by_shape(tree: Tree, ones: list[int], others: list[int]) -> dict[int, int]:
    """Branches, such as nameless fingers, paired in the order of their size and their length."""

    def shape(joint: int) -> tuple[int, float]:
        return tree.sizes[joint], tree.bones[joint] + tree.reach[joint]

    return dict(zip(sorted(ones, key=shape), sorted(others, key=shape), strict=True))
