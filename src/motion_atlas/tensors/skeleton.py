"""A clip's skeleton as a graph. Its nodes are the joints in their order, each followed by its end sites."""

from typing import Any

import numpy as np

from motion_atlas.clip import Clip
from motion_atlas.clip.mirror import Mirror, find_mirror
from motion_atlas.clip.upright import TO_Y_UP, posture_direction, up_axes
from motion_atlas.errors import AtlasError
from motion_atlas.tensors.frames import Frames, line_to_root, node_order
from motion_atlas.tensors.sources import as_clip

SkeletonInfo = dict[str, Any]


def up_axis_of_each(clips: list[Clip]) -> list[str]:
    """y for a skeleton that is not a body."""
    shown = any(clip.rig.up_axis for clip in clips)
    directions = [(0, 1, 0) if shown or clip.rig.problem else posture_direction(clip).tolist() for clip in clips]
    return up_axes([clip.rig for clip in clips], directions)


def skeleton_info(clip: Any, *, up: str | None = None) -> SkeletonInfo:
    """Names, edges as (child, parent), and what augmentation needs.

    `clip` is a `Clip`, a path or a pybvh object. `up` is an axis such as "z", by default the clip's own.

    Example:
        >>> skeleton_info("take.bvh")["edges"][:2]
        [(1, 0), (2, 1)]
    """
    clip = as_clip(clip)
    up = up or up_axis_of_each([clip])[0]
    info = graph_info(clip.joint_names.tolist(), Frames.of(clip), up)
    try:
        return info | mirror_info(find_mirror(clip, np.array(TO_Y_UP[up][1])), clip.rig.regions)
    except AtlasError as error:
        return info | {"lr_pairs": [], "mirror_problem": str(error)}


def graph_info(names: list[str], frames: Frames, up: str) -> SkeletonInfo:
    order = node_order(len(names), frames.end_site_parents)
    node_of, parents = np.argsort(order).tolist(), [*frames.parents.tolist(), *frames.end_site_parents.tolist()]
    edges = [(child, parent) for child, parent in enumerate(parents) if parent >= 0]
    every_name = names + [f"{names[joint]}_end" for joint in frames.end_site_parents]
    return {
        "num_joints": len(names),
        "joint_names": names,
        "edges": [edge for edge in edges if edge[0] < len(names)],
        "num_nodes": len(parents),
        "node_names": [every_name[index] for index in order],
        "node_edges": sorted((node_of[child], node_of[parent]) for child, parent in edges),
        "end_site_indices": sorted(node_of[len(names) :]),
        "root": line_to_root(frames.parents, frames.hips)[-1],
        "euler_orders": frames.euler_orders,
        "up_axis": up,
    }


def mirror_info(mirror: Mirror, regions: list[str]) -> SkeletonInfo:
    """`regions` start with "right" for the joints on that side."""
    pairs = [(joint, other) for joint, other in enumerate(mirror.partners.tolist()) if joint < other]
    left_first = [pair[::-1] if regions[pair[0]].startswith("right") else pair for pair in pairs]
    return {"lr_pairs": left_first, "mirror_flips": mirror.flips.tolist()}
