"""The similarity tree: hierarchical clustering, and what each of its nodes holds."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, rounded
from motion_atlas.atlas.tree.hierarchy import Hierarchy
from motion_atlas.clip.metrics import energy_fields
from motion_atlas.model.matrix import pair_blocks, row_blocks
from motion_atlas.names import ClipId

ORDERED_UP_TO = 2000  # clips; ordering the leaves takes cubic time
MEMBERS_UP_TO = 1000  # clips; on a deep tree the lists take quadratic room
_TIE = 1e-3  # a copy's distances differ from its original's by rounding


def cluster(matrix: Floats, method: str, *, ordered: bool = True) -> Floats:
    """SciPy's linkage table. If `ordered`, and the clips are not too many, similar leaves are brought together.

    That is SciPy's `optimal_ordering`, which despite its name does not always find the best order.
    """
    # Each is slow to load, and describing a tree needs neither.
    if len(matrix) > ORDERED_UP_TO:
        from motion_atlas.atlas.tree.chain import chain_linkage

        return chain_linkage(matrix, method)
    from scipy.cluster import hierarchy

    if len(matrix) < 2:
        return np.zeros((0, 4))
    return hierarchy.linkage(np.concatenate(list(pair_blocks(matrix))), method, optimal_ordering=ordered)


def describe_tree(
    merges: Floats, matrix: Floats, ids: Sequence[ClipId], energy: Floats, trusted: np.ndarray | None = None
) -> dict[str, Any]:
    """The leaves in the order of `ids`, then one node a merge. `energy` is (clip, region).

    Of clips that tie for medoid, one that is `trusted` is chosen.
    """
    handicap = np.ones(len(ids)) if trusted is None else np.where(trusted, 1, 1 + _TIE)
    tree = Hierarchy([(left, right) for left, right in merges[:, :2].astype(int).tolist()])
    order, leaf_order = np.array(tree.leaf_order), [ids[clip] for clip in tree.leaf_order]
    nodes: list[dict[str, Any]] = []

    def add(fields: dict[str, Any], height: float, medoid: int) -> None:
        span = tree.span(len(nodes))
        nodes.append(
            fields
            | ({"members": leaf_order[span]} if len(ids) <= MEMBERS_UP_TO else {})
            | {"leaf_range": [span.start, span.stop], "height": rounded(height, 7), "medoid": ids[medoid]}
            | energy_fields(energy[order[span]].mean(axis=0))
            | {"parent": None}
        )

    for clip, clip_id in enumerate(ids):
        add({"id": f"m{clip_id}", "type": "movement", "movement_id": clip_id}, 0.0, clip)

    to_own_clade = np.zeros(len(ids))  # kept up to date, so that each pair is summed once in all
    for node, height in enumerate(merges[:, 2], len(ids)):
        left, right = tree.children[node]
        smaller, larger = sorted((order[tree.span(child)] for child in (left, right)), key=len)
        for start, across in row_blocks(matrix, smaller, larger):
            to_own_clade[smaller[start : start + len(across)]] += across.sum(axis=1, dtype=float)
            to_own_clade[larger] += across.sum(axis=0, dtype=float)
        clips = order[tree.span(node)]
        name = nodes[left]["parent"] = nodes[right]["parent"] = f"c{node + 1}"
        children = {"left": nodes[left]["id"], "right": nodes[right]["id"], "count": len(clips)}
        add(
            {"id": name, "type": "ancestor", **children},
            height,
            clips[((to_own_clade[clips] + 1e-30) * handicap[clips]).argmin()],
        )

    return {"root": nodes[-1]["id"], "max_height": nodes[-1]["height"], "leaf_order": leaf_order, "nodes": nodes}
