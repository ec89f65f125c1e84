"""Keyframe tracks, and their values between the keys."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints, unit
from motion_atlas.motion import rotations
from motion_atlas.motion.resampling import Bracket, bracket, lerp


class Track(NamedTuple):
    """The keys of one property of one node."""

    node: int
    property: str  # a field of Transforms
    times: Floats  # (key,) seconds, ascending; tracks with the same clock share one array
    values: Floats  # (key, component); for CUBICSPLINE (key, in-tangent | value | out-tangent, component)
    interpolation: str = "LINEAR"

    def is_held(self) -> bool:
        """Whether this is a constant, which exporters write as one key or two equal ones."""
        values = self.values
        return values.ndim == 2 and len(values) <= 2 and values[0].tolist() == values[-1].tolist()


def clocks_of(tracks: list[Track]) -> dict[int, Floats]:
    return {id(track.times): track.times for track in tracks}


class Bundle:
    """Tracks of one property and one interpolation, laid end to end so that all are sampled in one step."""

    def __init__(self, tracks: list[Track]) -> None:
        self.property, self._interpolation = tracks[0].property, tracks[0].interpolation
        self.nodes = [track.node for track in tracks]
        self._tracks = tracks
        self._first_keys = np.cumsum([0] + [len(track.times) for track in tracks[:-1]])[:, None]
        self._values = np.concatenate([track.values for track in tracks])
        if self.property == "rotation" and self._interpolation != "CUBICSPLINE":
            self._values = unit(self._values)

    def sample(self, times: Floats) -> Floats:
        """(track, time, component)"""
        before, after, fraction = self._bracket(times)
        if self._interpolation == "CUBICSPLINE":
            values = self._hermite(before, after, fraction)
            return unit(values) if self.property == "rotation" else values
        start = self._values.take(before, axis=0)
        if self._interpolation == "STEP":
            return start
        between = rotations.slerp if self.property == "rotation" else lerp
        return between(start, self._values.take(after, axis=0), fraction)

    def _bracket(self, times: Floats) -> Bracket:
        by_clock = {key: bracket(clock, times) for key, clock in clocks_of(self._tracks).items()}
        before, after, fraction = zip(*(by_clock[id(track.times)] for track in self._tracks), strict=True)
        return Bracket(before + self._first_keys, after + self._first_keys, np.array(fraction))

    def _hermite(self, before: Ints, after: Ints, t: Floats) -> Floats:
        key_times = np.concatenate([track.times for track in self._tracks])
        start, end = self._values[before], self._values[after]
        eased = lerp(start[..., 1, :], end[..., 1, :], t * t * (3 - 2 * t))
        slope = lerp(start[..., 2, :], -end[..., 0, :], t)
        return eased + slope * ((key_times[after] - key_times[before]) * t * (1 - t))[..., None]


def bundle(tracks: list[Track]) -> list[Bundle]:
    groups = defaultdict(list)
    for track in tracks:
        groups[track.property, track.interpolation].append(track)
    return [Bundle(group) for group in groups.values()]
