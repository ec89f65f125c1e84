"""The similarity tree: hierarchical clustering, and what each of its nodes holds."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

from motion_atlas.arrays import Floats, rounded
from motion_atlas.clip.metrics import energy_fields
from motion_atlas.collection import ClipId

ORDERED_UP_TO = 2000  # clips; the best leaf order takes cubic time


def cluster(matrix: Floats, method: str) -> Floats:
    """SciPy's linkage table, with neighbouring leaves as close as they can be, if there are not too many."""
    if len(matrix) < 2:
        return np.zeros((0, 4))
    return hierarchy.linkage(squareform(matrix), method, optimal_ordering=len(matrix) <= ORDERED_UP_TO)


def describe_tree(merges: Floats, matrix: Floats, ids: Sequence[ClipId], energy: Floats) -> dict[str, Any]:
    """The leaves in the order of `ids`, then one node a merge. `energy` is (clip, region)."""
    members = [[clip] for clip in range(len(ids))]
    nodes: list[dict[str, Any]] = []

    def add(fields: dict[str, Any], clips: list[int], height: float, medoid: int) -> None:
        nodes.append(
            fields
            | {"members": [ids[clip] for clip in clips], "height": rounded(height, 7), "medoid": ids[medoid]}
            | energy_fields(energy[clips].mean(axis=0))
            | {"parent": None}
        )

    for clip, clip_id in enumerate(ids):
        add({"id": f"m{clip_id}", "type": "movement", "movement_id": clip_id}, [clip], 0.0, clip)

    to_own_clade = np.zeros(len(ids))  # kept up to date, so that each pair is summed once in all
    for left, right, height in zip(*merges[:, :2].astype(int).T, merges[:, 2], strict=True):
        across = matrix[np.ix_(members[left], members[right])]
        to_own_clade[members[left]] += across.sum(axis=1, dtype=float)
        to_own_clade[members[right]] += across.sum(axis=0, dtype=float)
        clips = members[left] + members[right]
        members.append(clips)
        name = nodes[left]["parent"] = nodes[right]["parent"] = f"c{len(nodes) + 1}"
        children = {"left": nodes[left]["id"], "right": nodes[right]["id"], "count": len(clips)}
        add({"id": name, "type": "ancestor", **children}, clips, height, clips[to_own_clade[clips].argmin()])

    root = nodes[-1]
    return {"root": root["id"], "max_height": root["height"], "leaf_order": root["members"], "nodes": nodes}
