"""From streams to one float64 array."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.tensors.arrays import MotionArrays
from motion_atlas.tensors.checks import one_of
from motion_atlas.tensors.layout import (
    BLOCKS,
    DEFAULT_STREAMS,
    DERIVED,
    check_streams,
    flat_layout,
    graph_layout,
)

LAYOUTS = ("ctv", "tvc", "flat")
_CACHED_VALUES = 30_000


class _Plan(NamedTuple):
    """Where each stream goes in one frame. A short clip is packed in less time than this takes to work out."""

    frame_shape: tuple[int, ...]  # (feature,) or (vertex, channel)
    root: tuple[Any, ...] | None  # an index into the frames, as are the two below
    padding: tuple[Any, ...] | None
    places: dict[str, tuple[Any, ...]]


def pack(arrays: MotionArrays, center_root: bool, streams: Sequence[str], layout: str) -> Floats:
    """The streams, centred and derived as asked, in one of LAYOUTS."""
    shape, root, padding, places = _plan(layout, check_streams(streams), arrays.frame_shapes)
    centred = arrays.streams_on_root("center_root") if center_root else ()
    frames = len(arrays.root_pos)
    if layout == "ctv":
        packed = np.empty((shape[1], frames, shape[0]))
        by_frame = packed.transpose(1, 2, 0)
    else:
        packed = by_frame = np.empty((frames, *shape))
    chains: dict[str, list[Floats]] = {}
    for stream, place in places.items():
        values = getattr(arrays, stream) if stream == "joint_rot" else _positions(arrays, stream, centred, chains)
        _fill(by_frame[place], values, layout)
    if root:
        path = arrays.root_pos.T  # numpy is slow over an innermost axis of three
        np.subtract(path, path[:, :1] if center_root else 0, out=by_frame[root].T, dtype=float, order="C")
    if padding:
        by_frame[padding] = 0
    return packed


@lru_cache(maxsize=64)
def _plan(layout: str, streams: tuple[str, ...], frame_shapes: tuple[tuple[str, tuple[int, ...]], ...]) -> _Plan:
    one_of("layout", layout, LAYOUTS)
    shapes, vertices = dict(frame_shapes), {}
    for stream in streams:
        if (base := DERIVED.get(stream, (stream,))[0]) not in shapes:
            raise ValueError(f"{stream} needs {base}, and these arrays have only {tuple(shapes)}")
        vertices[base.partition("_")[0]] = shapes[base][0]
    sizes = streams, vertices.get("joint", 0), vertices.get("node"), shapes.get("joint_rot", (0,))[-1]
    places: dict[str, tuple[Any, ...]]
    if layout == "flat":
        columns = flat_layout(*sizes)
        places = {stream: np.s_[:, columns.slice(BLOCKS[stream])] for stream in streams}
        return _Plan((columns.total_dim,), places.pop("root_pos", None), None, places)
    graph = graph_layout(*sizes)
    places = {name: np.s_[:, graph.first_vertex :, graph.slice(BLOCKS[name])] for name in streams if name != "root_pos"}
    root = np.s_[:, 0, :3] if graph.packs_root else None
    padding = np.s_[:, 0, 3:] if root and graph.num_channels > 3 else None
    return _Plan((graph.num_vertices, graph.num_channels), root, padding, places)


def _positions(arrays: MotionArrays, stream: str, centred: tuple[str, ...], chains: dict[str, list[Floats]]) -> Floats:
    """A stream of positions, or one derived from it. `chains` keeps each base, and then its differences."""
    base, order = DERIVED.get(stream, (stream, 0))
    if order and not arrays.position_centering:
        raise ValueError(f"{stream} needs position_centering, which decides whether it includes the root's travel")
    if base not in chains:
        values = getattr(arrays, base)
        if base in centred:
            # One long row to subtract is many times faster than broadcasting three numbers.
            values = np.subtract(values, arrays.root_pos[:1].repeat(values.shape[1], axis=0), dtype=float)
        chains[base] = [values]
    chain = chains[base]
    while len(chain) <= order:
        difference, first = np.empty(chain[-1].shape), len(chain)
        difference[:first] = 0
        np.subtract(chain[-1][first:], chain[-1][first - 1 : -1], out=difference[first:], dtype=float)
        chain.append(difference)
    return chain[order]


def _fill(place: Floats, values: Floats, layout: str) -> None:
    """Copy (frame, vertex, channel) `values` in the order that is fastest for the layout."""
    if layout == "ctv" and values.size > _CACHED_VALUES:  # each frame is read once for every channel
        step = 1 + _CACHED_VALUES // values[0].size
        for first in range(0, len(values), step):
            place[first : first + step] = values[first : first + step]
    elif layout == "tvc" and place.strides[1] > values.shape[2] * place.itemsize:  # between other streams
        for channel in range(values.shape[2]):
            place[..., channel] = values[..., channel]
    else:
        place[...] = values.reshape(place.shape)


def pack_to_ctv(arrays: MotionArrays, center_root: bool = True, *, streams: Sequence[str] = DEFAULT_STREAMS) -> Floats:
    """(channel, time, vertex). `center_root` subtracts the first frame's root position."""
    return pack(arrays, center_root, streams, "ctv")


def pack_to_tvc(arrays: MotionArrays, center_root: bool = True, *, streams: Sequence[str] = DEFAULT_STREAMS) -> Floats:
    """(time, vertex, channel)"""
    return pack(arrays, center_root, streams, "tvc")


def pack_to_flat(arrays: MotionArrays, center_root: bool = True, *, streams: Sequence[str] = DEFAULT_STREAMS) -> Floats:
    """(time, feature): one whole block for each stream, joint by joint."""
    return pack(arrays, center_root, streams, "flat")
