"""Where each stream lies in each layout. The packers and unpackers work from these descriptions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from motion_atlas.tensors.checks import at_least_one, one_of
from motion_atlas.tensors.representations import WIDTHS

DEFAULT_STREAMS = ("root_pos", "joint_rot")
BLOCKS = {
    "root_pos": "root_pos",
    "joint_rot": "joint_rotations",
    "joint_pos": "joint_positions",
    "joint_vel": "joint_velocities",
    "joint_acc": "joint_accelerations",
    "node_pos": "node_positions",
    "node_vel": "node_velocities",
    "node_acc": "node_accelerations",
}
# A derived stream's base, and how many times that is differenced.
DERIVED = {
    f"{space}_{kind}": (f"{space}_pos", order)
    for space in ("joint", "node")
    for kind, order in (("vel", 1), ("acc", 2))
}


def check_streams(streams: Sequence[str], *, packable: bool = True) -> tuple[str, ...]:
    if isinstance(streams, str) or not len(streams):
        raise ValueError(f"streams must be a sequence of one or more names, not {streams!r}")
    return _checked(tuple(streams), packable)


@lru_cache(maxsize=64)
def _checked(streams: tuple[str, ...], packable: bool) -> tuple[str, ...]:
    for stream in streams:
        one_of("stream", stream, BLOCKS)
    if packable and len(set(streams)) < len(streams):
        raise ValueError(f"a stream is repeated in {streams}")
    if packable and {"joint", "node"} <= {stream.partition("_")[0] for stream in streams}:
        raise ValueError(f"node and joint streams cannot be packed together, since nodes include end sites: {streams}")
    return streams


@dataclass(frozen=True)
class FeatureDescriptor:
    """The flat layout: each block's columns."""

    ranges: dict[str, tuple[int, int]]
    total_dim: int

    def __getitem__(self, block: str) -> tuple[int, int]:
        return self.ranges[block]

    def __contains__(self, block: str) -> bool:
        return block in self.ranges

    def slice(self, block: str) -> slice:
        return slice(*self[block])


@dataclass(frozen=True)
class GraphFeatureDescriptor:
    """The CTV and TVC layouts. The root is a vertex, never a block of channels."""

    channel_ranges: dict[str, tuple[int, int]]
    num_channels: int
    num_vertices: int
    packs_root: bool

    @property
    def first_vertex(self) -> int:
        """What to add to the skeleton's edges."""
        return int(self.packs_root)

    def shape(self, num_frames: int, layout: str = "ctv") -> tuple[int, int, int]:
        one_of("graph layout", layout, ("ctv", "tvc"))
        channels, vertices = self.num_channels, self.num_vertices
        return (channels, num_frames, vertices) if layout == "ctv" else (num_frames, vertices, channels)

    def __getitem__(self, block: str) -> tuple[int, int]:
        return self.channel_ranges[block]

    def __contains__(self, block: str) -> bool:
        return block in self.channel_ranges

    def slice(self, block: str) -> slice:
        return slice(*self[block])


def _end_to_end(widths: list[tuple[str, int]]) -> tuple[dict[str, tuple[int, int]], int]:
    ranges, end = {}, 0
    for stream, width in widths:
        ranges[BLOCKS[stream]] = (end, end := end + width)
    return ranges, end


def _size(stream: str, joints: int, nodes: int | None, rotation_width: int) -> tuple[int, int]:
    """Its vertices, and the channels of each."""
    if stream == "root_pos":
        return 1, 3
    if stream.startswith("joint"):
        return joints, rotation_width if stream == "joint_rot" else 3
    if nodes is None:
        raise ValueError(f"{stream} needs num_nodes, since nodes are joints plus end sites")
    if nodes < joints:
        raise ValueError(f"num_nodes is {nodes}, which is fewer than the {joints} joints")
    return nodes, 3


def flat_layout(streams: tuple[str, ...], joints: int, nodes: int | None, rotation_width: int) -> FeatureDescriptor:
    sizes = (_size(stream, joints, nodes, rotation_width) for stream in streams)
    return FeatureDescriptor(*_end_to_end([(name, a * b) for name, (a, b) in zip(streams, sizes, strict=True)]))


def graph_layout(
    streams: tuple[str, ...], joints: int, nodes: int | None, rotation_width: int
) -> GraphFeatureDescriptor:
    sizes = {stream: _size(stream, joints, nodes, rotation_width) for stream in streams if stream != "root_pos"}
    ranges, channels = _end_to_end([(stream, width) for stream, (_, width) in sizes.items()])
    vertices, packs_root = max((count for count, _ in sizes.values()), default=0), "root_pos" in streams
    return GraphFeatureDescriptor(ranges, max(channels, 3), vertices + packs_root, packs_root)


def _rotation_width(num_joints: int, representation: str | None, streams: Sequence[str]) -> int:
    at_least_one(num_joints=num_joints)
    if representation is not None or "joint_rot" in streams:
        one_of("representation", representation, WIDTHS)
    return WIDTHS.get(representation or "", 0)


def describe_features(
    num_joints: int,
    representation: str | None = "6d",
    include_root_pos: bool = True,
    *,
    streams: Sequence[str] | None = None,
    num_nodes: int | None = None,
) -> FeatureDescriptor:
    if streams is not None and not include_root_pos:
        raise ValueError('with streams, leave "root_pos" out of them in place of include_root_pos=False')
    chosen = check_streams(DEFAULT_STREAMS[not include_root_pos :] if streams is None else streams, packable=False)
    return flat_layout(chosen, num_joints, num_nodes, _rotation_width(num_joints, representation, chosen))


def describe_graph_features(
    num_joints: int,
    representation: str | None = "6d",
    *,
    streams: Sequence[str] | None = None,
    num_nodes: int | None = None,
) -> GraphFeatureDescriptor:
    chosen = check_streams(DEFAULT_STREAMS if streams is None else streams)
    return graph_layout(chosen, num_joints, num_nodes, _rotation_width(num_joints, representation, chosen))
