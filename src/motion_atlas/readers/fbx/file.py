"""An FBX file as a source of motion."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.errors import AtlasError
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import Transforms, children_of
from motion_atlas.motion.mesh import Skin
from motion_atlas.motion.tracks import Track
from motion_atlas.readers.fbx.skin import to_skin
from motion_atlas.readers.isolation import run_apart
from motion_atlas.readers.source import MAX_KEYS, BareSource, check_size, distinct

_SCENE = Path(__file__).with_name("scene.py")
_HIPS = re.compile(r"(?i)(hips?|pelvis)$")


class FbxFile(BareSource):
    """One file's takes and avatar. Takes that move no node, such as Mixamo's empty first one, are left out."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._last = self._read(-1)  # the usual choice, so most files are loaded only once
        if not self._last["takes"]:
            raise AtlasError("the file holds no animation; export it again with animation turned on")
        self.animation_names = [name for name, _, _ in self._last["takes"]]
        self._nodes = self._last["nodes"]
        self._parents = np.array([node["parent"] for node in self._nodes])
        self._joints = _joint_nodes(self._nodes, self._parents)

    def _read(self, take: int) -> dict[str, Any]:
        scene = run_apart(_SCENE, "read_motion", "FBX", self._path, take, MAX_KEYS)
        check_size(len(scene["nodes"]), 0)
        return scene

    def animation(self, index: int) -> Animation:
        takes = self._last["takes"]
        scene = self._last if index in (-1, len(takes) - 1) else self._read(int(index))
        check_size(0, scene["key_count"])
        name, begin, end = takes[index]
        rest = np.array([node["rest"] for node in self._nodes])
        # Several takes may be cut from one timeline. A single take's span is often just the editor's default.
        tracks = _tracks(scene["tracks"], (begin, end) if len(takes) > 1 else (-np.inf, np.inf))
        if not np.isfinite(rest).all():
            raise AtlasError("its nodes hold NaN or infinite values")
        return Animation(
            name=name,
            node_parents=self._parents,
            rest=Transforms(rest[:, :3], rest[:, 3:7], rest[:, 7:]),
            tracks=tracks,
            joint_nodes=np.array(self._joints),
            joint_names=distinct([self._nodes[node]["name"] or f"node_{node}" for node in self._joints]),
            end_site_parents=np.zeros(0, int),
            end_site_offsets=np.zeros((0, 3)),
        )

    def skin(self) -> Skin | None:
        if not self._last["has_skin"]:
            return None
        return to_skin(run_apart(_SCENE, "read_meshes", "FBX", self._path), self._joints)


def _joint_nodes(nodes: list[dict[str, Any]], parents: Ints) -> list[int]:
    """The bones, depth first, with any plain node that serves as one. With no bones, all the plain nodes."""
    children, order = children_of(parents), []
    waiting = children[-1][::-1]
    while waiting:
        order.append(node := waiting.pop())
        waiting += children[node][::-1]
    bones = {node for node in order if nodes[node]["is_bone"]}
    above, below = set(bones), set(bones)
    for node in order:
        if parents[node] in below:
            below.add(node)
    for node in reversed(order):
        if node in above:
            above.add(int(parents[node]))
    serving = {node for node in order if node in above and (node in below or _HIPS.search(nodes[node]["name"]))}
    joints = [node for node in order if (nodes[node]["is_plain"] and (node in serving or not bones)) or node in bones]
    if not joints:
        raise AtlasError("the file holds no skeleton")
    return joints


def _tracks(baked: list[tuple[int, str, bool, bytes, bytes]], span: tuple[float, float]) -> list[Track]:
    clocks = {times: np.frombuffer(times) for *_, times, _ in baked}
    if not clocks:
        raise AtlasError("the take holds no animation")
    if not all(np.isfinite(clock).all() for clock in clocks.values()):
        raise AtlasError("its animation holds NaN or infinite times")
    moving = [clocks[times] for *_, is_constant, times, _ in baked if not is_constant] or list(clocks.values())
    start, end = min(clock[0] for clock in moving), max(clock[-1] for clock in moving)
    if max(start, span[0]) < min(end, span[1]):
        start, end = max(start, span[0]), min(end, span[1])
    ends = np.unique([start, end])
    cut = {times: np.unique(clock.clip(start, end)) for times, clock in clocks.items()}
    tracks = []
    for node, name, is_constant, times, content in baked:
        values: Floats = np.frombuffer(content).reshape(len(clocks[times]), -1)
        if not np.isfinite(values).all():
            raise AtlasError("its animation holds NaN or infinite values")
        if is_constant:
            tracks.append(Track(node, name, ends, values[: len(ends)]))
            continue
        if not np.array_equal(cut[times], clocks[times]):  # ufbx keeps neighbouring quaternions in one hemisphere
            values = np.column_stack([np.interp(cut[times], clocks[times], column) for column in values.T])
        tracks.append(Track(node, name, cut[times], values))
    return tracks
