"""Finding the three main joints of an arm or a leg, by how well their proportions and their names fit.

A cost is roughly half the square of the standard deviations by which a measure differs from a human's.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from motion_atlas.skeleton import vocabulary
from motion_atlas.skeleton.tree import Tree


class _Build(NamedTuple):
    lower: float  # the lower bone over the upper
    width: float  # from the limb's top joint to its partner; this and the next two are over the limb's length
    lead_in: float  # the most that a collar bone or a pelvic bone takes, above the top joint
    beyond: float  # the most that a hand or a foot takes


_HUMAN = {"arm": _Build(0.82, 0.65, 0.5, 0.45), "leg": _Build(1.0, 0.24, 0.25, 0.35)}
_WORST = 6.0  # for one measure, so that a cartoon's odd proportion does not outweigh plain names
_SURE_NAME, _LOOSE_NAME, _WRONG_NAME = -6.0, -2.0, 5.0
_PASSED_JOINT = 2.0  # a joint in the middle of a bone, which only a twist bone should be
_NO_END = 3.0
_LATER = 1e-6  # of joints that share a place, the first is taken
_LOPSIDED = 20.0  # for top joints that differ by a limb's length in how far out they are
_MOST_STEPS = 4  # joints from one main joint to the next
_DEEPEST = 14  # joints from the start of a limb to its wrist or ankle
_MOST_ENDS = 80  # tried in one branch, from the top; the rest of a larger one is fingers or feathers
_KEPT = 12


class Limb(NamedTuple):
    """One reading of a branch of the skeleton."""

    cost: float
    start: int
    joints: tuple[int, int, int]  # shoulder, elbow, wrist or hip, knee, ankle; the last may be an end site or -1
    length: float
    lead_in: float
    overhang: float = 0.0  # the part of the cost that is for too much beyond its end


class Pair(NamedTuple):
    """Two limbs that mirror each other."""

    cost: float
    limbs: tuple[Limb, Limb]

    @property
    def length(self) -> float:
        return (self.limbs[0].length + self.limbs[1].length) / 2


def misfit(value: float, usual: float, spread: float) -> float:
    """The cost of a length or a ratio, where `spread` is the standard deviation of its logarithm."""
    if value <= 0 or usual <= 0:
        return _WORST
    return min((math.log(value / usual) / spread) ** 2 / 2, _WORST)


def readings(tree: Tree, kind: str, start: int) -> list[Limb]:
    """The few best ways to read the branch from `start` as an "arm" or a "leg", best first."""
    found: list[Limb] = []
    named: dict[int, list[float]] = {}
    paths = [[start]]
    for path in paths:
        named[path[-1]] = _name_costs(tree, kind, path[-1])
        found += _ending_at(tree, kind, path, named)
        if len(path) < _DEEPEST and len(paths) < _MOST_ENDS:
            paths += [[*path, child] for child in tree.children[path[-1]]]
    return sorted(found)[:_KEPT]


def best_pair(tree: Tree, kind: str, ones: list[Limb], others: list[Limb]) -> Pair | None:
    """The readings of two branches that fit best together."""

    def cost(one: Limb, other: Limb) -> float:
        # What overhangs on one side alone is a prop.
        own = (one.cost + other.cost - abs(one.overhang - other.overhang)) / 2
        if not (one.length and other.length):
            return own
        # Measured along the bones, since a rest pose may fold the collar bones any way.
        width = (tree.distance(one.start, other.start) + one.lead_in + other.lead_in) / one.length
        own += _LOPSIDED * abs(one.lead_in - other.lead_in) / one.length
        return own + misfit(width, _HUMAN[kind].width, 0.45) + misfit(one.length, other.length, 0.06)

    return min((Pair(cost(*limbs), limbs) for limbs in product(ones, others)), default=None)


def toe_of(tree: Tree, knee: int, ankle: int) -> int:
    """The joint at the ball of the foot, or -1."""
    unfit = vocabulary.TWIST | vocabulary.HELPER | vocabulary.TIP | {"heel"}
    below = [joint for joint in tree.branch(ankle)[1:] if not tree.words[joint] & unfit]
    shin = tree.distance(knee, ankle) if knee >= 0 else 0
    named = [joint for joint in below if tree.words[joint] & vocabulary.TOE]
    placed = [joint for joint in below if 0.15 * shin < tree.distance(ankle, joint) < 0.75 * shin]
    topmost = [joint for joint in placed if tree.parents[joint] not in placed]
    # Of a heel and a toe, the toe reaches farther.
    return named[0] if named else max(topmost, key=lambda j: tree.distance(ankle, j) + tree.reach[j], default=-1)


def _name_costs(tree: Tree, kind: str, node: int) -> list[float]:
    """For the node as each of the three joints, and last as one that is passed between two of them."""
    words, parent = tree.words[node], tree.parents[node]
    meant, sure = vocabulary.places(kind, words), vocabulary.sure_place(kind, words)
    # Of `forearm` and `forearm.001`, or `wrist` and `hand`, the first is the joint.
    repeats = bool(sure) and parent >= 0 and sure == vocabulary.sure_place(kind, tree.words[parent])
    fitting = _SURE_NAME if sure and not repeats else _LOOSE_NAME
    costs = [0.0 if meant is None else fitting if place in meant else _WRONG_NAME for place in range(3)]
    passed = _WORST if len(tree.children[node]) > 3 else _PASSED_JOINT  # no bone runs on through a hand
    return [*costs, 0.0 if repeats or words & (vocabulary.TWIST | vocabulary.HELPER) else passed]


def _ending_at(tree: Tree, kind: str, path: list[int], named: dict[int, list[float]]) -> Iterator[Limb]:
    """The readings that end with the last node of `path`."""
    last, beyond = len(path) - 1, _beyond(tree, path[-1])

    def between(first: int, second: int) -> float:
        # Joints that share a place with a neighbour are one joint, with an axis each.
        least = 0.05 * tree.distance(path[first], path[second])
        inner = path[first + 1 : second]
        return sum(named[j][3] for j in inner if min(tree.bones[j], tree.distance(j, path[second])) >= least)

    for middle in range(max(last - _MOST_STEPS, 0), last):
        lower = named[path[middle]][1] + named[path[last]][2]
        passed = between(middle, last)
        for top in range(max(middle - _MOST_STEPS, 0), middle):
            joints = path[top], path[middle], path[last]
            # A rig that splits one bone usually splits the other, so that is paid for once.
            cost = lower + named[path[top]][0] + max(passed, between(top, middle))
            cost += _LATER * (top + middle + last)
            if tree.has_shape:
                lead_in = sum(tree.bones[node] for node in path[1 : top + 1])
                bones = tree.distance(*joints[:2]), tree.distance(*joints[1:])
                if min(bones) > 0:
                    yield _measured(_HUMAN[kind], Limb(cost, path[0], joints, sum(bones), lead_in), bones, beyond)
            elif all(named[joint][place] < 0 for place, joint in enumerate(joints)):
                yield Limb(cost, path[0], joints, 0, 0)
        # A limb with no hand or foot shows too little to measure, so its names must be plain.
        upper, lowest = named[path[middle]][0], named[path[last]][1]
        if max(upper, lowest) < 0 and min(upper, lowest) == _SURE_NAME and not tree.children[path[last]]:
            yield Limb(upper + lowest + between(middle, last) + _NO_END, path[0], (path[middle], path[last], -1), 0, 0)


def _beyond(tree: Tree, end: int) -> float:
    """The length of the hand or the foot. Among fingers, one long branch is something that the hand holds."""
    ways = sorted(tree.bones[child] + tree.reach[child] for child in tree.children[end])
    return ways[-2] if len(ways) > 3 else tree.reach[end]


def _measured(human: _Build, limb: Limb, bones: tuple[float, float], beyond: float) -> Limb:
    """With the cost of its proportions added."""
    overhang = misfit(max(beyond / limb.length, human.beyond), human.beyond, 0.25)
    lead_in = misfit(max(limb.lead_in / limb.length, human.lead_in), human.lead_in, 0.2)
    cost = limb.cost + misfit(bones[1] / bones[0], human.lower, 0.22) + lead_in + overhang
    return limb._replace(cost=cost, overhang=overhang)
