"""A C3D file as a source of motion."""

import struct
from pathlib import Path

import numpy as np

from motion_atlas.clip.positions import animate_positions, frame_times
from motion_atlas.clip.positions.gaps import ever_seen, fill_gaps, long_gaps, seen_span, with_gaps_marked
from motion_atlas.errors import AtlasError
from motion_atlas.motion.animation import Animation
from motion_atlas.readers.c3d.centres import joint_centres
from motion_atlas.readers.c3d.markers import find_subjects, mend_clusters, require_whole
from motion_atlas.readers.isolation import run_apart
from motion_atlas.readers.source import BareSource, ReadOptions, check_file, check_size

_POINTS = Path(__file__).with_name("points.py")
_SIGNATURE = b"\x50"  # the second byte of every C3D file


class C3dFile(BareSource):
    """Each subject who wears a whole set of markers is one animation."""

    def __init__(self, path: Path, options: ReadOptions) -> None:
        declared = _declared_frames(path)
        read = run_apart(_POINTS, "read_points", "C3D", path)
        points = np.frombuffer(read["points"], np.float32).reshape(read["shape"])
        if len(points) < declared:
            raise AtlasError(f"the file is truncated: it has {len(points):,} of its {declared:,} frames")
        self._times = frame_times(np.arange(len(points)), read["frame_rate"] or options.frame_rate)
        self._subjects = find_subjects(points, read["labels"])
        self.animation_names = list(self._subjects)

    def animation(self, index: int) -> Animation:
        subject = self.animation_names[index]
        markers = self._subjects[subject]
        points = with_gaps_marked(np.stack(list(markers.values()), axis=1))
        span, notes = seen_span(points, self._times)
        (points, names), times = ever_seen(points[span], list(markers)), self._times[span]
        require_whole(names, names)
        notes += long_gaps(points, names, times)
        filled = fill_gaps(mend_clusters(points, names))
        centres = joint_centres(dict(zip(names, filled.swapaxes(0, 1), strict=True)))
        return animate_positions(np.stack(list(centres.values()), axis=1), list(centres), times, subject, notes)


def _declared_frames(path: Path) -> int:
    """From the header, since ezc3d reads what there is of a truncated file and corrects the count."""
    check_file(path)
    with path.open("rb") as file:
        header = file.read(512)
    if len(header) < 512 or header[1:2] != _SIGNATURE:
        raise AtlasError("not a C3D file, or a truncated one: it does not start with a C3D header")
    points, _, first, last = struct.unpack_from("<4H", header, 2)
    # The largest count stands for any that does not fit.
    frames = 0 if last == 0xFFFF else last - first + 1
    check_size(points, points * frames)
    return frames
