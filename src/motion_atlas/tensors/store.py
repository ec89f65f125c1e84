"""A folder of clips as one file of arrays, with no pickle in it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mode
from typing import Any

import numpy as np

from motion_atlas.atlas.collection import find_clips, linkable_folder
from motion_atlas.clip import Clip, sample_clip
from motion_atlas.errors import AtlasError, blame
from motion_atlas.files import reading_arrays, write_arrays
from motion_atlas.readers import open_source, usual_animation
from motion_atlas.skeleton.matching import match_joints
from motion_atlas.tensors.arrays import MotionArrays
from motion_atlas.tensors.layout import DEFAULT_STREAMS
from motion_atlas.tensors.packing import pack_to_flat
from motion_atlas.tensors.skeleton import SkeletonInfo, guess_up_axis, skeleton_info

FORMAT_VERSION = 1
_PER_JOINT_IN_TIME = (
    "local_translation",
    "local_rotation_xyzw",
    "local_scale",
    "world_position",
    "linear_velocity",
    "angular_speed",
)
_PER_JOINT = ("rest_offsets", "rest_rotation_xyzw")


def on_one_skeleton(
    clips: Sequence[Clip], files: Sequence[str], up: str | None = None
) -> tuple[list[Clip], SkeletonInfo]:
    """The clips with their joints, end sites and Euler axes in the first one's order, and that skeleton."""
    rigs = {file: clip.rig for file, clip in zip(files, clips, strict=True)}
    orders, first, aligned = match_joints(rigs, with_helpers=True), clips[0], []
    for file, clip in zip(files, clips, strict=True):
        order = np.array(orders[file])[np.argsort(orders[files[0]])]
        carriers = np.argsort(order)[clip.end_site_parents]
        tips = np.argsort(carriers, kind="stable")
        same = {
            name: getattr(first, name) for name in ("joint_names", "joint_groups", "parents", "euler_orders", "rig")
        }
        moved = {name: getattr(clip, name)[:, order] for name in _PER_JOINT_IN_TIME}
        moved |= {name: getattr(clip, name)[order] for name in _PER_JOINT}
        aligned.append(
            replace(
                clip, **same, **moved, end_site_parents=carriers[tips], end_site_offsets=clip.end_site_offsets[tips]
            )
        )
    return aligned, skeleton_info(aligned[0], up=up or guess_up_axis(aligned))


def to_arrays(
    clips: Sequence[Clip], files: Sequence[str], info: SkeletonInfo, representation: str | None, **options: Any
) -> list[MotionArrays]:
    """`options` are those of `MotionArrays.from_clip`."""
    for file, clip in zip(files, clips, strict=True):
        if options.get("position_space") == "node" and not np.array_equal(
            clip.end_site_parents, clips[0].end_site_parents
        ):
            raise AtlasError(f"{file}: its end sites differ from those of {files[0]}, so their nodes cannot be stacked")
    return [MotionArrays.from_clip(clip, representation, up=info["up_axis"], **options) for clip in clips]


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
) -> None:
    """Read every clip at `target_fps`, by default their commonest rate. `label_fn` takes a file's stem."""
    if center_root and include_positions and position_centering == "first":
        raise ValueError('center_root would shift positions that position_centering="first" has already shifted')
    found = find_clips(Path(directory), split_animations=split_animations).clips
    if not found:
        raise AtlasError(f"{directory}: there are no clips in it")
    files, animations, clips = [str(each.path) for each in found], [], []
    for each in found:
        with blame(each.path):
            source = open_source(each.path, linkable_folder(Path(directory), each.path))
            animations.append(
                source.animation(usual_animation(source, each.path) if each.animation is None else each.animation)
            )
    fps = target_fps or mode(round(animation.frame_rate, 2) for animation in animations)
    for file, animation in zip(files, animations, strict=True):
        with blame(file):
            clips.append(sample_clip(animation, sample_rate=fps))

    clips, info = on_one_skeleton(clips, files)
    options = {
        "include_positions": include_positions,
        "position_space": position_space,
        "position_centering": position_centering,
    }
    arrays = to_arrays(clips, files, info, representation, center_root=center_root, **options)
    streams = DEFAULT_STREAMS if representation else arrays[0].present_streams
    flat = np.concatenate([pack_to_flat(each, False, streams=streams) for each in arrays])
    names = [each.path.stem if each.animation is None else str(each.id) for each in found]
    facts = {
        "filenames": names,
        "representation": representation,
        "center_root": center_root,
        "position_centering": arrays[0].position_centering,
        "fps": fps,
        "skeleton_info": info | {"representation": representation},
    }
    write_arrays(
        Path(output_path),
        format_version=FORMAT_VERSION,
        facts=json.dumps(facts),
        streams=arrays[0].present_streams,
        lengths=[each.frame_count for each in arrays],
        mean=flat.mean(axis=0),
        std=np.where(flat.std(axis=0) < 1e-8, 1, flat.std(axis=0)),  # so that dividing by it is safe
        **({"labels": [label_fn(name) for name in names]} if label_fn else {}),
        **{name: np.concatenate([getattr(each, name) for each in arrays]) for name in arrays[0].present_streams},
    )


def load_preprocessed(path: str | Path) -> dict[str, Any]:
    with reading_arrays(path, "a file that preprocess_directory wrote", FORMAT_VERSION) as stored:
        facts = json.loads(stored["facts"].item())
    streams = stored["streams"].tolist()
    pieces = zip(*(np.split(stored[name], stored["lengths"].cumsum()[:-1]) for name in streams), strict=True)
    for key in ("edges", "node_edges", "lr_pairs"):
        facts["skeleton_info"][key] = list(map(tuple, facts["skeleton_info"][key]))
    clips = [dict(zip(streams, piece, strict=True)) for piece in pieces]
    return facts | {"clips": clips, "labels": stored.get("labels"), "mean": stored["mean"], "std": stored["std"]}
