"""A figure of an exact width, drawn from the top down in millimetres."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.collections import LineCollection, PathCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D

from motion_atlas.export.figures.lettering import LINE, shortened, width_of, wrapped
from motion_atlas.export.figures.silhouette import STATURE, Silhouette
from motion_atlas.figure_style import INK, MM_PER_INCH, NEUTRAL, TEXT_SIZE, TITLE_SIZE

MARGIN = 1.0
AXIS_HEIGHT = 8.0

_PAGE = 230.0  # what a journal's page leaves for a figure
_TWO_COLUMNS = 150.0
_TITLE_LINE = 4.2
_BELOW_MIDDLE = 0.85  # the baseline of text that is centred on a line
_SWATCH = 3.2


class Drawing(NamedTuple):
    figure: Figure
    caption: str


class Sheet:
    """x runs to the right and y downwards. Use it within `figure_style`."""

    def __init__(self, width: float, title: str | None = None) -> None:
        self.width, self.left, self.right, self.top = width, MARGIN, width - MARGIN, MARGIN
        self.inner, self.is_wide = width - 2 * MARGIN, width >= _TWO_COLUMNS
        self.bottom = max(_PAGE, 1.25 * width) - MARGIN  # a poster is taller too
        self._figure = Figure()
        self.axes = self._figure.add_axes((0, 0, 1, 1), autoscale_on=False)
        self.axes.set_axis_off()
        if lines := wrapped(title or "", self.inner, 4, TITLE_SIZE):
            for place, line in enumerate(lines):
                self.text(self.left, self.top + (place + 0.6) * _TITLE_LINE, line, size=TITLE_SIZE)
            self.top += len(lines) * _TITLE_LINE + 2

    def text(
        self, x: float, y: float, text: str, align: str = "left", color: str = INK, size: float = TEXT_SIZE
    ) -> None:
        """One line, centred on `y`."""
        if text:
            self.axes.text(x, y + _BELOW_MIDDLE, text, ha=align, color=color, fontsize=size, zorder=5)

    def paragraph(self, x: float, y: float, lines: Sequence[str], align: str = "left") -> None:
        """Lines that are centred on `y` together."""
        for place, line in enumerate(lines):
            self.text(x, y + (place - (len(lines) - 1) / 2) * LINE, line, align)

    def lines(self, paths: Any, color: Any = INK, width: Any = 0.5, **style: Any) -> None:
        """`width` is in points."""
        self._add(LineCollection(paths, colors=color, linewidths=width, **{"zorder": 2, **style}))

    def shapes(self, polygons: Any, color: Any, **style: Any) -> None:
        self._add(PolyCollection(polygons, facecolors=color, linewidths=0, **style))

    def boxes(self, corners: Any, color: Any, **style: Any) -> None:
        """Each is (left, top, right, bottom)."""
        self.shapes(np.reshape(corners, (-1, 4))[:, [[0, 1], [2, 1], [2, 3], [0, 3]]], color, **style)

    def dots(self, points: Any, color: Any, diameter: float, **style: Any) -> None:
        size = (diameter * 72 / MM_PER_INCH) ** 2
        x, y = np.reshape(points, (-1, 2)).T
        self.axes.scatter(x, y, size, color, edgecolors="white", linewidths=0.2, **style)

    def body(self, shape: Silhouette, x: float, floor: float, stature: float, color: str) -> None:
        """`stature` is how tall it would be if it stood. A white edge sets each limb off from what lies behind it."""
        place = Affine2D().scale(stature / STATURE, -stature / STATURE).translate(x, floor)
        edge = np.clip(0.035 * stature, 0.4, 0.9)
        coats = [
            (place.transform_path(path), fill, width)
            for layer in shape.layers
            for path, fill, width in ((layer.outlined, "white", edge), (layer.shape, color, 0))
            if path is not None
        ]
        paths, fills, widths = map(list, zip(*coats, strict=True))
        style: dict[str, Any] = {"edgecolors": "white", "joinstyle": "round", "snap": False, "zorder": 3}
        self._add(PathCollection(paths, facecolors=fills, linewidths=widths, **style))

    def axis(self, start: float, end: float, y: float, limits: tuple[float, float], label: str) -> None:
        """A scale from `limits[0]` at x = `start` to `limits[1]` at `end`. It takes AXIS_HEIGHT below `y`."""
        low, high = limits[0], limits[1] if limits[1] > limits[0] else limits[0] + 1
        locator = MaxNLocator(max(2, int(abs(end - start) / 8)), steps=(1, 2, 5, 10))
        values = [value for value in locator.tick_values(low, high) if low <= value <= high]
        places = np.interp(values, (low, high), (start, end))
        self.lines([[(start, y), (end, y)], *([(x, y), (x, y + 0.9)] for x in places)])
        for x, text in zip(places, (f"{value:.4g}" for value in values), strict=True):
            self.text(self.within(x, text), y + 2.7, text, "center")
        label = shortened(label, self.inner)
        self.text(self.within((start + end) / 2, label), y + 6, label, "center", NEUTRAL)

    def within(self, x: float, text: str) -> float:
        """The nearest middle for a text at which all of it is on the sheet."""
        return min(max(x, self.left + width_of(text) / 2), self.right - width_of(text) / 2)

    def legend(self, heading: str, colors: Sequence[tuple[str, str]]) -> None:
        """A swatch for each (name, colour), in rows under `top`, which moves down."""
        if not colors:
            return
        heading, y = shortened(heading, self.inner / 2), self.top + LINE / 2
        self.text(self.left, y, heading, color=NEUTRAL)
        x = self.left + (width_of(heading) + 2.5) * bool(heading)
        for name, color in colors:
            text = shortened(name, min(self.inner - _SWATCH, 55))
            if x + _SWATCH + width_of(text) > self.right:
                x, y = self.left, y + LINE + 0.3
            self.boxes((x, y - 1.1, x + 2.2, y + 1.1), color)
            self.text(x + _SWATCH, y, text)
            x += _SWATCH + width_of(text) + 3
        self.top = y + LINE / 2 + 2

    def finish(self, bottom: float, *sentences: str) -> Drawing:
        """Cut the sheet off under `bottom`. The sentences that are not empty are its caption."""
        height = bottom + MARGIN
        self._figure.set_size_inches(self.width / MM_PER_INCH, height / MM_PER_INCH)
        self.axes.set(xlim=(0, self.width), ylim=(height, 0), aspect="auto")
        return Drawing(self._figure, " ".join(filter(None, sentences)))

    def _add(self, collection: Any) -> None:
        collection.set_clip_on(False)
        self.axes.add_collection(collection, autolim=False)
