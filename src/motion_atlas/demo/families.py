"""Choreography. Each family gives a posture from the `beat`, an angle in radians as (time, 1).

Metres and radians; y is up and the dancer faces z. Whatever is given for both sides is
(time, left | right), with x pointing outwards, so one expression serves both.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy import cos, pi, sin

from motion_atlas.arrays import Floats

SIDE = np.array([1.0, -1.0])
Triple = tuple[Any, Any, Any]


@dataclass
class Posture:
    hands: Triple  # from each shoulder, in the chest's frame
    feet: Triple = (0.12, 0, 0)  # on the floor, from the dancer's spot
    hips: Triple = (0, -0.02, 0)  # from standing straight
    bend: Triple = (0, 0, 0)  # of the spine: forwards, twisting, sideways
    turn: Any = 0
    wrists: Any = 0
    curl: Any = 0.2

    def towards(self, other: "Posture", share: float) -> "Posture":
        """Part of the way to `other`, facing as before."""

        def mix(own: Any, theirs: Any) -> Any:
            return tuple(map(mix, own, theirs)) if isinstance(own, tuple) else own + (theirs - own) * share

        mixed = {name: mix(value, getattr(other, name)) for name, value in vars(self).items()}
        return Posture(**mixed | {"turn": self.turn})


def _pulse(beat: Floats) -> Floats:
    """From 0 up to 1 and smoothly back."""
    return (1 - cos(beat)) / 2


def _in_turn(beat: Floats) -> Floats:
    """A pulse on the left, then one on the right."""
    return np.maximum(sin(beat) * SIDE, 0) ** 2


def _arc(elevation: Floats, reach: Any, forward: Any) -> Triple:
    return reach * cos(elevation), reach * sin(elevation), forward


def wave(beat: Floats, size: float) -> Posture:
    ripple = 2 * beat + SIDE * pi / 2
    return Posture(
        hands=_arc(0.1 + 0.5 * size * sin(ripple), 0.49 + 0.03 * cos(2 * ripple), 0.08),
        feet=(0.16, 0, 0),
        hips=(0.08 * size * sin(beat), -0.06 - 0.03 * cos(2 * beat), 0),
        bend=(0, 0.2 * sin(beat), 0.25 * size * sin(beat)),
        wrists=-0.7 * cos(ripple),
        curl=0.15 + 0.25 * cos(ripple - 0.8),
    )


def march(beat: Floats, size: float) -> Posture:
    lift, swing = _in_turn(2 * beat), -sin(2 * beat) * SIDE * size
    return Posture(
        hands=(
            0.1 - 0.1 * swing,
            -0.34 + 0.26 * np.maximum(swing, 0) ** 2,
            0.1 + 0.24 * swing,
        ),
        feet=(0.11 + 0.05 * lift, 0.42 * size * lift, 0.2 * lift),
        hips=(-0.04 * sin(2 * beat), -0.035 + 0.02 * _pulse(4 * beat), 0),
        bend=(0.05, 0.3 * size * sin(2 * beat), 0),
        turn=0.5 * sin(beat),
        curl=0.4,
    )


def turn(beat: Floats, size: float) -> Posture:
    rise = _pulse(beat)
    lifted = rise * (SIDE < 0)
    return Posture(
        hands=_arc(0.2 + 1.55 * rise * min(size + 0.1, 1), 0.5 - 0.04 * rise, 0.12),
        feet=(0.07, 0.36 * size * lifted, -0.03 * lifted),
        hips=(0.04 * rise, -0.07 + 0.06 * rise, 0),
        bend=(-0.12 * rise, 0, 0),
        turn=beat - sin(beat),
        wrists=-0.35,
        curl=0.3,
    )


def bow(beat: Floats, size: float) -> Posture:
    low = _pulse(beat)
    behind = SIDE < 0
    return Posture(
        hands=(-0.14 + 0.5 * low * behind, -0.14 - 0.08 * low, 0.26 - 0.3 * low * behind),
        feet=(0.08 - 0.14 * low * behind, 0.03 * low * behind, -0.3 * low * behind),
        hips=(0.03 * low, -0.02 - 0.22 * size * low, -0.1 * low),
        bend=(0.95 * size * low, 0, 0),
        turn=0.6,
        wrists=0.6 * (1 - low),
        curl=0.15,
    )


def lunge(beat: Floats, size: float) -> Posture:
    lean = sin(beat)
    return Posture(
        hands=_arc(0.25 - 0.95 * size * lean * SIDE, 0.4 - 0.1 * lean * SIDE, 0.12),
        feet=(0.36, 0, 0),
        hips=(0.2 * size * lean, -0.14 - 0.08 * lean**2, 0),
        bend=(0.1, 0.2 * lean, -0.45 * size * lean),
        wrists=0.5,
        curl=0.15,
    )


def leap(beat: Floats, size: float) -> Posture:
    crouch, flight = _in_turn(2 * beat).T[:, :, None]
    height = 0.25 * size * flight
    return Posture(
        hands=_arc(-0.75 - 0.5 * crouch + 1.75 * size * flight, 0.51, 0.05 + 0.1 * crouch),
        feet=(0.11 + 0.36 * size * flight, height + 0.08 * flight, 0),
        hips=(0, -0.03 - 0.25 * size * crouch + height, -0.1 * crouch),
        bend=(0.5 * crouch - 0.15 * flight, 0, 0),
        curl=0.3 - 0.4 * flight,
    )


FAMILIES: dict[str, Callable[[Floats, float], Posture]] = {
    family.__name__: family for family in (wave, march, turn, bow, lunge, leap)
}
