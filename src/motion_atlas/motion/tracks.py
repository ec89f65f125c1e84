"""Keyframe tracks, and their values between the keys."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints, unit
from motion_atlas.motion import rotations
from motion_atlas.motion.resampling import Bracket, bracket, lerp

_LONG_TRACK = 5_000  # keys, from which a track is sampled where it lies and not from a copy
_ON_KEY = 1e-9  # of the step between two keys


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
        self._values = np.concatenate([track.values for track in tracks]) if tracks[1:] else tracks[0].values
        self._clocks = clocks_of(tracks)

    def sample(self, times: Floats) -> Floats:
        """(track, time, component)"""
        before, after, fraction = self._bracket(times)
        if self._interpolation == "CUBICSPLINE":
            values = self._hermite(before, after, fraction)
            return unit(values) if self.property == "rotation" else values
        if self._interpolation == "STEP":
            return self._keys(before)
        if (np.abs(fraction - 0.5) > 0.5 - _ON_KEY).all():  # as at the file's own frame rate
            return self._keys(np.where(fraction < 0.5, before, after))
        between = rotations.slerp if self.property == "rotation" else lerp
        return between(self._keys(before), self._keys(after), fraction)

    def _keys(self, indices: Ints) -> Floats:
        values = self._values.take(indices, axis=0).astype(float, copy=False)
        return unit(values) if self.property == "rotation" else values

    def _bracket(self, times: Floats) -> Bracket:
        """Each (track, time); the fractions are (1, time) where the tracks share a clock."""
        by_clock = {key: bracket(clock, times) for key, clock in self._clocks.items()}
        each = [by_clock[id(track.times)] for track in (self._tracks if len(by_clock) > 1 else self._tracks[:1])]
        before, after, fraction = map(np.array, zip(*each, strict=True))
        return Bracket(before + self._first_keys, after + self._first_keys, fraction)

    def _hermite(self, before: Ints, after: Ints, t: Floats) -> Floats:
        key_times = np.concatenate([track.times for track in self._tracks])
        start, end = self._values[before], self._values[after]
        eased = lerp(start[..., 1, :], end[..., 1, :], t * t * (3 - 2 * t))
        slope = lerp(start[..., 2, :], -end[..., 0, :], t)
        return eased + slope * ((key_times[after] - key_times[before]) * t * (1 - t))[..., None]


def bundle(tracks: list[Track]) -> list[Bundle]:
    groups = defaultdict(list)
    for index, track in enumerate(tracks):
        groups[track.property, track.interpolation, index if len(track.times) > _LONG_TRACK else None].append(track)
    return [Bundle(group) for group in groups.values()]
