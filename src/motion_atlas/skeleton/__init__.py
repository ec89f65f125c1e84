"""What a skeleton's joints are. No other package knows a joint's name."""

from motion_atlas.skeleton.recognition import RigSettings, read_rig
from motion_atlas.skeleton.rig import REGIONS, Rig

__all__ = ["REGIONS", "Rig", "RigSettings", "read_rig"]
