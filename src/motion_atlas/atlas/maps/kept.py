"""The faithful map of an earlier build, which `keep_map` names."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from motion_atlas.arrays import Floats, Ints
from motion_atlas.errors import AtlasError, abridged, blame
from motion_atlas.files import read_json
from motion_atlas.model.matrix import nearest_table
from motion_atlas.names import ClipId

_STILL_NEAR = 10  # a clip with none of its old neighbours among so many of its nearest is another motion now


@dataclass(frozen=True)
class KeptMap:
    """What the earlier map says of today's clips, by their rows."""

    points: Floats  # (clip, 2); NaN for one that is new
    neighbors: list[set[int]]  # those that it listed, of the clips that are left

    @classmethod
    def load(cls, path: str | Path, ids: Sequence[ClipId]) -> "KeptMap":
        """From any build's `embedding.json`. The clips that are not among `ids` are gone, and are passed over."""
        row_of = {str(clip): row for row, clip in enumerate(ids)}
        points, neighbors = np.full((len(ids), 2), np.nan), [set[int]() for _ in ids]
        with blame(f"config: `keep_map`: {path}"):
            try:
                earlier = {str(each["id"]): each for each in read_json(Path(path))["movements"]}
                rows = {row: earlier[clip] for clip, row in row_of.items() if clip in earlier}
                for row, movement in rows.items():
                    place = movement.get("faithful_map") or movement["map"]  # the original atlas has only that one
                    points[row] = place["x"], place["y"]
                    listed = (str(each["id"]) for each in movement["neighbors"])
                    neighbors[row] = {row_of[clip] for clip in listed if clip in row_of}
            except (ValueError, LookupError, TypeError) as error:
                raise AtlasError("it is not an atlas's embedding.json, or it is damaged") from error
            if not rows:
                raise AtlasError(f"none of its clips is in this collection; it has {abridged(list(earlier))}")
            if not (np.abs(points[list(rows)] - 0.5) <= 0.5).all():
                raise AtlasError("it has a place that is not on the map, between 0 and 1")
        return cls(points, neighbors)

    def places(self, matrix: Floats, same_as: Ints) -> Floats:
        """(motion, 2), for each distinct `same_as`. NaN where it is new, or has taken over the id of an unlike one."""
        known = np.flatnonzero(~np.isnan(self.points[:, 0]))
        nearest_now = known[nearest_table(matrix, _STILL_NEAR, known)[0]].tolist()
        staying = [
            row
            for row, near in zip(known.tolist(), nearest_now, strict=True)
            if not self.neighbors[row] or self.neighbors[row].intersection(near)
        ]
        points = np.full_like(self.points, np.nan)
        for row in reversed(staying or known.tolist()):  # of copies, the earliest has the last word
            points[same_as[row]] = self.points[row]
        return points[np.unique(same_as)]
