"""One clip's frames, before anything is learned from the collection. Lengths are in body sizes, and y is up."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from motion_atlas.arrays import Floats, Ints, length
from motion_atlas.clip.mirror import hip_line
from motion_atlas.model.body import Body
from motion_atlas.model.recipe import Recipe
from motion_atlas.model.smoothing import smoothed
from motion_atlas.motion import rotations
from motion_atlas.motion.resampling import lerp, phase_bracket, to_phase
from motion_atlas.skeleton import Rig

Channels = dict[str, Floats]  # each (phase, joint, channel); those of the whole body have one joint

_STILL = 0.02  # body sizes a second; keeps the jitter of a held pose from counting as its movement
_SPEED_SMOOTHING = 0.1  # seconds
_TRAVEL_SMOOTHING = 0.8  # seconds, which takes out the sway of single steps
_REPETITION = 1.5  # seconds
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


def flatten(clip: Channels) -> Floats:
    """(phase, channel)"""
    return np.concatenate([values.reshape(len(values), -1) for values in clip.values()], axis=1)


def channels(body: Body, weights_of_joints: Floats, recipe: Recipe) -> Channels:
    rig, joints, upright = body.rig, body.joints, body.upright
    across = hip_line(body.positions, rig) @ upright.T
    facing = about_y(-np.arctan2(-across[:, 2].mean(), across[:, 0].mean())) @ upright
    whole = _poses(body, facing if recipe.remove_facing else upright, recipe.phase_frames)
    pose = whole[:, joints]
    step = max(body.duration, 1e-3) / (recipe.phase_frames - 1)

    found = {"pose": pose - recipe.mean_pose_removed * pose.mean(axis=0)}
    if recipe.velocity_weight:
        velocity = smoothed(np.gradient(pose, step, axis=0), _SPEED_SMOOTHING / step)
        weights = weights_of_joints[:, None] * channel_weights(pose.shape[2], recipe)
        speed = length((velocity * weights).reshape(len(pose), -1))
        found["velocity"] = velocity / (speed + np.median(speed) + _STILL)[:, None, None]
    if recipe.spread_weight:
        found["spread"] = np.broadcast_to(pose.std(axis=0), pose.shape)
    if recipe.asymmetry_weight:
        mean = whole[..., :3].mean(axis=0) @ (np.eye(3) if recipe.remove_facing else upright @ facing.T)
        lopsided = mean - mean[rig.partners] * (-1, 1, 1)
        found["asymmetry"] = np.broadcast_to(lopsided[joints], (len(pose), len(joints), 3))
    if recipe.root_motion_weight or recipe.travel_weight:
        heading = to_phase(np.unwrap(np.arctan2(-across[:, 2], across[:, 0])), len(pose))
        path = to_phase(body.positions[:, rig.hips] @ upright.T / body.size, len(pose))
        velocity = (about_y(-heading) @ np.gradient(path, step, axis=0)[..., None])[..., 0]
        found["root_motion"] = smoothed(
            np.column_stack([velocity, np.gradient(heading, step)]), _SPEED_SMOOTHING / step
        )[:, None]
        level = smoothed(velocity[:, ::2], _TRAVEL_SMOOTHING / step)
        found["travel"] = (level * (_SIDEWAYS, 1) / (length(level)[:, None] + _WALKING_PACE))[:, None]
    return _without_repetitions(found, _REPETITION / step) if recipe.ignore_repetitions else found


def _without_repetitions(found: Channels, sigma: float) -> Channels:
    """Each frame holds the mean and the size of the movement around it, which every round of an action shares."""
    calm = {name: smoothed(values, sigma) for name, values in found.items()}
    for name, source in (("spread", "pose"), ("velocity", "velocity"), ("root_motion", "root_motion")):
        if name in found and source in found:
            about = calm[source] if source == "pose" else 0
            calm[name] = np.sqrt(smoothed((found[source] - about) ** 2, sigma))
    return calm


def about_y(angles: Floats) -> Floats:
    return rotations.to_matrix(rotations.from_rotation_vector(np.multiply.outer(angles, (0.0, 1.0, 0.0))))


def _poses(body: Body, turn: Floats, phase_frames: int) -> Floats:
    """(phase, joint, channel): position relative to the hips, then the 6D local rotation if the body has one."""
    rig = body.rig

    def at(frames: Ints) -> Floats:
        world = body.positions[frames]
        relative = (world - world[:, rig.hips, None]) / body.size
        if body.rotations is None:
            return relative
        # Some files turn the dancer by the hips, and others by a helper root above them.
        rotation, above = body.rotations[frames], rig.parents[rig.hips]
        while above >= 0:
            rotation[:, rig.hips] = rotations.multiply(rotation[:, above], rotation[:, rig.hips])
            above = rig.parents[above]
        return np.concatenate([relative, rotations.to_6d(rotation)], axis=-1)

    before, after, fraction = phase_bracket(len(body.positions), phase_frames)
    poses = lerp(at(before), at(after), fraction)
    poses[..., :3] = poses[..., :3] @ turn.T
    poses[:, rig.hips, 3:] = (poses[:, rig.hips, 3:].reshape(len(poses), -1, 3) @ turn.T).reshape(len(poses), -1)
    return poses
