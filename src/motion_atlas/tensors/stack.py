"""An atlas's clips as one tensor, with their labels: what the workflow writes to `tensors.npz`."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from motion_atlas.atlas.labels import (
    USUAL_CLASS_COLUMNS,
    Label,
    LabelFile,
    find_column,
    match_labels,
    published_columns,
)
from motion_atlas.clip import Clip
from motion_atlas.errors import abridged
from motion_atlas.names import natural_order
from motion_atlas.readers.source import distinct
from motion_atlas.tensors.alignment import Take, align
from motion_atlas.tensors.dataset import MotionDataset
from motion_atlas.tensors.frames import Frames
from motion_atlas.tensors.layout import describe_features, describe_graph_features

FORMAT_VERSION = 1


def stack_clips(
    clips: Iterable[Clip],
    records: Sequence[Mapping[str, Any]],
    labels: Sequence[LabelFile],
    settings: Mapping[str, Any],
) -> dict[str, Any]:
    """The arrays of `tensors.npz` by name, as docs/tensors.md lists them.

    `records` give each clip's `id` and `source`. `settings` has `up_axis`, `label_column` and the `tensor_` ones.

    Example:
        >>> stack_clips([read_clip("1.bvh")], [{"id": 1, "source": "1.bvh"}], [], DEFAULTS)["data"].shape
        (1, 6, 64, 32)
    """
    layout, streams = settings["tensor_layout"], settings["tensor_streams"]
    representation, length = settings["tensor_representation"], settings["tensor_length"]
    files = distinct([record["source"] for record in records])  # one file can hold several clips
    takes = [Take(file, Frames.of(clip), clip) for file, clip in zip(files, clips, strict=True)]
    aligned = align(takes, None if settings["up_axis"] == "auto" else settings["up_axis"])
    space, info = "node" if any(stream.startswith("node") for stream in streams) else "joint", aligned.info

    def item(take: Take) -> dict[str, Any]:
        positions = {"position_space": space, "position_centering": settings["tensor_centering"]}
        arrays = aligned.arrays(take, representation, center_root=True, include_positions=True, **positions)
        fit = settings["tensor_fit"]
        return MotionDataset([arrays], layout=layout, streams=streams, temporal=fit, target_length=length)[0]

    items = list(map(item, aligned.takes))
    describe = describe_features if layout == "flat" else describe_graph_features
    channels = describe(info["num_joints"], representation, streams=streams, num_nodes=info["num_nodes"])
    first_vertex, lengths = getattr(channels, "first_vertex", 0), np.array([each["length"] for each in items])
    ids = [record["id"] for record in records]
    rows, _ = match_labels(ids, labels)
    notes = aligned.remarks("joint_rot" in streams)
    if contacts := published_columns(rows, None)[1]:
        notes.append(f"Think before you share this file: its labels have contact details, in {abridged(contacts)}.")
    return {
        "format_version": FORMAT_VERSION,
        "data": np.array([each["data"] for each in items]),
        "lengths": lengths,
        "mask": np.arange(length) < lengths[:, None],
        "ids": np.array(ids, str),
        **_label_arrays(rows, settings["label_column"]),
        "vertex_names": np.array(["root_pos"] * first_vertex + info[f"{space}_names"]),
        "edges": np.array(info["node_edges" if space == "node" else "edges"]) + first_vertex,
        "channel_map": json.dumps({"layout": layout, "representation": representation, **asdict(channels)}),
        "body": info["body"],
        "has_rotations": np.array(aligned.has_rotations),
        "notes": np.array(notes, str),
    }


def _label_arrays(rows: Sequence[Label], label_column: str | None) -> dict[str, np.ndarray]:
    class_column = find_column(rows, "label_column", label_column, *USUAL_CLASS_COLUMNS)
    cells = [row.get(class_column or "", "") for row in rows]
    index_of = {name: index for index, name in enumerate(sorted(set(cells) - {""}, key=natural_order))}
    columns = list(dict.fromkeys(column for row in rows for column in row))
    keys = distinct(["column_" + re.sub(r"[/\\\x00-\x1f]", "_", column) for column in columns])  # names in a zip file
    return {
        "labels": np.array([index_of.get(cell, -1) for cell in cells]),
        "classes": np.array(list(index_of), str),
        "columns": np.array(columns, str),
        **{key: np.array([row.get(name, "") for row in rows], str) for key, name in zip(keys, columns, strict=True)},
    }
