"""Hierarchical clustering in the room of one copy of the distances, where SciPy needs more than two.

It is the nearest-neighbour chain (Müllner 2011, arXiv:1109.2378) in double precision. A test holds it to SciPy's.
"""

import numba
import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.model.matrix import pair_blocks

_AVERAGE, _COMPLETE, _SINGLE, _WEIGHTED = range(4)
_METHODS = {"average": _AVERAGE, "complete": _COMPLETE, "single": _SINGLE, "weighted": _WEIGHTED}


def chain_linkage(matrix: Floats, method: str) -> Floats:
    """(merge, 4), as `scipy.cluster.hierarchy.linkage` gives it."""
    clips, filled = len(matrix), 0
    pairs = np.empty(clips * (clips - 1) // 2)
    for block in pair_blocks(matrix):
        pairs[filled : (filled := filled + len(block))] = block
    merges = _merge_all(pairs, clips, _METHODS[method])
    merges = merges[np.argsort(merges[:, 2], kind="stable")]
    node_in = list(range(clips))
    for node, merge in enumerate(merges, clips):
        gone, kept = int(merge[0]), int(merge[1])
        merge[:2], node_in[kept] = sorted((node_in[gone], node_in[kept])), node
    return merges


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _merge_all(pairs: Floats, clips: int, method: int) -> Floats:
    """Rows of two slots, a height and a size. A clade takes the later of its children's slots, and its distances."""
    slots = np.arange(clips)  # those in use come first
    before = slots * (2 * clips - slots - 3) // 2 - 1  # the pair a < b is at before[a] + b
    sizes, heights, merges = np.ones(clips), np.zeros(clips), np.empty((clips - 1, 4))
    chain, links = np.empty(clips, np.int64), 0
    for merge in range(clips - 1):
        in_use = slots[: clips - merge]
        if not links:
            chain[0], links = in_use[0], 1
        while True:
            # The link before wins a tie, or the chain could go round for ever.
            last, closest = chain[links - 1], chain[max(links - 2, 0)]
            height = pairs[before[min(last, closest)] + max(last, closest)] if links > 1 else np.inf
            for other in in_use:
                if other != last:
                    distance = pairs[before[min(last, other)] + max(last, other)]
                    if distance < height:
                        closest, height = other, distance
            if links > 1 and closest == chain[links - 2]:
                break
            chain[links], links = closest, links + 1
        links -= 2
        gone, kept = min(last, closest), max(last, closest)
        for place in range(len(in_use) - 1):
            in_use[place] = other = in_use[place + 1] if in_use[place] >= gone else in_use[place]
            if other != kept:
                pair = before[min(kept, other)] + max(kept, other)
                a, b = pairs[before[min(gone, other)] + max(gone, other)], pairs[pair]
                if method == _AVERAGE:
                    pairs[pair] = (sizes[gone] * a + sizes[kept] * b) / (sizes[gone] + sizes[kept])
                else:
                    pairs[pair] = max(a, b) if method == _COMPLETE else min(a, b) if method == _SINGLE else (a + b) / 2
        sizes[kept] += sizes[gone]
        heights[kept] = max(height, heights[gone], heights[kept])  # rounding must not put it below a child
        merges[merge, 0], merges[merge, 1], merges[merge, 2], merges[merge, 3] = gone, kept, heights[kept], sizes[kept]
    return merges
