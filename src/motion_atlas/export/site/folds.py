"""A large tree in pieces that each fit a screen. A tip of one piece is a dance, or the root of another piece."""

import heapq
from typing import NamedTuple

from motion_atlas.atlas.tree.hierarchy import Hierarchy

WHOLE_UP_TO = 150  # dances that a view shows all at once
MOST_TIPS = 60
_CLADE_WHOLE_UP_TO = 90
_WORTH_OPENING = 24  # dances; once no tip holds more, further tips would only make smaller pieces


class Fold(NamedTuple):
    nodes: list[int]  # of the whole tree, in the order of the piece's own
    tree: Hierarchy


def fold_tree(tree: Hierarchy) -> list[Fold]:
    """The piece at the root comes first, and every piece before those that hang from it."""
    folds = [_piece(tree, tree.root)]
    for fold in folds:
        folds += [_piece(tree, tip) for tip in fold.nodes[: fold.tree.leaf_count] if tree.children[tip]]
    return folds


def _piece(tree: Hierarchy, root: int) -> Fold:
    """Open the largest tip, again and again."""
    whole_up_to = WHOLE_UP_TO if root == tree.root else _CLADE_WHOLE_UP_TO
    most_tips, largest = (whole_up_to, 1) if tree.sizes[root] <= whole_up_to else (MOST_TIPS, _WORTH_OPENING)
    tips, merges = [(-tree.sizes[root], root)], []
    while len(tips) < most_tips and -tips[0][0] > largest:
        merges.append(heapq.heappop(tips)[1])
        for child in tree.children[merges[-1]]:
            heapq.heappush(tips, (-tree.sizes[child], child))
    nodes = [*sorted(node for _, node in tips), *sorted(merges)]
    own = {node: index for index, node in enumerate(nodes)}
    pairs = (tree.children[merge] for merge in nodes[len(tips) :])
    return Fold(nodes, Hierarchy([(own[left], own[right]) for left, right in pairs]))
