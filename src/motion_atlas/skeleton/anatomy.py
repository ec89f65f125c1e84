"""Finding the four limbs of a skeleton: those that are set or named, and the others by structure and proportions."""

import math
from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from motion_atlas.arrays import Floats, length, unit
from motion_atlas.skeleton import vocabulary
from motion_atlas.skeleton.limbs import Pair, best_pair, misfit, readings
from motion_atlas.skeleton.tree import Tree

KINDS = ("arm", "leg")
SIDES = ("left", "right")

_LEG_OVER_ARM, _TRUNK_OVER_LEG = 1.55, 0.6
_PLAUSIBLE = 9.0  # the highest cost of a body whose limbs are not all named
_MARGIN = 1.5  # by which the best body must beat one with other limbs
_SHORTEST_LIMB = 0.1  # of the longest way through the skeleton
_MOST_FORKS = 24  # with the longest branches, among which are the hips and the chest
_MOST_TRIED = 12  # branches of one joint, and pairs of limbs of one kind


class Limbs(NamedTuple):
    """The two arms or the two legs. Where `sided`, the left is first; otherwise a pose must tell."""

    starts: tuple[list[int], list[int]]  # where the region starts; more than once if, say, the foot hangs apart
    pair: Pair | None  # None where they are named, but have too few joints to read
    sided: bool

    @property
    def tops(self) -> list[int]:
        """The shoulders or the hip sockets, or else where the limbs start."""
        return [limb.joints[0] for limb in self.pair.limbs] if self.pair else [each[0] for each in self.starts]


def named_starts(tree: Tree) -> dict[str, list[int]]:
    """For each limb's region, the topmost joints whose names speak of it."""
    limbs = [vocabulary.limb(words) for words in tree.words]
    carried = Counter(
        joint for region in set(limbs) - {None} for joint in tree.carriers(j for j in tree.order if limbs[j] == region)
    )
    starts: dict[str, list[int]] = {}
    inside: set[int] = set()
    for joint in tree.order:
        if tree.parents[joint] in inside:
            inside.add(joint)
        # A joint that carries most of the body may bear the take's name, such as `RightHandWave`.
        elif (region := limbs[joint]) and carried[joint] < 3:
            inside.add(joint)
            while (above := tree.parents[joint]) >= 0 and carried[above] == 1 and _leads_to(tree, above, region):
                joint = above
            starts.setdefault(region, []).append(joint)
    return starts


def find_limbs(tree: Tree, starts: Mapping[str, list[int]]) -> dict[str, Limbs]:
    """The "arm" and "leg" limbs, given the regions whose `starts` are known. What cannot be decided is absent."""
    options = {kind: _options(tree, kind, [starts.get(f"{side}-{kind}", []) for side in SIDES]) for kind in KINDS}
    known = {kind: options[kind][0] for kind in KINDS if all(f"{side}-{kind}" in starts for side in SIDES)}
    if len(known) == len(KINDS):
        return known
    bodies = sorted(
        (cost - math.log(arms.pair.length * legs.pair.length), cost, arms, legs)
        for arms, legs in product(*options.values())
        if arms.pair and legs.pair and (cost := _body_cost(tree, arms.pair, legs.pair)) < _PLAUSIBLE
    )
    if not bodies:
        return known
    rank, _, arms, legs = bodies[0]
    rivals = [body[2:] for body in bodies[1:] if body[0] < rank + _MARGIN]
    if any(_differ(tree, arms, other_arms) or _differ(tree, legs, other_legs) for other_arms, other_legs in rivals):
        return known
    return {"arm": arms, "leg": legs}


def trunk(tree: Tree, arms: Limbs, legs: Limbs) -> Floats:
    """From between the hip sockets to between the shoulders, at rest."""
    return tree.places[arms.tops].mean(axis=0) - tree.places[legs.tops].mean(axis=0)


def is_on_all_fours(tree: Tree, arms: Limbs, legs: Limbs) -> bool:
    """Whether its legs are shorter than a person's, and at rest all four limbs point one way across the trunk."""
    if not (arms.pair and legs.pair and arms.pair.length and legs.pair.length):
        return False
    spine = trunk(tree, arms, legs)
    front, hind = (
        unit(sum(tree.places[limb.joints[2]] - tree.places[limb.joints[0]] for limb in pair.limbs))  # type: ignore[arg-type]
        for pair in (arms.pair, legs.pair)
    )
    across = max(abs(front @ unit(spine)), abs(hind @ unit(spine))) < 0.7
    return bool(across and front @ hind > 0.5 and legs.pair.length < 1.15 * length(spine))


def _leads_to(tree: Tree, joint: int, region: str) -> bool:
    """Whether a joint such as `pelvis.L` or `scapula_l` belongs to the limb below it."""
    words = tree.words[joint]
    return region.startswith(vocabulary.side(words) or "-") and not words & vocabulary.HELPER


def _options(tree: Tree, kind: str, known: list[list[int]]) -> list[Limbs]:
    read = cache(lambda start: readings(tree, kind, start))
    if all(known):
        left, right = (sorted(limb for start in starts for limb in read(start))[:_MOST_TRIED] for starts in known)
        return [Limbs((known[0], known[1]), best_pair(tree, kind, left, right), True)]
    found, costs = [], []
    shortest = _SHORTEST_LIMB * max(tree.reach)
    forks = [joint for joint in tree.order if len(tree.children[joint]) > 1 and tree.has_shape]
    for joint in sorted(forks, key=lambda joint: -tree.reach[joint])[:_MOST_FORKS]:
        long = [child for child in tree.joints_under(joint) if tree.reach[child] > shortest and tree.sizes[child] > 2]
        long = sorted(sorted(long, key=lambda child: -tree.reach[child])[:_MOST_TRIED])
        sides = {child: _side_of(tree, child, known) for child in long} if len(long) > 1 else {}
        for one, other in combinations(long, 2):
            if sides[one] and sides[one] == sides[other]:
                continue
            if sides[one] == "right" or sides[other] == "left":
                one, other = other, one
            agrees = all(start in starts for start, starts in zip((one, other), known, strict=True) if starts)
            if agrees and (pair := best_pair(tree, kind, read(one), read(other))) and pair.length:
                found.append(Limbs(([one], [other]), pair, bool(sides[one] or sides[other])))
                costs.append(pair.cost - 2 * math.log(pair.length))  # fingers and hair are in proportion too, but small
    return [found[place] for place in sorted(range(len(found)), key=costs.__getitem__)[:_MOST_TRIED]]


def _side_of(tree: Tree, start: int, known: list[list[int]]) -> str | None:
    """The side that is set for a branch, or that most of its names state."""
    stated = [vocabulary.side(tree.words[joint]) for joint in tree.branch(start)]
    given = [side for side, starts in zip(SIDES, known, strict=True) if start in starts]
    return next(iter(given or [side for side in SIDES if 2 * stated.count(side) > len(stated)]), None)


def _body_cost(tree: Tree, arms: Pair, legs: Pair) -> float:
    starts = [limb.start for limb in (*arms.limbs, *legs.limbs)]
    above = tree.carriers(tree.parents[start] for start in starts)
    if len(set(starts)) < 4 or above & set(starts) or tree.fork(starts) < 0 or not (arms.length and legs.length):
        return math.inf
    shoulders, sockets = (tree.places[[limb.joints[0] for limb in pair.limbs]].mean(axis=0) for pair in (arms, legs))
    # Names cannot make up for a shape that is no body's, so they earn only so much.
    cost = max(arms.cost, -3) + max(legs.cost, -3) + misfit(legs.length / arms.length, _LEG_OVER_ARM, 0.22)
    cost += misfit(float(length(shoulders - sockets)) / legs.length, _TRUNK_OVER_LEG, 0.35)
    # A neck leaves from where the arms do, and a hand forks into fingers. Wings and plaits have neither.
    chest = tree.fork(starts[:2])
    has_neck = any(child not in above and child not in starts for child in tree.joints_under(chest))
    has_fingers = all(len(tree.children[limb.joints[2]]) > 2 for limb in arms.limbs)
    return cost + 3 * (not has_neck) - 2 * has_fingers


def _differ(tree: Tree, one: Limbs, other: Limbs) -> bool:
    """Some rigs hold a second copy of a limb in the same place, and either will do."""
    assert one.pair and other.pair
    ends = [[limb.joints[2] for limb in pair.limbs] for pair in (one.pair, other.pair)]
    return max(min(tree.distance(end, each) for each in ends[1]) for end in ends[0]) > 0.05 * one.pair.length
