"""Telling apart the people in one file, so that each becomes a clip."""

import mmap
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from motion_atlas.arrays import Floats, Ints, length
from motion_atlas.errors import AtlasError
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.mesh import Mesh, Skin
from motion_atlas.readers.source import Source
from motion_atlas.skeleton.bodies import find_bodies, may_be_several, names_one_head
from motion_atlas.skeleton.recognition import probe

_SMALLEST_MOVE = 0.01  # of the body's extent
_SAME_PLACE = 0.05  # likewise; a control rig or a costume's own skeleton keeps this close to the body
_BVH_BLOCK = re.compile(rb"[{}]|^\s*MOTION\s*$|Frames\s*:", re.MULTILINE | re.IGNORECASE)
_FBX_MODEL = re.compile(rb"\x00\x01Model|\"Model::")


@dataclass(frozen=True)
class Performer:
    """One person's part of a file."""

    name: str  # "" if the file gives one clip; else the namespace of its joints, or its place in the file from "1"
    animation: Animation
    source: Source
    joints: Ints | None = None  # its joints among the file's, or None if it has them all

    def skin(self) -> Skin | None:
        """The triangles that its joints move, bound to the joints of its own `animation`."""
        whole = self.source.skin()
        return whole if whole is None or self.joints is None else _part_of_skin(whole, self.joints)


def performers(source: Source, animation_index: int) -> list[Performer]:
    """The people who move in one animation. A file with one body or none gives one performer, with all its joints.

    Example:
        >>> [each.name for each in performers(open_source(Path("duet.bvh")), 0)]
        ['1', '2']
    """
    animation = source.animation(animation_index)
    if animation.human_bones or not may_be_several(animation.joint_parents):
        return [Performer("", animation, source)]
    with np.errstate(all="ignore"):
        poses = np.nan_to_num(probe(animation))
    bodies: list[tuple[Ints, Floats]] = []
    for joints, rig in find_bodies(animation, poses):
        marks = poses[:, joints[[rig.hips, rig.head]]]
        if all(length(marks - other).max() > _SAME_PLACE * _extent(poses[:, joints]) for _, other in bodies):
            bodies.append((joints, marks))
    if len(bodies) < 2:
        return [Performer("", animation, source)]
    parts = [joints for joints, _ in bodies]
    names = _names([animation.joint_names[joints[-1]] for joints in parts])
    moving = [place for place, joints in enumerate(parts) if _moves(poses[:, joints])] or [0]
    notes = tuple(
        f"holds another character, under {animation.joint_names[joints[0]]}, which does not move and is left out"
        for place, joints in enumerate(parts)
        if place not in moving
    )
    return [
        Performer(names[place] if len(moving) > 1 else "", _part(animation, parts[place], notes), source, parts[place])
        for place in moving
    ]


def one_of(found: Sequence[Performer], place: int | None) -> Performer:
    """By its place from 0. If none is asked for and there are several, the first, with a note that says so."""
    if not 0 <= (place or 0) < len(found):
        raise AtlasError(f"there is no performer {place}; {len(found)} move in it, counted from 0")
    chosen = found[place or 0]
    if place is None and len(found) > 1:
        notes = (*chosen.animation.notes, f"holds {len(found)} performers, of whom the first is read")
        return replace(chosen, animation=replace(chosen.animation, notes=notes))
    return chosen


def may_hold_several(path: Path) -> bool:
    """Whether `performers` might find more than one, judged from the hierarchy alone. A damaged file does not.

    Example:
        >>> may_hold_several(Path("solo.bvh"))
        False
    """
    suffix = path.suffix.lower()
    try:
        if suffix in (".glb", ".gltf"):
            return may_be_several(_gltf_parents(path))
        if suffix not in (".bvh", ".fbx"):
            return False
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            return may_be_several(_bvh_parents(content)) if suffix == ".bvh" else not names_one_head(_models(content))
    except (AtlasError, OSError, ValueError, LookupError, TypeError, AttributeError):
        return False  # reading it will name the cause


def _gltf_parents(path: Path) -> Ints:
    from motion_atlas.readers.gltf.container import read_container

    nodes = read_container(path)[0].get("nodes", [])
    parents = np.full(len(nodes), -1)
    for index, node in enumerate(nodes):
        parents[node.get("children", [])] = index
    return parents


def _bvh_parents(content: mmap.mmap) -> Ints:
    parents, inside = list[int](), -1
    for mark in _BVH_BLOCK.finditer(content):
        if mark[0] == b"{":
            parents.append(inside)
            inside = len(parents) - 1
        elif mark[0] == b"}":
            inside = parents[inside]
        else:
            break
    return np.array(parents, int)


def _models(content: mmap.mmap) -> list[str]:
    """The names of an FBX file's objects: binary files end them with their class, and text files start with it."""
    names = []
    for mark in _FBX_MODEL.finditer(content):
        if mark[0].startswith(b'"'):
            names.append(content[mark.end() : mark.end() + 200].partition(b'"')[0])
        else:
            names.append(content[max(mark.start() - 200, 0) : mark.start()].rpartition(b"\0")[2])
    return [name.decode(errors="replace") for name in names]


def _extent(poses: Floats) -> float:
    return float(np.ptp(poses[0], axis=0).max())


def _moves(poses: Floats) -> bool:
    return bool(np.ptp(poses, axis=0).max() > _SMALLEST_MOVE * _extent(poses))


def _names(joint_names: Sequence[str]) -> list[str]:
    """From one joint's name for each body."""
    spaces = [name.rpartition(":")[0] for name in joint_names]
    usable = len(set(spaces)) == len(spaces) and all(re.fullmatch(r"[\w.-]+", space) for space in spaces)
    return spaces if usable else [str(place + 1) for place in range(len(spaces))]


def _part(animation: Animation, joints: Ints, notes: tuple[str, ...]) -> Animation:
    own = np.full(len(animation.joint_names), -1)
    own[joints] = np.arange(len(joints))
    nodes: set[int] = set()
    for node in animation.joint_nodes[joints].tolist():
        while node >= 0 and node not in nodes:
            nodes.add(node)
            node = int(animation.node_parents[node])
    # Readers number the names that a second body repeats; alone, it has them back.
    taken, names = set(animation.joint_names), [animation.joint_names[joint] for joint in joints]
    stems = [stem if (stem := re.sub(r"_\d+$", "", name)) in taken else name for name in names]
    tips = own[animation.end_site_parents] >= 0
    return replace(
        animation,
        tracks=[track for track in animation.tracks if track.node in nodes] or animation.tracks,
        joint_nodes=animation.joint_nodes[joints],
        joint_names=stems if len(set(stems)) == len(stems) else names,
        end_site_parents=own[animation.end_site_parents[tips]],
        end_site_offsets=animation.end_site_offsets[tips],
        euler_orders=animation.euler_orders and tuple(animation.euler_orders[joint] for joint in joints),
        notes=animation.notes + notes,
    )


def _part_of_skin(skin: Skin, joints: Ints) -> Skin | None:
    mesh, is_own = skin.mesh, np.isin(skin.bone_joints, joints)
    weights = mesh.weights * is_own[mesh.bones]
    follows = weights.sum(axis=1) > mesh.weights.sum(axis=1) / 2
    triangles = mesh.triangles[follows[mesh.triangles].all(axis=1)]
    if not len(triangles):
        return None
    kept, renumbered = np.unique(triangles, return_inverse=True)
    bones = np.where(weights[kept] > 0, (np.cumsum(is_own) - 1)[mesh.bones[kept]], 0)
    part = Mesh(
        mesh.positions[kept],
        renumbered.reshape(-1, 3).astype(mesh.triangles.dtype),
        bones.astype(mesh.bones.dtype),
        weights[kept] / weights[kept].sum(axis=1, keepdims=True),
    )
    return Skin(part, np.searchsorted(joints, skin.bone_joints[is_own]), skin.inverse_bind[is_own])
