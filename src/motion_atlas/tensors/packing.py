"""From streams to one float64 array."""

from collections.abc import Sequence

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.tensors.arrays import MotionArrays
from motion_atlas.tensors.checks import one_of
from motion_atlas.tensors.layout import BLOCKS, DEFAULT_STREAMS, DERIVED, check_streams, flat_layout, graph_layout

LAYOUTS = ("ctv", "tvc", "flat")


def gather(arrays: MotionArrays, center_root: bool, streams: Sequence[str]) -> dict[str, Floats]:
    """Each stream, centred and derived as asked, as (frame, vertex, channel)."""
    streams = check_streams(streams)
    centred = arrays.streams_on_root("center_root") if center_root else ()
    chains: dict[str, list[Floats]] = {}  # each base, then its differences
    gathered = {}
    for stream in streams:
        base, order = DERIVED.get(stream, (stream, 0))
        if order and not arrays.position_centering and base in arrays.present_streams:
            raise ValueError(f"{stream} needs position_centering, which decides whether it includes the root's travel")
        if base not in chains:
            if (values := getattr(arrays, base)) is None:
                raise ValueError(f"{stream} needs {base}, and these arrays have only {arrays.present_streams}")
            values = values[:, None] if base == "root_pos" else values
            if base in centred:
                # One long row to subtract is many times faster than broadcasting three numbers.
                values = values - np.tile(arrays.root_pos[:1].astype(float), (values.shape[1], 1))
            chains[base] = [values]
        chain = chains[base]
        while len(chain) <= order:
            difference, first = np.empty(chain[-1].shape), len(chain)
            difference[:first] = 0
            np.subtract(chain[-1][first:], chain[-1][first - 1 : -1], out=difference[first:], dtype=float)
            chain.append(difference)
        gathered[stream] = chain[order]
    return gathered


def lay_out(gathered: dict[str, Floats], layout: str) -> Floats:
    one_of("layout", layout, LAYOUTS)
    vertices = {stream.partition("_")[0]: values.shape[1] for stream, values in gathered.items()}
    width = gathered["joint_rot"].shape[2] if "joint_rot" in gathered else 0
    sizes = tuple(gathered), vertices.get("joint", 0), vertices.get("node"), width
    frames = len(next(iter(gathered.values())))
    if layout == "flat":
        columns = flat_layout(*sizes)
        flat = np.empty((frames, columns.total_dim))
        for stream, values in gathered.items():
            flat[:, columns.slice(BLOCKS[stream])] = values.reshape(frames, values.shape[1] * values.shape[2])
        return flat

    graph = graph_layout(*sizes)
    packed = np.empty(graph.shape(frames, layout))
    by_frame = packed.transpose(1, 2, 0) if layout == "ctv" else packed
    for stream, values in gathered.items():
        if stream == "root_pos":
            by_frame[:, :1, :3], by_frame[:, 0, 3:] = values, 0
            continue
        place = by_frame[:, graph.first_vertex :, graph.slice(BLOCKS[stream])]
        if layout == "tvc" and values.shape[2] == graph.num_channels:
            place[...] = values
        else:
            for channel in range(values.shape[2]):  # numpy is slow over an innermost axis this short
                place[..., channel] = values[..., channel]
    return packed


def pack_to_ctv(arrays: MotionArrays, center_root: bool = True, *, streams: Sequence[str] = DEFAULT_STREAMS) -> Floats:
    """(channel, time, vertex). `center_root` subtracts the first frame's root position."""
    return lay_out(gather(arrays, center_root, streams), "ctv")


def pack_to_tvc(arrays: MotionArrays, center_root: bool = True, *, streams: Sequence[str] = DEFAULT_STREAMS) -> Floats:
    """(time, vertex, channel)"""
    return lay_out(gather(arrays, center_root, streams), "tvc")


def pack_to_flat(arrays: MotionArrays, center_root: bool = True, *, streams: Sequence[str] = DEFAULT_STREAMS) -> Floats:
    """(time, feature): one whole block for each stream, joint by joint."""
    return lay_out(gather(arrays, center_root, streams), "flat")
