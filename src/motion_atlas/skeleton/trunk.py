"""Finding the hips, the neck and the head, once the limbs are known."""

from motion_atlas.arrays import length, unit
from motion_atlas.skeleton import vocabulary
from motion_atlas.skeleton.anatomy import Limbs, trunk
from motion_atlas.skeleton.tree import Tree

_NEAR_THE_SOCKETS = 0.4  # of a leg's length; a root on the floor is a whole leg away
_LONGEST_NECK_BONE = 0.28  # of the trunk; a longer last bone is the skull


def find_hips(tree: Tree, limbs: dict[str, Limbs]) -> int:
    """The joint where the legs meet the spine, or -1."""
    named = [joint for joint in tree.order if vocabulary.is_hips(tree.words[joint])]
    if len(limbs) < 2:
        return next(iter(named), -1)
    legs = limbs["leg"]
    pelvis, centre = tree.fork(legs.tops), tree.fork(legs.tops + limbs["arm"].tops)
    above_all = tree.lineage(centre)
    # A scene's node may be called `HipHopDance`, so the lowest of the named joints that carry the body is first.
    choices = [joint for joint in (*above_all, *tree.lineage(pelvis), *named) if joint in named]
    choices += [joint for joint in (centre, pelvis) if joint >= 0]
    if legs.pair and legs.pair.length:
        away = length(tree.places - tree.places[legs.tops].mean(axis=0)) / legs.pair.length
        choices = [joint for joint in choices if away[joint] < _NEAR_THE_SOCKETS] or choices
    return next(iter(choices), -1)


def named_head(tree: Tree, limbs: dict[str, Limbs], hips: int) -> int:
    """The topmost joint that is named like the head and carries no limb, or -1."""
    carriers = tree.carriers([hips, *(limbs["leg"].tops if "leg" in limbs else ())])
    named = [joint for joint in tree.order if vocabulary.is_head(tree.words[joint]) and joint not in carriers]
    return min(named, key=lambda joint: hips not in tree.lineage(joint), default=-1)


def find_neck(tree: Tree, limbs: dict[str, Limbs], hips: int, head: int) -> int:
    """The joint at which the head's region starts, or -1."""
    tops = [top for each in limbs.values() for top in each.tops]
    carriers, spine = tree.carriers(tops), tree.carriers([hips])
    named = [j for j in tree.order if tree.words[j] & vocabulary.NECK and not tree.words[j] & vocabulary.HELPER]
    if head >= 0:
        line = [joint for joint in reversed(tree.lineage(head)) if joint not in spine]
        unnamed = [j for j in line if j not in carriers and not tree.words[j] & (vocabulary.SPINE | vocabulary.HELPER)]
        return next(iter([joint for joint in line if joint in named] or (unnamed if limbs else [])), head)
    if necks := [joint for joint in named if joint not in spine and not vocabulary.side(tree.words[joint])]:
        return necks[0]
    if len(limbs) < 2 or not tree.has_shape:
        return -1
    upwards = unit(trunk(tree, limbs["arm"], limbs["leg"]))
    for chest in tree.lineage(tree.fork(limbs["arm"].tops))[:2]:
        rises = {
            child: float(unit(tree.places[tree.branch(child)[:3]].mean(axis=0) - tree.places[chest]) @ upwards)
            for child in _central(tree, chest)
            if child not in carriers
        }
        if rises and max(rises.values()) > 0.5:
            return max(rises, key=rises.__getitem__)
    return -1


def head_above(tree: Tree, limbs: dict[str, Limbs], neck: int) -> int:
    """The head on a neck whose names do not tell: where a face or hair branches off, or else its last true joint."""
    if len(limbs) < 2:
        return -1
    carriers, chain = tree.carriers(limbs["arm"].tops), [neck]
    size = float(length(trunk(tree, limbs["arm"], limbs["leg"])))
    while len(ahead := [child for child in _central(tree, chain[-1]) if child not in carriers]) == 1:
        is_fork = chain[-1] not in carriers and len(tree.children[chain[-1]]) > 1
        ends_neck = size > 0 and not 0 < tree.bones[ahead[0]] < _LONGEST_NECK_BONE * size
        if len(chain) > 1 and (is_fork or ends_neck):
            return chain[-1]
        chain += ahead
    return chain[-2] if len(chain) > 2 and not tree.children[chain[-1]] and _has_tips(tree, limbs["leg"]) else chain[-1]


def _central(tree: Tree, joint: int) -> list[int]:
    unfit = vocabulary.HELPER | vocabulary.TIP
    return [j for j in tree.joints_under(joint) if not tree.words[j] & unfit and not vocabulary.side(tree.words[j])]


def _has_tips(tree: Tree, legs: Limbs) -> bool:
    """Whether end sites were exported as joints, which shows in one more joint beyond the toe."""
    ankle = legs.pair.limbs[0].joints[2] if legs.pair else -1
    return ankle >= 0 and len(tree.parents) == tree.count and tree.sizes[ankle] == 3
