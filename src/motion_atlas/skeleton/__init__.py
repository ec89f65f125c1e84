"""What a skeleton's joints are. No other package knows a joint's name."""

from motion_atlas.skeleton.overrides import RigSettings, needless_settings, require_used, settings_for
from motion_atlas.skeleton.recognition import Shape, read_rig, rig_of
from motion_atlas.skeleton.rig import REGIONS, Rig

__all__ = [
    "REGIONS",
    "Rig",
    "RigSettings",
    "Shape",
    "needless_settings",
    "read_rig",
    "require_used",
    "rig_of",
    "settings_for",
]
