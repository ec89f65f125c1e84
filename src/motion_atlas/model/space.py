"""What is learned from a whole collection: each channel's mean and weight, and the principal directions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.model.channels import Channels, channel_weights
from motion_atlas.model.frames import FrameStore
from motion_atlas.model.recipe import Recipe
from motion_atlas.model.threads import one_thread
from motion_atlas.skeleton import REGIONS

CONSTANT_BELOW = 1e-6  # a channel that deviates less than this holds only rounding noise
KEPT_DIRECTIONS = 128  # the bootstrap refits its PCA inside these
WHOLE_BODY = -1
# A kind of channel that varies less than this, as travel does among dances on the spot, is not inflated.
_SMALLEST_SPREAD = {"velocity": 0.1, "spread": 0.1, "asymmetry": 0.1, "root_motion": 0.5, "travel": 0.6}


@dataclass(frozen=True)
class Space:
    mean: Floats  # (channel,)
    gain: Floats
    channel_joints: Ints  # WHOLE_BODY for the root's motion
    directions: Floats  # (direction, channel), strongest first

    def project(self, frames: FrameStore | Sequence[Floats]) -> Floats:
        """(clip, phase, direction). Clip by clip, so that identical clips come out identical wherever they lie."""
        scores = np.empty((len(frames), len(next(iter(frames))), len(self.directions)), np.float32)
        with one_thread():
            for row, each in enumerate(frames):
                scores[row] = ((each - self.mean) * self.gain) @ self.directions.T
        return scores

    def region_metrics(self, joint_regions: Sequence[str]) -> Floats:
        """(region, component, component): for a difference d, `d @ metric @ d` is the region's part of its square."""
        regions = np.append(joint_regions, "torso")[self.channel_joints]
        parts = (self.directions[:, regions == region] for region in REGIONS)
        return np.array([part @ part.T for part in parts], np.float32)


def fit_space(frames: FrameStore, sample: Channels, joint_weights: Floats, recipe: Recipe) -> Space:
    """`frames` has every clip flattened; `sample` is one clip, for the channels' layout."""
    mean, deviation = _mean_and_deviation(frames)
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


def _mean_and_deviation(frames: FrameStore) -> tuple[Floats, Floats]:
    """In one pass. Sums are taken about the first frame, or a large mean would swamp a small deviation."""
    origin, sums, squares = next(iter(frames))[0], np.zeros(frames.shape[1]), np.zeros(frames.shape[1])
    for block in frames.blocks():
        block -= origin
        offsets = block.reshape(-1, len(origin))
        sums += offsets.sum(axis=0)
        squares += np.einsum("ij,ij->j", offsets, offsets)
    count = len(frames) * frames.shape[0]
    return origin + sums / count, np.sqrt(np.maximum(squares / count - (sums / count) ** 2, 0))


def _principal_directions(frames: FrameStore, mean: Floats, gain: Floats) -> Floats:
    """Exact PCA, from a covariance that is summed block by block."""
    covariance = np.zeros((len(mean), len(mean)))
    with one_thread():
        for block in frames.blocks():
            block -= mean
            block *= gain
            weighted = block.reshape(-1, len(mean)).astype(frames.precision, copy=False)
            covariance += weighted.T @ weighted
        directions = np.linalg.eigh(covariance)[1].T[::-1].copy()
    largest = np.take_along_axis(directions, np.abs(directions).argmax(axis=1)[:, None], axis=1)
    return directions * np.sign(largest)  # an eigenvector's sign is arbitrary
