"""From a packed array back to streams, such that packing those again gives the same array."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.tensors.arrays import MotionArrays
from motion_atlas.tensors.checks import at_least_one
from motion_atlas.tensors.layout import BLOCKS, DEFAULT_STREAMS, DERIVED, check_streams, flat_layout, graph_layout


def unpack_from_tvc(
    data: Floats,
    root_channels: int = 3,
    *,
    streams: Sequence[str] = DEFAULT_STREAMS,
    position_centering: str | None = None,
) -> MotionArrays:
    data, streams = _checked(data, 3, root_channels), check_streams(streams)
    vertices, position_channels = data.shape[1] - ("root_pos" in streams), 3 * len({*streams} - {*DEFAULT_STREAMS})
    graph = graph_layout(streams, vertices, vertices, data.shape[2] - position_channels)
    if graph.shape(len(data), "tvc") != data.shape:
        raise ValueError(f"{data.shape[2]} channels on {data.shape[1]} vertices do not fit the streams {streams}")
    body = data[:, graph.first_vertex :]
    found = {name: data[:, :1, :3] if name == "root_pos" else body[..., graph.slice(BLOCKS[name])] for name in streams}
    return _to_arrays(found, position_centering)


def unpack_from_ctv(
    data: Floats,
    root_channels: int = 3,
    *,
    streams: Sequence[str] = DEFAULT_STREAMS,
    position_centering: str | None = None,
) -> MotionArrays:
    by_frame = _checked(data, 3, root_channels).transpose(1, 2, 0)
    return unpack_from_tvc(by_frame, streams=streams, position_centering=position_centering)


def unpack_from_flat(
    data: Floats,
    root_channels: int = 3,
    joint_channels: int = 3,
    *,
    streams: Sequence[str] = DEFAULT_STREAMS,
    position_centering: str | None = None,
) -> MotionArrays:
    """`joint_channels` is the width of one rotation: 6 for 6D."""
    data, streams = _checked(data, 2, root_channels), check_streams(streams)
    at_least_one(joint_channels=joint_channels)
    of_root, with_one = (flat_layout(streams, count, count, joint_channels).total_dim for count in (0, 1))
    vertices = (data.shape[1] - of_root) // max(with_one - of_root, 1)
    columns = flat_layout(streams, vertices, vertices, joint_channels)
    if columns.total_dim != data.shape[1]:
        raise ValueError(
            f"{data.shape[1]} columns are not divisible among {streams} with joint_channels={joint_channels}"
        )
    blocks = {name: data[:, columns.slice(BLOCKS[name])] for name in streams}
    widths = {name: joint_channels if name == "joint_rot" else 3 for name in streams}
    found = {
        name: block.reshape(len(data), block.shape[1] // widths[name], widths[name]) for name, block in blocks.items()
    }
    return _to_arrays(found, position_centering)


def _checked(data: Floats, dimensions: int, root_channels: int) -> Floats:
    data = np.asarray(data)
    if data.ndim != dimensions:
        raise ValueError(f"this layout has {dimensions} dimensions, and the data has the shape {data.shape}")
    if root_channels != 3:
        raise ValueError(f"the root has 3 channels, not {root_channels}")
    return data


def _to_arrays(found: dict[str, Floats], position_centering: str | None) -> MotionArrays:
    """Fills in what was not packed: positions by summing differences from zero, the root from them or as zero."""
    carried: dict[str, Any] = {name: values.copy() for name, values in found.items() if name not in DERIVED}
    for name in sorted(found.keys() & DERIVED.keys(), key=DERIVED.__getitem__):
        base, order = DERIVED[name]
        if base not in carried:
            carried[base] = found[name].cumsum(axis=0) if order == 1 else found[name].cumsum(axis=0).cumsum(axis=0)
    positions = carried.get("joint_pos", carried.get("node_pos"))
    if "root_pos" not in carried:
        is_known = positions is not None and position_centering == "world"
        carried["root_pos"] = positions if is_known else np.zeros((len(next(iter(found.values()))), 1, 3))
    return MotionArrays(**carried | {"root_pos": carried["root_pos"][:, 0]}, position_centering=position_centering)
