"""The similarity tree grown as a plant: a trunk along its largest clades, and a crown of boughs around it.

y is up. Height follows the number of steps from the root, roughly, and never the merge distance.
"""

import cmath
import math
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, length, unit
from motion_atlas.atlas.tree.hierarchy import Hierarchy

STRAIGHT_STEPS = 10
BALANCED_FORK = 0.65  # the smaller child's share of the larger
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
BASE_LENGTH = 1.78
EXPANSION = 2.65  # of horizontal travel
BACKBONE_EXPANSION = 0.5
# The vertical part of each kind of branch's direction, before the expansion.
CROWN_LEADER, LEADER, BOUGH, LATERAL = (0.992, 0.996), (0.65, 0.83), (0.58, 0.74), (0.56, 0.75)
EXTRA_REACH, BEND, LIFT = (0.12, 0.5), (0.07, 0.14), (0.025, 0.06)

_TRIES = 24  # directions weighed for each branch; the one with the most room around its end is kept
_RECENT_ENDS = 300  # that it is weighed against
_UP = np.array([0.0, 1.0, 0.0])


class Crown(NamedTuple):
    curves: Floats  # (node, 4, xyz): the cubic Bézier from each node's parent to it; the root's from the ground
    trunk: list[int]  # the nodes of the straight stem


def backbone(tree: Hierarchy) -> list[int]:
    """From the root through each larger child, to the first balanced fork."""
    nodes = [tree.root]
    while tree.children[nodes[-1]]:
        larger, smaller = tree.by_size(nodes[-1])
        if tree.sizes[smaller] >= BALANCED_FORK * tree.sizes[larger]:
            break
        nodes.append(larger)
    return nodes


def grow_crown(tree: Hierarchy) -> Crown:
    return _Growth(tree).crown()


class _Growth:
    def __init__(self, tree: Hierarchy) -> None:
        self.tree = tree
        self.random = np.random.default_rng(0)
        self.curves = np.zeros((len(tree.sizes), 4, 3))
        self.ends: list[Floats] = []
        self.levels = [0] * len(tree.sizes)  # steps down to the furthest leaf
        for node in range(tree.leaf_count, len(tree.sizes)):
            self.levels[node] = 1 + max(self.levels[child] for child in tree.children[node])
        self.radius = 2.7 * math.sqrt(tree.leaf_count)  # of a crown that gives each dancer the same room

    def crown(self) -> Crown:
        spine = backbone(self.tree)
        self._raise_backbone(spine)
        top = self.tree.by_size(spine[-1])
        sides = [(node, self.tree.by_size(node)[1]) for node in spine[:-1]]
        shoots, launches = sides[:STRAIGHT_STEPS], sides[STRAIGHT_STEPS:] + [(spine[-1], child) for child in top]

        # Neighbours in rank go to sectors far apart, so that the large boughs do not crowd one side.
        launches.sort(key=lambda launch: -self.tree.sizes[launch[1]])
        sectors = np.argsort(np.argsort(np.arange(len(launches)) * GOLDEN_ANGLE % (2 * math.pi)))
        sector_width = 2 * math.pi / max(len(launches), 1)
        lean = 0j  # where the boughs' weight pulls
        for (parent, node), sector in zip(launches, sectors, strict=True):
            leads = node == top[0]
            # Among few boughs the leader must fill its own sector; among many it fills the middle.
            self._bough(
                parent, node, sector * sector_width, min(sector_width / 3, 0.3), leads, leads and len(launches) > 3
            )
            lean += 0 if leads else self.tree.sizes[node] * cmath.rect(1, sector * sector_width)
        # The spiral of shoots is turned so that its heaviest pulls the other way.
        heaviest = max(range(len(shoots)), key=lambda depth: self.tree.sizes[shoots[depth][1]], default=0)
        for depth, (parent, node) in enumerate(shoots):
            self._bough(parent, node, cmath.phase(-lean) + (depth - heaviest) * GOLDEN_ANGLE, 0.2)
        return Crown(self.curves @ _best_side(self.curves[: self.tree.leaf_count, 3]), spine[: STRAIGHT_STEPS + 1])

    def _raise_backbone(self, spine: list[int]) -> None:
        """Its steps shorten where there are many, so that a chain of clades does not become a pole."""
        step = min(BASE_LENGTH, 0.9 * self.radius / len(spine))
        position = self._connect(
            spine[0], np.zeros(3), _UP * max(0.16 * self.radius, 0.55 * self.radius - step * len(spine))
        )
        for depth, node in enumerate(spine[1:], 1):
            drift = BACKBONE_EXPANSION * 0.3 * _heading(np.array(0.9 * depth)) * (depth > STRAIGHT_STEPS)
            position = self._connect(node, position, position + step * (_UP + drift))

    def _connect(self, node: int, start: Floats, end: Floats) -> Floats:
        self.curves[node] = np.linspace(start, end, 4)
        self.ends.append(end)
        return end

    def _bough(
        self, parent: int, first: int, azimuth: float, play: float, leads: bool = False, upright: bool = False
    ) -> None:
        """Grow a whole subtree off the backbone."""
        # A shallow subtree gets a long first limb, which carries its dancers clear of the trunk.
        # A deep one gets shorter segments, which keep it inside the crown.
        segments = self.levels[first] + 1
        natural = BASE_LENGTH * EXPANSION * 0.6
        scale = min(1.25, 1.15 * self.radius / (natural * segments))
        height = self.curves[parent, 3, 1] / self.radius
        wanted = self.radius * min(0.3 + 0.55 * height, 0.72)
        stretch = scale if leads else max(scale, (wanted - natural * scale * (segments - 1)) / natural / 1.25)
        self._branch(parent, first, azimuth, play, CROWN_LEADER if leads else BOUGH, stretch, is_leader=leads)

        waiting = [(first, azimuth, 1, upright)]
        while waiting:
            node, azimuth, level, upright = waiting.pop(0)
            for rank, child in enumerate(self.tree.by_size(node)):
                side = 1 if level % 2 else -1
                if rank == 0:
                    # Leaders twist a little and give way to a large sibling; an upright one spirals.
                    give_way = side * (1 - self.tree.sizes[child] / self.tree.sizes[node]) * 1.3
                    heading, play, rise = azimuth + (GOLDEN_ANGLE if upright else 0.12 - give_way), 0.3, LEADER
                else:
                    heading, play, rise = azimuth + side * min(0.75 + 0.1 * level, 1.4), 0.55, LATERAL
                    heading += math.pi * 0.6 * side * upright
                growth = scale * (1 + 0.025 * min(level, 8))
                heading = self._branch(node, child, heading, play, rise, growth, is_leader=rank == 0)
                waiting.append((child, heading, level + 1, upright and rank == 0))

    def _branch(
        self,
        parent: int,
        node: int,
        azimuth: float,
        play: float,
        rise: tuple[float, float],
        scale: float,
        *,
        is_leader: bool,
    ) -> float:
        """Add the edge to `node`, and return the azimuth that it took."""
        uniform, start = self.random.uniform, self.curves[parent, 3]
        azimuths, vertical = azimuth + uniform(-play, play, _TRIES), uniform(*rise, (_TRIES, 1))
        reach = 1 + uniform(*EXTRA_REACH, (_TRIES, 1)) * (uniform(size=(_TRIES, 1)) < 0.4)
        directions = vertical * _UP + EXPANSION * np.sqrt(1 - vertical**2) * _heading(azimuths)
        ends = start + directions * BASE_LENGTH * scale * uniform(0.75, 1.1, (_TRIES, 1)) * reach

        # Dancers are taller than they are wide.
        gaps = (ends[:, None] - np.array(self.ends[-_RECENT_ENDS:])) * (1, 0.7, 1)
        best = int(length(gaps).min(axis=1).argmax())
        chord = self._connect(node, start, ends[best]) - start
        if is_leader:
            arriving = unit(start - self.curves[parent, 2])
            self.curves[node, 1] = start + arriving * length(chord) / 3
        else:
            aside = unit(np.cross(chord, _UP)) * self.random.choice((-1, 1))
            self.curves[node, 1:3] += (aside * uniform(*BEND) + _UP * uniform(*LIFT)) * length(chord)
        return float(azimuths[best])


def _heading(azimuth: Floats) -> Floats:
    return np.stack([np.cos(azimuth), np.zeros_like(azimuth), np.sin(azimuth)], axis=-1)


def _best_side(tips: Floats) -> Floats:
    """The turn about the trunk, as a matrix for row vectors, that shows the tips most evenly and least hidden."""
    tips = tips[:: 1 + len(tips) // _RECENT_ENDS]
    across = _heading(np.linspace(0, math.pi, 36, endpoint=False))
    x, y = across @ tips.T, tips[:, 1]
    gaps = np.hypot(x[:, None] - x[..., None], 0.6 * (y - y[:, None])) + np.diag(np.full(len(tips), np.inf))
    room = np.sqrt(gaps.min(axis=2).clip(max=BASE_LENGTH * 1.5)).mean(axis=1)
    lopsided = (np.abs(x.mean(axis=1)) + np.abs(x.max(axis=1) + x.min(axis=1)) / 2) / (np.ptp(x, axis=1) + 1)
    best = across[(room * (1 - 0.5 * lopsided)).argmax()]
    return np.stack([best, _UP, np.cross(best, _UP)], axis=1)
