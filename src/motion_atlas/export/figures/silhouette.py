"""Poses as flat shapes, seen from the side that shows them best."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.path import Path

from motion_atlas.arrays import Floats, length
from motion_atlas.export.figures.pose import Pose

STATURE = 2.65  # of a person who stands, in a pose's units

_TURNS = np.radians([0, 25, -25, 45, -45, 70, -70])
_FOR_THE_FRONT = 0.3  # how much a view from the side is marked down, since it hides left from right
_FOR_THE_RIGHT = 0.03  # a body should face the way that time runs in a strip
_ROD_CODES = [Path.MOVETO, *[Path.CURVE4] * 6, Path.LINETO, *[Path.CURVE4] * 6, Path.CLOSEPOLY]


class Layer(NamedTuple):
    shape: Path
    outlined: Path | None  # the part of it that lies over another layer, and is set off from it


class Silhouette(NamedTuple):
    """With y up, the lowest point at y = 0, and the middle of its width at x = 0."""

    layers: list[Layer]  # from the back to the front
    width: float
    height: float

    def left_at(self, y: float, reach: float) -> float:
        """The x of its left edge within `reach` of the height `y`."""
        points = np.vstack([layer.shape.vertices for layer in self.layers])
        return float(points[np.abs(points[:, 1] - y) < reach, 0].min(initial=0))


def silhouettes(*rows: Sequence[Pose]) -> list[list[Silhouette]]:
    """The poses of a row share one camera, so that a turn shows. All rows are seen from the same side of the body."""
    lines = np.array([np.sum([pose.across for pose in row], axis=0) for row in rows])
    facings = np.arctan2(-lines[:, 2], lines[:, 0])

    def merit(turn: float) -> float:
        shown = [_shown(row, facing - turn) for row, facing in zip(rows, facings, strict=True)]
        return float(np.mean(shown)) * (1 - _FOR_THE_FRONT * abs(np.sin(turn)) + _FOR_THE_RIGHT * np.sin(turn))

    turn = max(_TURNS, key=merit)
    return [[_flattened(pose, facing - turn) for pose in row] for row, facing in zip(rows, facings, strict=True)]


def _camera(angle: float) -> Floats:
    """Its columns are rightwards, upwards and towards the viewer."""
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, 0, sin], [0, 1, 0], [-sin, 0, cos]])


def _shown(row: Sequence[Pose], angle: float) -> float:
    """How far the bones reach from left to right, and how much that changes along the row."""
    reach = np.array([pose.bones for pose in row]) @ _camera(angle)[:, 0]
    return float(np.abs(reach).mean() + reach.std(axis=0).mean())


def _flattened(pose: Pose, angle: float) -> Silhouette:
    turn = np.eye(4)
    turn[:3, :3] = _camera(angle)
    parts = [(np.concatenate(part) @ turn, len(part.root)) for part in pose.parts]
    balls = np.concatenate([rods for rods, _ in parts]).reshape(-1, 4)
    low, high = (balls[:, :2] - balls[:, 3:]).min(axis=0), (balls[:, :2] + balls[:, 3:]).max(axis=0)
    origin = np.array([(low[0] + high[0]) / 2, low[1], 0, 0])
    # A limb lies in front unless it is well behind the trunk, so that a hand at the hip is not lost.
    depths = [parts[0][0][..., 2].mean() - 0.1, *(rods[rooted : rooted + 5, :, 2].mean() for rods, rooted in parts[1:])]
    layers, behind = [], np.zeros((0, 2, 4))
    for rods, rooted in (parts[place] for place in np.argsort(depths)):
        over = rods[rooted:][_touches(rods[rooted:], behind)]
        layers.append(Layer(_outline(rods - origin), _outline(over - origin) if len(over) else None))
        behind = np.concatenate([behind, rods])
    return Silhouette(layers, *(high - low).tolist())


def _touches(rods: Floats, others: Floats) -> np.ndarray:
    """Which rods may overlap one of the others in the picture, judged by a circle around each."""
    middles, other_middles = rods[..., :2].mean(axis=1), others[..., :2].mean(axis=1)
    reach, other_reach = (
        length(each[:, 1, :2] - each[:, 0, :2]) / 2 + each[..., 3].max(axis=1) for each in (rods, others)
    )
    return (length(middles[:, None] - other_middles) < reach[:, None] + other_reach).any(axis=1)


def _outline(rods: Floats) -> Path:
    """For each rod, two arcs and the tangents between them. All run the same way round, so they fill as one shape."""
    centres, radii = rods[..., 0] + 1j * rods[..., 1], rods[..., 3]
    heading = np.angle(centres[:, 1] - centres[:, 0])
    apart = np.maximum(length(rods[:, 1, :2] - rods[:, 0, :2]), 1e-9)
    half = np.arccos(((radii[:, 0] - radii[:, 1]) / apart).clip(-1, 1))  # of the arc at the second end
    arcs = []
    for end, (middle, sweep) in enumerate(((heading + np.pi, np.pi - half), (heading, half))):
        first, mid, last = (np.exp(1j * (middle + sign * sweep)) for sign in (-1, 0, 1))
        pull = 4j / 3 * np.tan(sweep / 4)  # of a cubic curve that follows a circle
        curve = first, first * (1 + pull), mid * (1 - pull), mid, mid * (1 + pull), last * (1 - pull), last
        arcs += [centres[:, end] + radii[:, end] * point for point in curve]
    points = np.column_stack([*arcs, arcs[0]]).ravel()
    return Path(np.column_stack([points.real, points.imag]), _ROD_CODES * len(rods))
