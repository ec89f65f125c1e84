import json
from dataclasses import asdict
from logging import Logger
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.atlas.labels import USUAL_CLASS_COLUMNS, find_column, match_labels
from motion_atlas.clip import Clip
from motion_atlas.files import read_json, write_arrays
from motion_atlas.names import natural_order
from motion_atlas.tensors import MotionDataset, describe_features, describe_graph_features
from motion_atlas.tensors.store import FORMAT_VERSION, on_one_skeleton, to_arrays


def run(
    log: Logger,
    *,
    archives: list[Path],
    records: list[Path],
    labels: Path,
    tensors: Path,
    tensor_layout: str,
    tensor_streams: list[str],
    tensor_representation: str,
    tensor_centering: str,
    tensor_length: int,
    tensor_fit: str,
    label_column: str | None,
    up_axis: str,
) -> None:
    facts = [read_json(record) for record in records]
    files, ids = [each["source"] for each in facts], [each["id"] for each in facts]
    clips, info = on_one_skeleton(list(map(Clip.load, archives)), files, None if up_axis == "auto" else up_axis)
    space = "node" if any(stream.startswith("node") for stream in tensor_streams) else "joint"
    positions = {"include_positions": True, "position_space": space, "position_centering": tensor_centering}
    arrays = to_arrays(clips, files, info, tensor_representation, center_root=True, **positions)
    fit: dict[str, Any] = {"temporal": tensor_fit, "target_length": tensor_length}
    dataset = MotionDataset(arrays, layout=tensor_layout, streams=tensor_streams, **fit)
    items = [dataset[row] for row in range(len(dataset))]

    rows, _ = match_labels(ids, read_json(labels))
    column = find_column(rows, "label_column", label_column, *USUAL_CLASS_COLUMNS)
    cells = [row.get(column or "", "") for row in rows]
    classes = sorted(set(cells) - {""}, key=natural_order)
    describe = describe_features if tensor_layout == "flat" else describe_graph_features
    channels = describe(info["num_joints"], tensor_representation, streams=tensor_streams, num_nodes=info["num_nodes"])
    first_vertex, lengths = getattr(channels, "first_vertex", 0), np.array([item["length"] for item in items])
    write_arrays(
        tensors,
        format_version=FORMAT_VERSION,
        data=[item["data"] for item in items],
        lengths=lengths,
        mask=np.arange(tensor_length) < lengths[:, None],
        ids=list(map(str, ids)),
        labels=[classes.index(cell) if cell else -1 for cell in cells],
        classes=np.array(classes, str),
        vertex_names=["root_pos"] * first_vertex + info[f"{space}_names"],
        edges=np.array(info["node_edges" if space == "node" else "edges"]) + first_vertex,
        channel_map=json.dumps({"layout": tensor_layout, "representation": tensor_representation, **asdict(channels)}),
    )
    log.info("Wrote %d clips as %s, each %s.", len(items), tensor_layout, items[0]["data"].shape)
