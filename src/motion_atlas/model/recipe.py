"""What a frame is made of. config.yaml explains each setting."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Recipe:
    phase_frames: int = 64
    pca_components: int = 24
    compare: str = "joints"
    up_axis: str = "auto"
    remove_facing: bool = False
    standardize: bool = True
    deviation_floor: float = 0.01
    rotation_weight: float = 1
    mean_pose_removed: float = 0
    velocity_weight: float = 0
    spread_weight: float = 0
    asymmetry_weight: float = 0
    root_motion_weight: float = 0
    travel_weight: float = 0
    region_weights: Mapping[str, float | None] = field(default_factory=dict)
    ignore_repetitions: bool = False
    mirror_invariant: bool = False
