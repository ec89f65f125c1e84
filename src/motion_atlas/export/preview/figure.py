"""A solid mannequin for any human skeleton: a rounded limb on each bone."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, length, unit
from motion_atlas.clip import Clip
from motion_atlas.clip.metrics import body_size
from motion_atlas.motion.kinematics import Transforms, children_of, forward_kinematics
from motion_atlas.motion.mesh import Mesh, Skin

# Radius by distance from where the part starts, both in body sizes (head to hips).
_PROFILES = {
    "torso": ((0.0, 0.28, 0.58, 0.85), (0.21, 0.16, 0.225, 0.15)),
    "head": ((0.0,), (0.07,)),
    "arm": ((0.0, 0.25, 0.7, 1.1), (0.09, 0.088, 0.062, 0.042)),
    "leg": ((0.0, 0.72, 1.4, 1.7), (0.135, 0.088, 0.056, 0.05)),
}
_FINGER_RADIUS = 0.022
_PALM_RADIUS = 0.03
_HEAD_RADII = (0.125, 0.16)
_TORSO_DEPTH = 0.72  # front to back, as a share of side to side


class _Limb(NamedTuple):
    joint: int
    start: Floats
    end: Floats
    radii: tuple[float, float]
    depth: float = 1.0


def figure_id(clip: Clip) -> str:
    """Equal for skeletons with the same bones, so that their clips share one figure."""
    bones = clip.rest_offsets[[joint for joint in clip.rig.body if joint != clip.rig.hips]]
    span = float(length(bones).sum()) or 1
    shape = (
        clip.rig.names,
        clip.rig.parents,
        clip.rig.regions,
        f"{span:.2g}",
        np.rint(bones / span * 1000).astype(int).tolist(),
    )
    return hashlib.sha256(repr(shape).encode()).hexdigest()[:12]


def solid_figure(clip: Clip) -> Skin:
    """Built around the clip's first frame; each limb is rigid on its joint."""
    local = Transforms(clip.local_translation[0], clip.local_rotation_xyzw[0], clip.local_scale[0])
    world = forward_kinematics(local.to_matrices(), clip.parents)
    size, positions = body_size(clip), world[:, :3, 3]
    left, right = (positions[clip.rig.joints_in(f"{side}-leg")[:2]].mean(axis=0) for side in ("left", "right"))

    points, triangles, joints = [], [], list[int]()
    for limb in _limbs(clip, world, size):
        vertices, faces = _capsule(limb, left - right, size)
        points.append(vertices)
        triangles.append(faces + len(joints))
        joints += [limb.joint] * len(vertices)
    first_only = np.array([1, 0, 0, 0])
    mesh = Mesh(
        np.concatenate(points).astype(np.float32),
        np.concatenate(triangles).astype(np.int32),
        np.outer(joints, first_only).astype(np.int32),
        np.tile(first_only, (len(joints), 1)).astype(np.float32),
    )
    return Skin(mesh, np.arange(len(world)), np.linalg.pinv(world))


def _limbs(clip: Clip, world: Floats, size: float) -> Iterator[_Limb]:
    positions, regions, children = world[:, :3, 3], clip.rig.regions, children_of(clip.parents)
    fingers = [joint in clip.rig.fingers for joint in range(len(world))]
    tips = {
        joint: world[joint, :3] @ [*offset, 1]
        for joint, offset in zip(clip.end_site_parents.tolist(), clip.end_site_offsets, strict=True)
        if offset.any()
    }
    along = {joint: 0.0 for joint in clip.rig.body if clip.rig.parents[joint] not in clip.rig.body}

    def radius(joint: int) -> float:
        profile = _PROFILES[regions[joint].rpartition("-")[2]]
        return _FINGER_RADIUS if fingers[joint] else float(np.interp(along[joint], *profile))

    for joint in clip.rig.body:
        parent = int(clip.parents[joint])
        if parent not in along or parent == clip.rig.head:
            continue
        start, end = positions[parent], positions[joint]
        same_part = regions[joint] == regions[parent]
        along[joint] = along[parent] + float(length(end - start)) / size if same_part else 0.0
        if fingers[joint] and not fingers[parent]:
            yield _Limb(parent, start, end, (radius(parent), _PALM_RADIUS * 0.75))
        elif regions[parent] == "torso" and regions[joint] in ("torso", "head"):
            top = radius(joint) if same_part else _PROFILES["torso"][1][-1]
            short = 0 if same_part else 0.7 * top * size  # the chest's round end stops at the neck
            yield _Limb(parent, start, end - short * unit(end - start), (radius(parent), top), _TORSO_DEPTH)
        else:
            yield _Limb(parent, start, end, (radius(parent if same_part else joint), radius(joint)))

        if joint == clip.rig.head:
            up = unit(tips[joint] - end if joint in tips else end - start) * size
            yield _Limb(joint, end + 0.07 * up, end + 0.17 * up, _HEAD_RADII)
        elif not children[joint] and regions[joint] != "torso":
            tip = tips.get(joint, end + unit(end - start) * min(0.8 * float(length(end - start)), 0.15 * size))
            yield _Limb(joint, end, tip, (radius(joint), 0.85 * radius(joint)))


def _capsule(limb: _Limb, across: Floats, size: float) -> tuple[Floats, np.ndarray]:
    """Two rounded ends and the cone between them, with fewer facets the thinner it is."""
    thickest = max(limb.radii)
    sides, cap_rings = (4, 1) if thickest < 0.045 else (8, 2) if thickest < 0.15 else (12, 3)
    axis = unit(limb.end - limb.start if (limb.end != limb.start).any() else np.array([0.0, 1.0, 0.0]))
    front = unit(np.cross(axis, across))
    if abs(axis @ unit(across)) > 0.99 or not front.any():
        front = unit(np.cross(axis, np.eye(3)[np.abs(axis).argmin()]))
    turn = np.linspace(0, 2 * np.pi, sides, endpoint=False)[:, None]
    circle = np.cos(turn) * np.cross(front, axis) + np.sin(turn) * front * limb.depth

    latitudes = np.linspace(0, np.pi / 2, cap_rings, endpoint=False)
    ends = (limb.start, limb.radii[0] * size, -latitudes[::-1]), (limb.end, limb.radii[1] * size, latitudes)
    rings = [
        center + radius * (np.cos(latitude) * circle + np.sin(latitude) * axis * limb.depth)
        for center, radius, cap in ends
        for latitude in cap
    ]
    poles = [
        center + sign * radius * axis * limb.depth for (center, radius, _), sign in zip(ends, (-1, 1), strict=True)
    ]

    grid = np.arange(len(rings) * sides).reshape(-1, sides)
    beside = np.roll(grid, -1, axis=1)
    corners = (
        (grid[:-1], beside[:-1], beside[1:]),
        (grid[:-1], beside[1:], grid[1:]),
        (np.full(sides, grid.size), beside[0], grid[0]),
        (np.full(sides, grid.size + 1), grid[-1], beside[-1]),
    )
    faces = np.concatenate([np.stack(triangle, axis=-1).reshape(-1, 3) for triangle in corners])
    return np.vstack([*rings, *poles]), faces
