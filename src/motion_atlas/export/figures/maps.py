"""A map with a dot for each clip, and as many bodies as there is room for."""

import math
from itertools import islice
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, length
from motion_atlas.atlas.maps.fidelity import map_fidelity
from motion_atlas.export.figures.key import draw_key
from motion_atlas.export.figures.lettering import LINE, width_of
from motion_atlas.export.figures.material import Material
from motion_atlas.export.figures.placement import clear_spots, place
from motion_atlas.export.figures.sheet import Drawing
from motion_atlas.export.figures.silhouette import STATURE

_STATURES = (22, 19, 16.5, 14.5, 13, 11.5, 10, 9, 8, 7, 6)
_NAMED_FROM = 11  # the stature below which names give way to numbers and a key
_SMALL = 8  # bodies go below this stature only for lack of room
_NAME_WIDTH = 19.0
_FILL = 0.36  # the share of the map that bodies may take
_NEAR = 0.25  # statures from a body to its dot, on average
_MOST_BODIES = 150
_SAMPLE_AREA = 750.0  # square millimetres for each body, where only some clips have one
_DOT = 1.4  # the room under a body's feet


class _Scene(NamedTuple):
    points: Floats  # (clip, xy)
    rows: list[int]  # the clips that have a body
    texts: list[list[str]]  # the lines under each
    feet: Floats  # (body, xy)
    stature: float


def draw_map(material: Material, layout: str) -> Drawing:
    """`layout` is "map" or "faithful_map"."""
    sheet, palette, coordinates = material.sheet(), material.palette, material.contents.coordinates[layout]
    sheet.legend(palette.heading, palette.legend)
    height = sheet.inner * (0.8 if sheet.is_wide else 1.5) * np.clip(material.count / 24, 0.4, 1) ** 0.5
    stage = _Stage(material, coordinates, np.array([sheet.inner, min(height, sheet.bottom - sheet.top)]), layout)
    numbers = [name.number for name in material.names]
    if not all(numbers):
        numbers = [str(row + 1) for row in range(material.count)]
    tags = [number + name.mark for number, name in zip(numbers, material.names, strict=True)]

    names = [_name_under(material, row) for row in range(material.count)]
    named = None if material.in_full(range(material.count), names) else stage.with_all(names, _NAMED_FROM)
    numbered = None if named else stage.with_all([[tag] for tag in tags], 0)
    points, rows, texts, feet, stature = named or numbered or stage.with_some()
    is_sample, heights = not (named or numbered), [material.emblem(row).height * stature / STATURE for row in rows]
    shift = np.array([sheet.left, sheet.top - min((feet[:, 1] - heights).min(), points[:, 1].min()) + 1])
    feet, points = feet + shift, points + shift

    for row, lines, (x, y) in zip(rows, texts, feet, strict=True):
        sheet.body(material.emblem(row), x, y - _DOT / 2, stature, palette.colors[row])
        sheet.paragraph(x, y + 0.3 + LINE * len(lines) / 2, lines, "center")
    sheet.lines(np.stack([points[rows], feet], axis=1), [palette.colors[row] for row in rows], 0.35, alpha=0.7)
    diameter = float(np.clip(0.13 * math.sqrt(stage.area.prod() / material.count), 0.6, 1.4 if is_sample else 1.0))
    sheet.dots(points, palette.colors, diameter, zorder=2.5 if is_sample else 4)
    sheet.top = max((feet[:, 1] + LINE * np.array(list(map(len, texts)))).max(), points[:, 1].max()) + 1

    key = draw_key(material, sheet, tags) if numbered and any(name.text for name in material.names) else ""
    kept = map_fidelity(material.contents.matrix, coordinates)["nearest_kept"]
    return sheet.finish(
        sheet.top,
        f"{'UMAP' if layout == 'map' else 'Faithful map'} of the distances between {material.count} clips.",
        "Each dot is a clip, and clips that move alike lie close together; the axes mean nothing.",
        f"For {kept} of the {material.count}, the closest dot is the true nearest clip.",
        f"The bodies are the characteristic poses of the most central clips of {len(rows)} clades."
        if is_sample
        else "Each body is the clip's characteristic pose.",
        "A body stands on its dot, or is tied to it by a line.",
        palette.sentence(),
        material.doubt([] if is_sample else rows),
        key,
    )


class _Stage(NamedTuple):
    material: Material
    coordinates: Floats
    area: Floats
    layout: str

    def with_all(self, texts: list[list[str]], least: float) -> _Scene | None:
        """None if the clips have no room at a stature of `least`. Bodies shrink a little to stand near their dots."""
        scenes = (self._try(texts, stature) for stature in _STATURES if stature >= least and len(texts) <= _MOST_BODIES)
        scene = None
        for scene in islice(filter(None, scenes), 3):
            if scene.stature <= _SMALL or length(scene.feet - scene.points).mean() < _NEAR * scene.stature:
                break
        return scene

    def _try(self, texts: list[list[str]], stature: float) -> _Scene | None:
        rows = list(range(len(texts)))
        points, sizes, to_feet = self._measure(rows, texts, stature)
        if sizes.prod(axis=1).sum() > _FILL * self.area.prod():
            return None
        captions = np.array([(max(map(width_of, lines)), LINE * len(lines) - 0.8) for lines in texts])
        centres = place(points - to_feet, sizes, self.area, points, captions)
        return None if centres is None else _Scene(points, rows, texts, centres + to_feet, stature)

    def with_some(self) -> _Scene:
        count = int(np.clip(self.area.prod() / _SAMPLE_AREA, 14, _MOST_BODIES))
        rows = list(map(self.material.medoid, self.material.clades(count)))
        texts, stature = [list[str]() for _ in rows], min(0.45 * math.sqrt(self.area.prod() / count), _STATURES[0])
        points, sizes, to_feet = self._measure(rows, texts, stature)
        return _Scene(
            points, rows, texts, clear_spots(points[rows] - to_feet, sizes, self.area, points) + to_feet, stature
        )

    def _measure(self, rows: list[int], texts: list[list[str]], stature: float) -> tuple[Floats, Floats, Floats]:
        """Every clip's point, the size of each body with its text, and the way from its middle to its feet."""
        bodies = np.array([(each.width, each.height) for each in map(self.material.emblem, rows)]) * stature / STATURE
        widths = [max(map(width_of, lines), default=0) + 1.2 for lines in texts]
        below = LINE * np.array(list(map(len, texts))) + 0.3
        sizes = np.column_stack([np.maximum(bodies[:, 0], widths), bodies[:, 1] + _DOT / 2 + below])
        to_feet = np.column_stack([np.zeros(len(rows)), sizes[:, 1] / 2 - below])

        # A tall sheet turns the map on end. Only the faithful map has a shape to keep.
        points = self.coordinates[:, ::-1] if self.area[1] > self.area[0] else self.coordinates * (1, -1)
        low, high = np.array([0.45 * stature, stature + 1]), self.area - (0.45 * stature, below.max() + 1)
        scale = (high - low) / np.maximum(np.ptp(points, axis=0), 1e-9)
        points = (points - (points.min(axis=0) + points.max(axis=0)) / 2) * (
            scale if self.layout == "map" else scale.min()
        )
        return points + (low + high) / 2, sizes, to_feet


def _name_under(material: Material, row: int) -> list[str]:
    width = max([_NAME_WIDTH, *map(width_of, material.names[row].text.split())])
    first, *rest = material.name_lines(row, width, 3) or [""]
    return [f"{material.names[row].tag} {first}".strip(), *rest]
