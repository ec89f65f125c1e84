"""The packers against a plain copy of their output, and an augmented item, at 300 frames of 59 joints."""

import timeit
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from harness import Bench, Figure
from motion_atlas import tensors
from motion_atlas.clip import Clip, sample_clip
from motion_atlas.demo import demo_clips
from motion_atlas.demo.puppet import perform
from motion_atlas.motion.kinematics import Transforms

FRAMES, JOINTS = 300, 59
DERIVED = ("joint_pos", "joint_vel", "joint_acc")


def milliseconds(run: Callable[[], object]) -> float:
    return 1000 * float(np.median(timeit.repeat(run, number=20, repeat=15))) / 20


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


def measure(bench: Bench) -> Iterator[Figure]:
    clip = long_spined_clip()
    arrays = tensors.MotionArrays.from_clip(clip, "6d", include_positions=True)
    for name, streams in (("default streams", ("root_pos", "joint_rot")), ("with derivatives", DERIVED)):
        for layout in ("ctv", "tvc", "flat"):
            pack = partial(getattr(tensors, f"pack_to_{layout}"), arrays, streams=streams)
            values = milliseconds(pack), milliseconds(pack().copy)
            yield Figure(f"`pack_to_{layout}`, {name}", "ms", values, "copying its output")
    for temporal in ("crop", "resample"):
        dataset = partial(
            tensors.MotionDataset, [arrays], layout="ctv", streams=DERIVED, temporal=temporal, target_length=64
        )
        augmented = dataset(augmentation=tensors.AugmentationPipeline.standard(tensors.skeleton_info(clip)))
        values = milliseconds(partial(augmented.__getitem__, 0)), milliseconds(partial(dataset().__getitem__, 0))
        yield Figure(f"Augmented 64-frame item, `{temporal}`", "ms", values, "not augmented")
