"""A glTF document's node hierarchy and keyframes."""

from functools import cache
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, dot, unit
from motion_atlas.errors import AtlasError
from motion_atlas.motion import rotations
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.tracks import Track
from motion_atlas.readers.gltf.channels import node_channels
from motion_atlas.readers.gltf.document import Document, dequantize
from motion_atlas.readers.gltf.stage import Stage
from motion_atlas.readers.source import check_size, distinct

_DEFAULTS = {"translation": (0.0, 0.0, 0.0), "rotation": rotations.IDENTITY, "scale": (1.0, 1.0, 1.0)}


def read_animation(document: Document, stage: Stage, animation: dict[str, Any]) -> Animation:
    nodes = document.json["nodes"]
    parents, rest, joints = stage.parents, _rest(nodes), stage.joints
    joint_of = {node: joint for joint, node in enumerate(joints)}
    tips = [
        index
        for index, node in enumerate(nodes)
        if index not in joint_of
        and parents[index] in joint_of
        and not any(node.get(key) not in (None, []) for key in ("children", "mesh", "camera"))
    ]
    return Animation(
        name=str(animation.get("name", "")),
        node_parents=parents,
        rest=rest,
        tracks=_tracks(document, stage, animation),
        joint_nodes=np.array(joints),
        joint_names=distinct([str(nodes[node].get("name") or f"node_{node}") for node in joints]),
        end_site_parents=np.array([joint_of[parents[tip]] for tip in tips], dtype=int),
        end_site_offsets=rest.translation[tips],
        human_bones={name: joint_of[node] for name, node in stage.human_bones.items()},
    )


def _rest(nodes: list[dict[str, Any]]) -> Transforms:
    rest = Transforms(
        *(
            np.array([node.get(key, default) for node in nodes], float).reshape(len(nodes), len(default))
            for key, default in _DEFAULTS.items()
        )
    )
    given = [index for index, node in enumerate(nodes) if "matrix" in node]
    matrices = np.array([nodes[index]["matrix"] for index in given], float).reshape(len(given), 4, 4)
    if not all(np.isfinite(values).all() for values in (*rest, matrices)):
        raise AtlasError("a node's transform holds NaN or infinite values")
    if given:
        for values, part in zip(rest, Transforms.from_matrices(matrices.swapaxes(1, 2)), strict=True):
            values[given] = part
    rest.rotation[~rest.rotation.any(axis=1)] = rotations.IDENTITY
    return rest._replace(rotation=unit(rest.rotation))


def _tracks(document: Document, stage: Stage, animation: dict[str, Any]) -> list[Track]:
    @cache
    def clock(accessor: int) -> Floats:
        times = document.floats(accessor)[:, 0]
        if (times[1:] < times[:-1]).any():
            raise AtlasError(f"the key times in accessor {accessor} run backwards")
        return times

    @cache
    def keys(accessor: int, path: str) -> Floats:
        stored = document.get("accessors", accessor)
        # Integer rotations are normalised by definition, whether or not the accessor says so.
        quantized = path == "rotation" and stored["componentType"] != 5126
        return dequantize(document.accessor(accessor)) if quantized else document.floats(accessor)

    tracks, key_count = [], 0
    for channel in node_channels(animation):
        sampler, path = animation["samplers"][channel["sampler"]], channel["target"]["path"]
        node = document.index("nodes", channel["target"]["node"])
        if node not in stage.nodes:
            continue
        key_count += document.get("accessors", sampler["output"])["count"]
        check_size(0, key_count)
        times, values = clock(sampler["input"]), keys(sampler["output"], path)
        interpolation = sampler.get("interpolation", "LINEAR")
        if interpolation not in ("LINEAR", "STEP", "CUBICSPLINE"):
            raise AtlasError(f"the {path} of node {node} has the unknown interpolation {interpolation!r}")
        per_key = 3 if interpolation == "CUBICSPLINE" else 1
        if values.shape != (len(times) * per_key, len(_DEFAULTS[path])):
            raise AtlasError(f"the {path} of node {node} does not have one value for each of its key times")
        points = values[per_key // 2 :: per_key]
        if path == "rotation" and not dot(points, points).all():
            raise AtlasError(f"the rotation of node {node} has a key of length zero")
        if interpolation == "CUBICSPLINE":
            values = values.reshape(len(times), 3, -1)
        tracks.append(Track(node, path, times, values, interpolation))
    return tracks
