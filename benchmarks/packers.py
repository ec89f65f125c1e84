"""The packers and `preprocess_directory` against pybvh-ml, and an augmented item, at 300 frames of 59 joints."""

import time
import timeit
import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
import pybvh_ml

from harness import Bench, Figure
from large_collections import short_bvh
from motion_atlas import tensors
from motion_atlas.clip import Clip, sample_clip
from motion_atlas.demo import demo_clips
from motion_atlas.demo.puppet import perform
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.tensors.layout import DEFAULT_STREAMS

FRAMES, JOINTS = 300, 59
DERIVED = ("joint_pos", "joint_vel", "joint_acc")


def milliseconds(run: Callable[[], object]) -> float:
    return 1000 * float(np.median(timeit.repeat(run, timer=time.process_time, number=20, repeat=15))) / 20


def long_spined_clip() -> Clip:
    """The demo's dancer, with a chain of extra joints on its head."""
    dance = perform(demo_clips()[0])
    count = len(dance.joint_names)
    extra, head = JOINTS - count, dance.joint_names.index("Head")
    dance = replace(
        dance,
        node_parents=np.append(dance.node_parents, [head, *range(count, JOINTS - 1)]),
        rest=Transforms(*(values[[*range(count), *[head] * extra]] for values in dance.rest)),
        joint_nodes=np.arange(JOINTS),
        joint_names=dance.joint_names + [f"Crown{number}" for number in range(extra)],
    )
    return sample_clip(dance, times=np.linspace(0, 10, FRAMES))


def packing(name: str, arrays: tensors.MotionArrays, streams: tuple[str, ...]) -> Iterator[Figure]:
    carried = {stream: getattr(arrays, stream) for stream in arrays.present_streams}
    theirs = pybvh_ml.MotionArrays(**carried, position_centering=arrays.position_centering)
    for packer in ("pack_to_ctv", "pack_to_tvc", "pack_to_flat"):
        pack = partial(getattr(tensors, packer), arrays, streams=streams)
        values = milliseconds(pack), milliseconds(partial(getattr(pybvh_ml, packer), theirs, streams=streams))
        remark = f"{values[0] / milliseconds(pack().copy):.1f} times a copy of its output"
        yield Figure(f"`{packer}`, {name}", "ms", values, "pybvh-ml", remark)


def preprocessing(bench: Bench) -> Figure:
    if not (folder := bench.bvh):
        short_bvh(folder := bench.scratch / "to-preprocess", 240)
    output = bench.scratch / "preprocessed.npz"
    with warnings.catch_warnings(action="ignore"):
        ours, theirs = (
            min(
                timeit.repeat(
                    partial(library.preprocess_directory, folder, output),
                    timer=time.process_time,
                    number=1,
                    repeat=bench.repeats,
                )
            )
            for library in (tensors, pybvh_ml)
        )
    return Figure("`preprocess_directory`, CPU time", "s", (ours, theirs), "pybvh-ml")


def measure(bench: Bench) -> Iterator[Figure]:
    clip = long_spined_clip()
    arrays = tensors.MotionArrays.from_clip(clip, "6d", include_positions=True)
    yield from packing("default streams", arrays.replace(joint_pos=None, position_centering=None), DEFAULT_STREAMS)
    yield from packing("with derivatives", arrays, DERIVED)
    yield preprocessing(bench)
    for temporal in ("crop", "resample"):
        dataset = partial(
            tensors.MotionDataset, [arrays], layout="ctv", streams=DERIVED, temporal=temporal, target_length=64
        )
        augmented = dataset(augmentation=tensors.AugmentationPipeline.standard(tensors.skeleton_info(clip)))
        values = milliseconds(partial(augmented.__getitem__, 0)), milliseconds(partial(dataset().__getitem__, 0))
        yield Figure(f"Augmented 64-frame item, `{temporal}`", "ms", values, "not augmented")
