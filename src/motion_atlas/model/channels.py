"""One clip's frames, before anything is learned from the collection. Lengths are in body sizes, and y is up."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.ndimage import gaussian_filter1d

from motion_atlas.arrays import Floats, Ints, length
from motion_atlas.clip import Clip
from motion_atlas.clip.metrics import body_size
from motion_atlas.clip.mirror import hip_line
from motion_atlas.model.recipe import Recipe
from motion_atlas.motion import rotations
from motion_atlas.motion.resampling import lerp, phase_bracket, to_phase
from motion_atlas.skeleton import Rig

Ingredients = dict[str, Floats]  # each (phase, joint, channel); those of the whole body have one joint

_STILL = 0.02  # body sizes a second; keeps the jitter of a held pose from counting as its movement
_SPEED_SMOOTHING = 0.1  # seconds
_TRAVEL_SMOOTHING = 0.8  # seconds, which takes out the sway of single steps
_WALKING_PACE = 2.0  # body sizes a second, beyond which direction matters more than speed
_SIDEWAYS = 3.0  # travel is nearly always forwards, so a little to the side says much


def joint_weights(rig: Rig, joints: Sequence[int], recipe: Recipe) -> Floats:
    """Every region weighs the same in total, however many joints it has, until the recipe says otherwise."""
    parts = {joint: [rig.regions[joint].replace("-", "_")] for joint in joints}
    for side in ("left", "right"):
        for joint in parts.keys() & rig.hand(side):
            parts[joint].insert(0, f"{side}_hand")
    chosen = {part: weight for part, weight in recipe.region_weights.items() if weight is not None}
    sizes = Counter(rig.regions[joint] for joint in joints)
    weights = [next((chosen[part] for part in parts[joint] if part in chosen), 1) for joint in joints]
    return np.array(weights) / np.sqrt([sizes[rig.regions[joint]] for joint in joints])


def channel_weights(count: int, recipe: Recipe) -> Floats:
    """Of a joint's three position channels, then its six of rotation."""
    return np.array([1.0] * 3 + [recipe.rotation_weight] * 6)[:count]


def ingredients(clip: Clip, joints: Sequence[int], upright: Floats, recipe: Recipe) -> Ingredients:
    """`upright` is the turn that makes y point up."""
    size = body_size(clip)
    across = hip_line(clip.world_position, clip.rig) @ upright.T
    facing = _about_y(-np.arctan2(-across[:, 2].mean(), across[:, 0].mean())) @ upright
    whole = _poses(clip, size, facing if recipe.remove_facing else upright, recipe.phase_frames)
    # Rigs hold their joints at different angles, so landmarks are compared by position alone.
    pose = whole[:, joints, : 3 if recipe.compare == "landmarks" else 9]
    step = max(clip.duration, 1e-3) / (recipe.phase_frames - 1)

    found = {"pose": pose - recipe.mean_pose_removed * pose.mean(axis=0)}
    if recipe.velocity_weight:
        velocity = _smoothed(np.gradient(pose, step, axis=0), _SPEED_SMOOTHING / step)
        weights = joint_weights(clip.rig, joints, recipe)[:, None] * channel_weights(pose.shape[2], recipe)
        speed = length((velocity * weights).reshape(len(pose), -1))
        found["velocity"] = velocity / (speed + np.median(speed) + _STILL)[:, None, None]
    if recipe.spread_weight:
        found["spread"] = np.broadcast_to(pose.std(axis=0), pose.shape)
    if recipe.asymmetry_weight:
        mean = whole[..., :3].mean(axis=0) @ (np.eye(3) if recipe.remove_facing else upright @ facing.T)
        lopsided = mean - mean[clip.rig.partners] * (-1, 1, 1)
        found["asymmetry"] = np.broadcast_to(lopsided[joints], (len(pose), len(joints), 3))
    if recipe.root_motion_weight or recipe.travel_weight:
        heading = to_phase(np.unwrap(np.arctan2(-across[:, 2], across[:, 0])), len(pose))
        path = to_phase(clip.world_position[:, clip.rig.hips] @ upright.T / size, len(pose))
        velocity = (_about_y(-heading) @ np.gradient(path, step, axis=0)[..., None])[..., 0]
        found["root_motion"] = _smoothed(
            np.column_stack([velocity, np.gradient(heading, step)]), _SPEED_SMOOTHING / step
        )[:, None]
        level = _smoothed(velocity[:, ::2], _TRAVEL_SMOOTHING / step)
        found["travel"] = (level * (_SIDEWAYS, 1) / (length(level)[:, None] + _WALKING_PACE))[:, None]
    return found


def _smoothed(frames: Floats, sigma: float) -> Floats:
    return gaussian_filter1d(frames, min(sigma, len(frames)), axis=0, mode="nearest")


def _about_y(angles: Floats) -> Floats:
    return rotations.to_matrix(rotations.from_rotation_vector(np.multiply.outer(angles, (0.0, 1.0, 0.0))))


def _poses(clip: Clip, size: float, turn: Floats, phase_frames: int) -> Floats:
    """(phase, joint, 9): position relative to the hips, then the 6D local rotation."""

    def at(frames: Ints) -> Floats:
        world, rotation = clip.world_position[frames], clip.local_rotation_xyzw[frames]
        # Some files turn the dancer by the hips, and others by a helper root above them.
        above = clip.rig.parents[clip.rig.hips]
        while above >= 0:
            rotation[:, clip.rig.hips] = rotations.multiply(rotation[:, above], rotation[:, clip.rig.hips])
            above = clip.rig.parents[above]
        return np.concatenate([(world - world[:, clip.rig.hips, None]) / size, rotations.to_6d(rotation)], axis=-1)

    before, after, fraction = phase_bracket(len(clip.time_seconds), phase_frames)
    poses = lerp(at(before), at(after), fraction)
    poses[..., :3] = poses[..., :3] @ turn.T
    poses[:, clip.rig.hips, 3:] = (poses[:, clip.rig.hips, 3:].reshape(-1, 2, 3) @ turn.T).reshape(-1, 6)
    return poses
