"""A folder of clips as one file of arrays, with no pickle in it."""

import json
import warnings
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.atlas.collection import find_clips
from motion_atlas.errors import AtlasError
from motion_atlas.files import reading_arrays, write_arrays
from motion_atlas.readers import ReadOptions, is_motion
from motion_atlas.skeleton import RigSettings
from motion_atlas.tensors.alignment import align
from motion_atlas.tensors.arrays import MotionArrays
from motion_atlas.tensors.folder import read_takes
from motion_atlas.tensors.layout import DEFAULT_STREAMS

FORMAT_VERSION = 2
_CONSTANT = 1e-8  # a column that varies less has a `std` of 1, so that dividing by it is safe


def preprocess_directory(
    directory: str | Path,
    output_path: str | Path,
    representation: str | None = "6d",
    center_root: bool = True,
    include_positions: bool = False,
    position_space: str = "joint",
    position_centering: str = "world",
    *,
    target_fps: float | None = None,
    label_fn: Callable[[str], int] | None = None,
    split_animations: bool = False,
    rig: RigSettings | None = None,
    fps: float | None = None,
    layout: str | Sequence[str] | None = None,
) -> None:
    """Write every clip in a folder to one file, which `load_preprocessed` opens.

    Clips are resampled to `target_fps`, by default their commonest rate. Those of different rigs go on the common
    body, with a warning. `label_fn` takes a clip's name, which is its file's stem where no other file has that.
    `rig`, `fps` and `layout` are as in `read_clip`, and the other parameters as in `MotionArrays.from_clip`.

    Example:
        >>> preprocess_directory("takes", "takes.npz", "6d", label_fn=lambda stem: int("walk" in stem))
    """
    if center_root and include_positions and position_centering == "first":
        raise ValueError('center_root would shift positions that position_centering="first" has already shifted')
    reading = ReadOptions(fps, layout)
    found = find_clips(Path(directory), (), split_animations, holds_motion=partial(is_motion, options=reading)).clips
    if not found:
        raise AtlasError(f"{directory}: there are no clips in it")
    takes, rate = read_takes(Path(directory), found, target_fps, reading, rig)
    aligned = align(list(takes.values()))
    for remark in (remarks := aligned.remarks(representation is not None)):
        warnings.warn(remark, stacklevel=2)
    options = {
        "center_root": center_root,
        "include_positions": include_positions,
        "position_space": position_space,
        "position_centering": position_centering,
        "precision": np.float32,
    }
    lengths = [len(take.frames.local.rotation) for take in aligned.takes]
    streams = _end_to_end((aligned.arrays(take, representation, **options) for take in aligned.takes), sum(lengths))
    mean, std = np.hstack([_moments(streams[name]) for name in (DEFAULT_STREAMS if representation else streams)])
    names = list(takes)
    facts = {
        "filenames": names,
        "representation": representation,
        "center_root": center_root,
        "position_centering": position_centering if include_positions else None,
        "fps": rate,
        "has_rotations": aligned.has_rotations,
        "notes": remarks,
        "skeleton_info": aligned.info | {"representation": representation},
    }
    write_arrays(
        Path(output_path),
        format_version=FORMAT_VERSION,
        facts=json.dumps(facts),
        streams=list(streams),
        lengths=lengths,
        mean=mean,
        std=np.where(std < _CONSTANT, 1, std),
        **({"labels": [label_fn(name) for name in names]} if label_fn else {}),
        **streams,
    )


def load_preprocessed(path: str | Path) -> dict[str, Any]:
    """What `preprocess_directory` wrote: `clips`, each a dictionary of float64 streams, and the facts about them.

    Example:
        >>> load_preprocessed("takes.npz")["clips"][0]["joint_rot"].shape  # (frame, joint, channel)
        (301, 31, 6)
    """
    with reading_arrays(path, "a file that preprocess_directory wrote", FORMAT_VERSION) as stored:
        facts = json.loads(stored["facts"].item())
        if stored["format_version"] == 1:
            facts = _from_version_1(facts)
        streams, ends = stored["streams"].tolist(), stored["lengths"].cumsum()[:-1]
        pieces = zip(*(np.split(stored.pop(name).astype(float, copy=False), ends) for name in streams), strict=True)
        for key in ("edges", "node_edges", "lr_pairs"):
            facts["skeleton_info"][key] = list(map(tuple, facts["skeleton_info"][key]))
        clips = [dict(zip(streams, piece, strict=True)) for piece in pieces]
        return facts | {"clips": clips, "labels": stored.get("labels"), "mean": stored["mean"], "std": stored["std"]}


def _from_version_1(facts: dict[str, Any]) -> dict[str, Any]:
    """Its end sites follow all the joints. They stay there, since models were trained on that order."""
    info = facts["skeleton_info"]
    info |= {"end_site_indices": list(range(info["num_joints"], info["num_nodes"])), "body": "own"}
    return facts | {"has_rotations": [True] * len(facts["filenames"]), "notes": []}


def _end_to_end(clips: Iterable[MotionArrays], frame_count: int) -> dict[str, Floats]:
    """Each stream over all clips, in single precision, which is all that a clip has."""
    streams, start = dict[str, Floats](), 0
    for clip in clips:
        for name in clip.present_streams:
            values = getattr(clip, name)
            if not start:
                streams[name] = np.empty((frame_count, *values.shape[1:]), np.float32)
            streams[name][start : start + len(values)] = values
        start += clip.frame_count
    return streams


def _moments(stream: Floats) -> Floats:
    """The mean and the standard deviation of each flat column, summed in blocks that stay in the cache."""
    rows = stream.reshape(len(stream), -1)
    origin, sums = rows[0].astype(float), np.zeros((2, rows.shape[1]))
    for block in np.array_split(rows, 1 + rows.size // 50_000):
        shifted = block - origin  # so that a constant column has no deviation at all
        sums += shifted.sum(axis=0), np.einsum("fc,fc->c", shifted, shifted)
    mean, square = sums / len(rows)
    return np.array([origin + mean, np.sqrt(np.maximum(square - mean**2, 0))])
