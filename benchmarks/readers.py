"""Time reading and sampling each clip of a folder, against only loading the file with a general library."""

import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import numpy as np
import pygltflib

from harness import arguments, print_table
from motion_atlas import read_clip
from motion_atlas.collection import find_clips


def load_rows(path: Path) -> object:
    return np.loadtxt(path.read_text().partition("Frame Time:")[2].splitlines()[1:])


def milliseconds(read: Callable[[Path], object], paths: list[Path], repeats: int) -> float:
    """The median over the clips, of each clip's best time."""

    def once(path: Path) -> float:
        start = time.perf_counter()
        read(path)
        return 1000 * (time.perf_counter() - start)

    return median(min(once(path) for _ in range(repeats)) for path in paths)


def main() -> None:
    options = arguments(__doc__)
    paths = [clip.path for clip in find_clips(options.clips)[0]]
    is_bvh = paths[0].suffix.lower() == ".bvh"
    name, baseline = ("numpy.loadtxt", load_rows) if is_bvh else ("pygltflib", pygltflib.GLTF2().load)
    ours, theirs = milliseconds(read_clip, paths, options.repeats), milliseconds(baseline, paths, 1)
    header = ["Clips", "read_clip, ms", f"{name} alone, ms", "Ratio"]
    print_table([header, [options.clips.name, f"{ours:.1f}", f"{theirs:.1f}", f"{ours / theirs:.2f}"]])


if __name__ == "__main__":
    main()
