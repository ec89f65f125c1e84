"""The distances of all pairs, in the order of the tree's leaves."""

import math
from typing import Any

import numpy as np
from matplotlib.colors import to_rgb

from motion_atlas.export.figures.lettering import LINE, shortened, width_of
from motion_atlas.export.figures.material import Material
from motion_atlas.export.figures.sheet import AXIS_HEIGHT, Drawing, Sheet
from motion_atlas.figure_style import NEUTRAL

MOST_CELLS = 1500  # along a side, which has about as many pixels

_STRIP, _GAP = 1.6, 0.5
_SCALE_HEIGHT = 5.5 + AXIS_HEIGHT
_MOST_STRETCH = 1.5  # of a cell's height over its width, to make room for names
_LARGEST_CELL = 12.0
_COLORS = "magma"


def heat_map(material: Material) -> Drawing:
    sheet, palette, step = material.sheet(), material.palette, math.ceil(material.count / MOST_CELLS)
    sheet.legend(palette.heading, palette.legend)
    order = material.tree.leaf_order[::step]
    room, band = sheet.bottom - sheet.top - _SCALE_HEIGHT - LINE, _STRIP + _GAP
    names = [shortened(str(material.names[row]), 0.36 * sheet.inner) for row in order[: int(room / LINE)]]
    margin = max(map(width_of, names)) + 1
    width, height = sheet.inner - margin - band, len(order) * LINE
    is_named = height <= min(room - band, _MOST_STRETCH * width)
    width = min(width if is_named else sheet.inner - band, room - band, _LARGEST_CELL * len(order))
    height = max(height, width) if is_named else width
    left, top = sheet.left + margin * is_named + band, sheet.top + band

    if is_named:
        for place, name in enumerate(names):
            sheet.text(left - band - 1, top + (place + 0.5) * height / len(order), name, "right")
    numbers = [material.names[row].number for row in order]
    is_numbered = is_named and all(numbers) and max(map(width_of, numbers)) + 0.8 <= 2 * width / len(order)
    bottom = top + height
    if is_numbered:
        levels = 1 if max(map(width_of, numbers)) + 0.8 <= width / len(order) else 2
        for place, number in enumerate(numbers):
            x = sheet.within(left + (place + 0.5) * width / len(order), number)
            sheet.text(x, bottom + (place % levels + 0.6) * LINE, number, "center", NEUTRAL)
        bottom += levels * LINE

    ordered = material.contents.matrix[np.ix_(order, order)]
    apart = ordered[ordered > 0]
    low, high = np.percentile(apart, (1, 99)).tolist() if apart.size else (0, 1)
    low *= low < high
    colors = np.array([[to_rgb(palette.colors[row]) for row in order]])
    _image(sheet, ordered, (left, top, width, height), cmap=_COLORS, vmin=low, vmax=high)
    _image(sheet, colors, (left, top - band, width, _STRIP))
    _image(sheet, colors.swapaxes(0, 1), (left - band, top, _STRIP, height))
    scale = min(max(width, 30), 50)
    _image(sheet, np.linspace(0, 1, 256)[None], (left, bottom + 2.5, scale, 2), cmap=_COLORS)
    sheet.axis(left, left + scale, bottom + 4.5, (low, high), "Distance")
    return sheet.finish(
        bottom + 4.5 + AXIS_HEIGHT,
        f"The distances between {material.count} clips; darker is more alike.",
        "Rows and columns are both in the order of the tree's leaves.",
        f"One clip in {step} is shown." * (step > 1),
        "The scale leaves out the lowest and the highest 1% of the distances.",
        palette.sentence("The strips' colours"),
        material.doubt(order if is_named else []),
    )


def _image(sheet: Sheet, values: np.ndarray, box: tuple[float, float, float, float], **colors: Any) -> None:
    left, top, width, height = box
    sheet.axes.imshow(values, extent=(left, left + width, top + height, top), interpolation="none", **colors)
