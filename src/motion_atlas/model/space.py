"""What is learned from a whole collection: each channel's mean and weight, and the principal directions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from sklearn.preprocessing import StandardScaler
from sklearn.utils.extmath import svd_flip
from threadpoolctl import ThreadpoolController

from motion_atlas.arrays import Floats, Ints, Strings
from motion_atlas.model.channels import Ingredients, channel_weights
from motion_atlas.model.frames import FrameStore
from motion_atlas.model.recipe import Recipe
from motion_atlas.skeleton import REGIONS

CONSTANT_BELOW = 1e-6  # a channel that deviates less than this holds only rounding noise
KEPT_DIRECTIONS = 128  # the bootstrap refits its PCA inside these
WHOLE_BODY = -1
# An ingredient that varies less than this in a collection, as travel does among dances on the spot, is not inflated.
_SMALLEST_SPREAD = {"velocity": 0.1, "spread": 0.1, "asymmetry": 0.1, "root_motion": 0.5, "travel": 0.6}
# The order of BLAS's sums, and so the last bit, depends on how many threads it has.
_one_thread = partial(ThreadpoolController().limit, limits=1)


def flatten(clip: Ingredients) -> Floats:
    """(phase, channel)"""
    return np.concatenate([values.reshape(len(values), -1) for values in clip.values()], axis=1)


@dataclass(frozen=True)
class Space:
    mean: Floats  # (channel,)
    gain: Floats
    channel_joints: Ints  # WHOLE_BODY for the root's motion
    directions: Floats  # (direction, channel), strongest first

    def project(self, frames: FrameStore | Sequence[Floats]) -> Floats:
        """(clip, phase, direction). Clip by clip, so that identical clips come out identical wherever they lie."""
        scores = np.empty((len(frames), len(next(iter(frames))), len(self.directions)), np.float32)
        with _one_thread():
            for row, each in enumerate(frames):
                scores[row] = ((each - self.mean) * self.gain) @ self.directions.T
        return scores

    def region_metrics(self, joint_regions: Sequence[str] | Strings, components: int) -> Floats:
        """(region, component, component): for a difference d, `d @ metric @ d` is the region's part of its square."""
        regions = np.append(joint_regions, "torso")[self.channel_joints]
        parts = (self.directions[:components, regions == region] for region in REGIONS)
        return np.array([part @ part.T for part in parts], np.float32)


def fit_space(frames: FrameStore, sample: Ingredients, joint_weights: Floats, recipe: Recipe) -> Space:
    """`frames` has every clip flattened; `sample` is one clip, for the channels' layout."""
    scaler = StandardScaler()
    for block in frames.blocks():
        scaler.partial_fit(block.reshape(-1, block.shape[-1]))
    mean, deviation = scaler.mean_, np.sqrt(np.maximum(scaler.var_, 0))
    gains, joints, start, pose_spread = [], [], 0, 1.0
    for name, values in sample.items():
        _, count, width = values.shape
        own = deviation[start : (start := start + count * width)]
        if count == len(joint_weights):
            gain = (joint_weights[:, None] * channel_weights(width, recipe)).ravel()
            joints.append(np.repeat(np.arange(count), width))
        else:
            gain = np.ones(width)
            joints.append(np.full(width, WHOLE_BODY))
        if name == "pose":
            gain = gain / np.maximum(own, max(recipe.deviation_floor, CONSTANT_BELOW)) if recipe.standardize else gain
            pose_spread = float(np.linalg.norm(gain * own))
        else:
            torso = (recipe.region_weights.get("torso", 1) or 0) if count == 1 else 1
            spread = max(float(np.linalg.norm(gain * own)), _SMALLEST_SPREAD[name])
            gain = gain * torso * getattr(recipe, f"{name}_weight") * pose_spread / spread
        gains.append(np.where(own < CONSTANT_BELOW, 0, gain))

    gain = np.concatenate(gains)
    kept = min(max(recipe.pca_components, KEPT_DIRECTIONS), len(frames) * frames.shape[0])
    return Space(mean, gain, np.concatenate(joints), _principal_directions(frames, mean, gain)[:kept])


def _principal_directions(frames: FrameStore, mean: Floats, gain: Floats) -> Floats:
    """Exact PCA, from a covariance that is summed block by block."""
    covariance = np.zeros((len(mean), len(mean)))
    with _one_thread():
        for block in frames.blocks():
            weighted = (block.reshape(-1, len(mean)) - mean) * gain
            covariance += weighted.T @ weighted
        directions = np.linalg.eigh(covariance)[1].T[::-1].copy()
    return svd_flip(None, directions, u_based_decision=False)[1]
