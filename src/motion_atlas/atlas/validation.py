"""Checks that the outputs are sound and agree with each other. Each yields every problem that it finds."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats, length
from motion_atlas.atlas.catalog import LAYOUTS
from motion_atlas.clip import Clip
from motion_atlas.model.matrix import each_row, is_symmetric, nearest, row_blocks


def check_archive(clip: Clip, metrics: dict[str, Any]) -> Iterator[str]:
    shape = (metrics["samples"], metrics["joint_count"])
    for name, array in vars(clip).items():
        if isinstance(array, np.ndarray) and array.dtype.kind == "f":
            if array.ndim == 3 and array.shape[:2] != shape:
                yield f"{name} has the shape {array.shape}, not {shape[0]} frames of {shape[1]} joints"
            if not np.isfinite(array).all():
                yield f"{name} holds NaN or infinite values"
    if (np.diff(clip.time_seconds) <= 0).any():
        yield "time_seconds does not increase"
    if np.abs(length(clip.local_rotation_xyzw) - 1).max() > 1e-4:
        yield "a rotation is not a unit quaternion"


def check_matrix(matrix: Floats, clip_count: int) -> Iterator[str]:
    if matrix.shape != (clip_count, clip_count):
        yield f"it has the shape {matrix.shape}, for {clip_count} clips"
    elif not all(block.min() >= 0 and block.max() < np.inf for _, block in row_blocks(matrix)):
        yield "a distance is negative, NaN or infinite"
    elif not is_symmetric(matrix) or any(block.diagonal(start).any() for start, block in row_blocks(matrix)):
        yield "it is not symmetric with a zero diagonal"


def check_embedding(embedding: dict[str, Any], matrix: Floats) -> Iterator[str]:
    row_of = {movement["id"]: row for row, movement in enumerate(embedding["movements"])}
    for row, (movement, distances) in enumerate(zip(embedding["movements"], each_row(matrix), strict=True)):
        name = f"clip {movement['id']}"
        if len(movement["embedding"]) != embedding["embedding_dimensions"]:
            yield f"{name} has an embedding of the wrong length"
        if not all(0 <= coordinate <= 1 for layout in LAYOUTS for coordinate in movement[layout].values()):
            yield f"{name} lies outside the map"
        if abs(sum(movement["metrics"]["body_energy"].values()) - 1) > 1e-3:
            yield f"{name} has a body energy that does not sum to 1"
        listed = [neighbor["distance"] for neighbor in movement["neighbors"]]
        actual = distances[[row_of[neighbor["id"]] for neighbor in movement["neighbors"]]]
        smallest = distances[nearest(distances, row, len(listed))]
        if not np.allclose(listed, [actual, smallest], atol=1e-5):
            yield f"{name} has neighbours that are not its nearest in the matrix"
    yield from _check_tree(embedding["lineage_tree"], list(row_of))


def _check_tree(tree: dict[str, Any], ids: list[Any]) -> Iterator[str]:
    nodes = {node["id"]: node for node in tree["nodes"]}
    rank = {clip: place for place, clip in enumerate(tree["leaf_order"])}
    if len(nodes) != 2 * len(ids) - 1 or sorted(map(str, tree["leaf_order"])) != sorted(map(str, ids)):
        yield "the tree does not hold every clip once"
    for name, node in nodes.items():
        if node["type"] == "ancestor":
            left, right = nodes[node["left"]], nodes[node["right"]]
            (start, cut), (after_cut, end) = left["leaf_range"], right["leaf_range"]
            if node["leaf_range"] != [start, end] or cut != after_cut or not start <= rank[node["medoid"]] < end:
                yield f"tree node {name} does not hold the members of its children"
            if node["height"] < max(left["height"], right["height"]) - 1e-6:
                yield f"tree node {name} is lower than one of its children"
