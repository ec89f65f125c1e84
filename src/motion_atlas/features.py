"""From clips to the short, low-dimensional sequences that DTW compares."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from sklearn.decomposition import PCA
from threadpoolctl import threadpool_limits

from motion_atlas import rotations
from motion_atlas.arrays import Floats, Ints, Strings
from motion_atlas.clip import Clip
from motion_atlas.metrics import body_size
from motion_atlas.resampling import lerp, phase_bracket
from motion_atlas.rig import REGIONS, Rig

CONSTANT_BELOW = 1e-6  # a channel that deviates less than this holds only rounding noise


def phase_poses(clip: Clip, rig: Rig, phase_frames: int) -> Floats:
    """(phase, joint, 9): position relative to the hips in body sizes, then the 6D local rotation."""
    size = body_size(clip, rig)

    def poses(frames: Ints) -> Floats:
        world = clip.world_position[frames]
        position = (world - world[:, rig.hips, None]) / size
        rotation = clip.local_rotation_xyzw[frames]
        # Some files turn the dancer by the hips, and others by a helper root above them.
        above = rig.parents[rig.hips]
        while above >= 0:
            rotation[:, rig.hips] = rotations.multiply(rotation[:, above], rotation[:, rig.hips])
            above = rig.parents[above]
        return np.concatenate([position, rotations.to_6d(rotation)], axis=-1)

    before, after, fraction = phase_bracket(len(clip.time_seconds), phase_frames)
    return lerp(poses(before), poses(after), fraction)


def standardize(poses: Floats, regions: Sequence[str], deviation_floor: float) -> Floats:
    """Z-score (clip, phase, joint, channel) over all frames, and give each region the same total weight."""
    deviation = poses.std(axis=(0, 1))
    sizes = Counter(regions)
    weight = np.array([sizes[region] for region in regions])[:, None] ** -0.5
    gain = np.where(deviation < CONSTANT_BELOW, 0, weight / np.maximum(deviation, deviation_floor or CONSTANT_BELOW))
    return (poses - poses.mean(axis=(0, 1))) * gain


def principal_sequences(poses: Floats, components: int) -> tuple[Floats, Floats]:
    """Project every frame of (clip, phase, ...) on the collection's leading principal directions.

    Returns (clip, phase, component), and the directions as (component, channel).
    """
    frames = poses.reshape(poses.shape[0] * poses.shape[1], -1)
    pca = PCA(min(components, *frames.shape), svd_solver="covariance_eigh")
    # One thread, because the order of BLAS's sums, and so the last bit, depends on how many it has.
    # A motionless collection has no variance to take ratios of, and needs none.
    with threadpool_limits(1), np.errstate(invalid="ignore"):
        pca.fit(frames)
        # Clip by clip, so that identical clips come out identical wherever they lie in the stack.
        projected = (frames - pca.mean_).reshape(*poses.shape[:2], -1) @ pca.components_.T
    return projected.astype(np.float32), pca.components_


def region_metrics(directions: Floats, channel_regions: Strings) -> Floats:
    """(region, component, component): for a difference d, `d @ metric @ d` is that region's part of its square."""
    parts = (directions[:, channel_regions == region] for region in REGIONS)
    return np.array([part @ part.T for part in parts], np.float32)
