"""A BVH file as a source of motion."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

import numpy as np

from motion_atlas.errors import AtlasError
from motion_atlas.motion.animation import Animation
from motion_atlas.readers.bvh.channels import to_tracks
from motion_atlas.readers.bvh.hierarchy import read_hierarchy
from motion_atlas.readers.bvh.rows import numbers, read_rows
from motion_atlas.readers.source import check_size, refuse_placeholder

BLOCK = 2_000_000  # characters read at a time; the largest hierarchy fits in the first block

_START = re.compile(r"(?im)^[^\S\n]*(?:HIERARCHY(?=[^\S\n]*(?:$|ROOT\b|#|//))|ROOT\b[^{}\n]*+\s*\{)")
_MOTION = re.compile(r"(?i)MOTION\s+Frames\s*:?\s*(\d{1,18})\s+Frame\s*Time\s*:?\s*(\S+)[^\S\n]*\n?")


class BvhFile:
    """One take. Whatever stands above HIERARCHY is a comment."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.animation_names = [""]

    def skin(self) -> None:
        return None

    def for_browser(self, animations: Sequence[int]) -> None:
        return None

    def animation(self, index: int) -> Animation:
        blocks = self._blocks()
        head = next(blocks, "")
        if not (start := _START.search(head)):
            refuse_placeholder(head.encode())
            raise AtlasError("not a BVH file in UTF-8 or ASCII: no line starts with HIERARCHY")
        if not (motion := _MOTION.search(head, start.start())):
            raise AtlasError("the file holds no animation: MOTION, Frames and Frame Time do not follow the hierarchy")
        hierarchy = read_hierarchy(head[: motion.start()], start.start())
        count = len(hierarchy.names)
        declared, frame_time = int(motion[1]), next(iter(numbers(motion[2], "Frame Time")), 0.0)
        check_size(count, declared * count)
        first_line = head.count("\n", 0, motion.end()) + 1
        rows = read_rows(chain([head[motion.end() :]], blocks), hierarchy.width, count, first_line)
        if len(rows) < declared - 1:
            raise AtlasError(f"the file is truncated: it has {len(rows):,} of its {declared:,} frames")
        if not 1e-6 < frame_time < 1e6 and len(rows) > 1:
            raise AtlasError(f"its Frame Time of {motion[2]} is not a possible number of seconds")
        tracks, notes = to_tracks(hierarchy, rows, np.arange(len(rows)) * frame_time)
        if declared != len(rows):
            notes.append(f"declares {declared} frames and holds {len(rows)}, which are all used")
        return Animation(
            name="",
            node_parents=hierarchy.parents,
            rest=hierarchy.rest,
            tracks=tracks,
            joint_nodes=np.arange(count),
            joint_names=list(hierarchy.names),
            end_site_parents=hierarchy.end_site_parents,
            end_site_offsets=hierarchy.end_site_offsets,
            euler_orders=hierarchy.euler_orders,
            notes=tuple(notes),
        )

    def _blocks(self) -> Iterator[str]:
        """The text in runs of whole lines, so that a long take is never all in memory."""
        # Only joint names can be other than ASCII, and a garbled name still identifies its joint.
        with self._path.open(encoding="utf-8-sig", errors="backslashreplace") as file:
            while block := file.read(BLOCK):
                yield block + file.readline()
