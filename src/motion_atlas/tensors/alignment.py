"""A collection of clips on one skeleton, so that their arrays can be stacked."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from motion_atlas.clip import Clip
from motion_atlas.errors import AtlasError, BadClips, abridged
from motion_atlas.skeleton.matching import bone_axes, have_same_axes, match_joints
from motion_atlas.tensors.arrays import MotionArrays, from_frames
from motion_atlas.tensors.common_body import CommonBody
from motion_atlas.tensors.frames import Frames
from motion_atlas.tensors.skeleton import SkeletonInfo, skeleton_info, up_axis_of_each


class Take(NamedTuple):
    file: str  # different for every take
    frames: Frames
    skeleton: Clip  # this clip, or another with the same skeleton and up axis


class Aligned(NamedTuple):
    takes: list[Take]  # with their frames on the one skeleton
    info: SkeletonInfo
    notes: list[str]  # on how the clips were changed

    @property
    def has_rotations(self) -> list[bool]:
        return [take.frames.has_rotations for take in self.takes]

    def remarks(self, with_rotations: bool) -> list[str]:
        """All that somebody who trains on these clips must be told."""
        estimated = [take.file for take in self.takes if with_rotations and not take.frames.has_rotations]
        which = "every clip" if len(estimated) == len(self.takes) else abridged(estimated, 3)
        return self.notes + [f"The rotations of {which} are estimated from positions, not measured."] * bool(estimated)

    def arrays(self, take: Take, representation: str | None, **options: Any) -> MotionArrays:
        """`options` are those of `from_frames`."""
        first = self.takes[0]
        tips = (sorted(each.frames.end_site_parents) for each in (take, first))
        if options["include_positions"] and options["position_space"] == "node" and next(tips) != next(tips):
            raise AtlasError(
                f"{take.file}: its end sites differ from those of {first.file}, so their nodes cannot be stacked"
            )
        return from_frames(take.frames, representation, up=self.info["up_axis"], **options)


def align(takes: Sequence[Take], up: str | None = None) -> Aligned:
    """On the first clip's skeleton, if all have its joints, their axes and its up axis, or else on the common body."""
    skeletons = _first_takes(takes)
    clips = [take.skeleton for take in skeletons.values()]
    ups = dict(zip(skeletons, [up] * len(clips) if up else up_axis_of_each(clips), strict=True))
    rigs = {take.file: take.skeleton.rig for take in skeletons.values()}
    first, first_up = takes[0], ups[id(takes[0].skeleton)]
    try:
        orders = match_joints(rigs, with_helpers=True)
        unlike = [
            take.file
            for key, take in skeletons.items()
            if ups[key] != first_up or not _hold_joints_alike(first.skeleton, take.skeleton)
        ]
    except BadClips as error:
        unlike = list(error.causes)
    if not unlike:
        place = np.argsort(orders[first.file])
        order_of = {key: np.array(orders[take.file])[place] for key, take in skeletons.items()}
        moved = [
            take._replace(frames=take.frames.in_order(order_of[id(take.skeleton)], first.frames)) for take in takes
        ]
        return Aligned(moved, skeleton_info(first.skeleton, up=first_up) | {"body": "own"}, [])

    body = CommonBody(rigs)
    moved = [
        take._replace(frames=body.perform(take.frames.placed(), take.skeleton.rig, ups[id(take.skeleton)]))
        for take in takes
    ]
    note = (
        f"The clips are packed on a common body of {len(body.names)} joints, in metres and with y up, "
        f"since the skeleton or the up axis of {abridged(unlike, 3)} differs from the others'."
    )
    return Aligned(moved, body.info(moved[0].frames) | {"body": "common"}, [note, *body.notes])


def _first_takes(takes: Sequence[Take]) -> dict[int, Take]:
    """By the identity of each skeleton, the first take that has it."""
    first: dict[int, Take] = {}
    for take in takes:
        first.setdefault(id(take.skeleton), take)
    return first


def _hold_joints_alike(first: Clip, other: Clip) -> bool:
    """Whether a rotation means the same on two skeletons with the same names."""
    own, theirs = (bone_axes(clip.rig, clip.local_translation[0]) for clip in (first, other))
    return have_same_axes(own, [theirs])
