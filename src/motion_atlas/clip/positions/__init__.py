"""Motion that is known only by where its joints are: a skeleton for it, and estimates of its rotations."""

from motion_atlas.clip.positions.animation import animate_positions, frame_times
from motion_atlas.clip.positions.layouts import LAYOUTS, joint_names

__all__ = ["LAYOUTS", "animate_positions", "frame_times", "joint_names"]
