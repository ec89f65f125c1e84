"""What can stand for a clip: a `Clip`, the path of a motion file, or an object of the pybvh library."""

from os import PathLike
from typing import Any

import numpy as np

from motion_atlas.clip import Clip, sample_clip
from motion_atlas.motion import rotations
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.tracks import Track
from motion_atlas.readers import read_clip
from motion_atlas.readers.source import distinct


def as_clip(source: Any) -> Clip:
    """A path or a pybvh object is taken whole, at its own frame rate."""
    if isinstance(source, Clip):
        return source
    if isinstance(source, str | PathLike):
        return read_clip(str(source), sample_rate=None, trim_rest_pose=False)
    if not hasattr(source, "joint_angles"):
        raise TypeError(f"expected a Clip, a path or a pybvh.Bvh, not {type(source).__name__}")
    return sample_clip(_from_pybvh(source), sample_rate=None, trim_rest_pose=False)


def _from_pybvh(bvh: Any) -> Animation:
    """From its arrays, since it may have been edited since it was read."""
    joints, tips = ([node for node in bvh.nodes if node.is_end_site() == kind] for kind in (False, True))
    index_of = {id(joint): index for index, joint in enumerate(joints)}
    orders = tuple(order.lower() for order in bvh.euler_orders)
    offsets = np.array([joint.offset for joint in joints], float)
    times = np.arange(bvh.frame_count) * (bvh.frame_time or 1.0)
    turns = (rotations.from_euler(bvh.joint_angles[:, joint], order) for joint, order in enumerate(orders))
    return Animation(
        name="",
        node_parents=np.array([index_of.get(id(joint.parent), -1) for joint in joints]),
        rest=Transforms(offsets, np.tile(rotations.IDENTITY, (len(joints), 1)), np.ones_like(offsets)),
        tracks=[
            Track(0, "translation", times, np.asarray(bvh.root_pos)),
            *(Track(joint, "rotation", times, values) for joint, values in enumerate(turns)),
        ],
        joint_nodes=np.arange(len(joints)),
        joint_names=distinct([joint.name for joint in joints]),
        end_site_parents=np.array([index_of[id(tip.parent)] for tip in tips], int),
        end_site_offsets=np.reshape([tip.offset for tip in tips], (-1, 3)),
        euler_orders=orders,
    )
