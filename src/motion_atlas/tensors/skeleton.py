"""A clip's skeleton as a graph. Its nodes are the joints, in their order, and then the end sites."""

from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.clip import Clip
from motion_atlas.clip.mirror import find_mirror
from motion_atlas.clip.upright import TO_Y_UP, posture_direction, up_axis
from motion_atlas.errors import AtlasError
from motion_atlas.motion.kinematics import Transforms, forward_kinematics
from motion_atlas.readers import read_clip

SkeletonInfo = dict[str, Any]


def as_clip(source: Clip | str | Path) -> Clip:
    """A path is read whole, at the file's own frame rate."""
    return source if isinstance(source, Clip) else read_clip(source, sample_rate=None, trim_rest_pose=False)


def guess_up_axis(clips: list[Clip]) -> str:
    return "y" if clips[0].rig.problem else up_axis(np.array([posture_direction(clip) for clip in clips]))


def root_joint(clip: Clip) -> int:
    """The top of the body's tree; a file may hold other trees, such as a camera."""
    joint = max(clip.rig.hips, 0)
    while clip.parents[joint] >= 0:
        joint = int(clip.parents[joint])
    return joint


def joint_positions(clip: Clip) -> Floats:
    """(frame, joint, 3). Where the hips travel away from a helper root, that root goes with them,
    so that the root's position and the rotations still tell the whole motion."""
    positions, hips = clip.world_position.astype(float), clip.rig.hips
    if hips >= 0 and np.ptp(clip.local_translation[:, hips], axis=0).any():
        helper = clip.parents[hips]
        while helper >= 0:
            positions[:, helper], helper = positions[:, hips], clip.parents[helper]
    return positions


def node_positions(clip: Clip) -> Floats:
    local = Transforms(clip.local_translation, clip.local_rotation_xyzw, clip.local_scale)
    carriers = forward_kinematics(local.to_matrices(), clip.parents, in_place=True)[:, clip.end_site_parents, :3]
    tips = np.einsum("fsij,sj->fsi", carriers[..., :3], clip.end_site_offsets) + carriers[..., 3]
    return np.concatenate([joint_positions(clip), tips], axis=1)


def skeleton_info(clip: Clip | str | Path, *, up: str | None = None) -> SkeletonInfo:
    """Names, edges as (child, parent), and what augmentation needs. `up` is an axis such as "z"."""
    clip = as_clip(clip)
    names, up = clip.joint_names.tolist(), up or guess_up_axis([clip])
    parents = [*clip.parents.tolist(), *clip.end_site_parents.tolist()]
    edges = [(child, parent) for child, parent in enumerate(parents) if parent >= 0]
    info = {
        "num_joints": len(names),
        "joint_names": names,
        "edges": [edge for edge in edges if edge[0] < len(names)],
        "num_nodes": len(parents),
        "node_names": names + [f"{names[joint]}_end" for joint in clip.end_site_parents],
        "node_edges": edges,
        "root": root_joint(clip),
        "euler_orders": clip.euler_orders.tolist(),
        "up_axis": up,
    }
    try:
        mirror = find_mirror(clip, np.array(TO_Y_UP[up][1]))
    except AtlasError as error:
        return info | {"lr_pairs": [], "mirror_problem": str(error)}
    pairs = [(joint, other) for joint, other in enumerate(mirror.partners.tolist()) if joint < other]
    left_first = [pair[::-1] if clip.rig.regions[pair[0]].startswith("right") else pair for pair in pairs]
    return info | {"lr_pairs": left_first, "mirror_flips": mirror.flips.tolist()}
