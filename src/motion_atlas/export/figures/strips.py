"""Bodies in a row: the key poses of one clip, and of two clips at the moments that DTW pairs."""

from collections.abc import Sequence

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.export.figures.lettering import LINE, wrapped
from motion_atlas.export.figures.material import Material
from motion_atlas.export.figures.sheet import AXIS_HEIGHT, Drawing, Sheet
from motion_atlas.export.figures.silhouette import STATURE, Silhouette, silhouettes
from motion_atlas.figure_style import FAINT, NEUTRAL, REGION_COLORS
from motion_atlas.model.key_poses import key_poses
from motion_atlas.skeleton import REGIONS

PAIR_COLORS = ("#1b4f72", "#b5651d")

_TIE = 4.0  # the height of the line from a pose to its moment
_RIBBON, _CHART = 9.0, 17.0
_RUNGS = 40


def strip(material: Material, row: int) -> Drawing:
    sheet, duration, color = material.sheet(), material.duration(row), material.palette.colors[row]
    times = key_poses(material.contents.moments.moments(row), _pose_count(sheet))
    [shapes] = silhouettes(material.poses(row, times))
    places, stature = in_file([shapes], sheet.left, sheet.inner)
    y = _heading(material, sheet, row, sheet.top)
    y = draw_row(sheet, shapes, places, y, stature, color) + 0.5
    y = _stamps(sheet, places, times, y)
    _ties(sheet, places, y, _along(sheet, times, duration), y + _TIE, color)
    sheet.axis(sheet.left, sheet.right, y + _TIE, (0, duration), "Seconds")
    return sheet.finish(
        y + _TIE + AXIS_HEIGHT,
        f"Key poses of {material.names[row]}.",
        f"The clip lasts {duration:.1f} s. It is cut into {len(times)} runs of like poses, and each run gives one.",
        "All are seen from one direction, and travel across the floor is left out.",
        material.doubt([row]),
    )


def aligned_pair(material: Material, first: int, second: int) -> Drawing:
    sheet, ids = material.sheet(), material.contents.ids
    comparison = material.queries.compare(ids[first], ids[second])
    own_times = key_poses(material.contents.moments.moments(first), _pose_count(sheet))
    # Where the path pairs one moment with several, the middle one stands for them.
    moments, step = np.unique(comparison.path[:, 0], return_inverse=True)
    partners = np.bincount(step, comparison.path[:, 1]) / np.bincount(step)
    times = own_times, np.interp(own_times, moments, partners).tolist()
    shapes = silhouettes(material.poses(first, times[0]), material.poses(second, times[1]))
    places, stature = in_file(shapes, sheet.left, sheet.inner)
    marks = [_along(sheet, *each) for each in zip(times, comparison.durations, strict=True)]

    y = _heading(material, sheet, first, sheet.top)
    y = draw_row(sheet, shapes[0], places, y, stature, PAIR_COLORS[0]) + 0.5
    y = _stamps(sheet, places, times[0], y)
    upper, lower = y + _TIE, y + _TIE + _RIBBON
    rungs = np.linspace(0, comparison.durations[0], _RUNGS + 1)
    ends = [
        _along(sheet, *each)
        for each in zip((rungs, np.interp(rungs, moments, partners)), comparison.durations, strict=True)
    ]
    for (tops, bottoms), color, width in ((ends, FAINT, 0.4), (marks, NEUTRAL, 0.7)):
        sheet.lines([[(top, upper), (bottom, lower)] for top, bottom in zip(tops, bottoms, strict=True)], color, width)
    sheet.lines([[(sheet.left, level), (sheet.right, level)] for level in (upper, lower)], PAIR_COLORS, 1.2)
    _ties(sheet, places, y, marks[0], upper, PAIR_COLORS[0])
    _ties(sheet, places, lower + _TIE, marks[1], lower, PAIR_COLORS[1])
    y = _stamps(sheet, places, times[1], lower + _TIE)
    y = draw_row(sheet, shapes[1], places, y + 0.5, stature, PAIR_COLORS[1])
    y = _heading(material, sheet, second, y + 1.5)

    if not comparison.same_motion:
        sheet.top, order = y + 2, np.argsort(-comparison.alignment.shares, kind="stable")
        regions = [REGIONS[region] for region in order]
        legend = [(f"{name.replace('-', ' ')} {comparison.percents[name]}%", REGION_COLORS[name]) for name in regions]
        sheet.legend("Difference", legend)
        y = _stack(sheet, comparison.alignment.by_frame[:, order], [color for _, color in legend])
        sheet.axis(sheet.left, sheet.right, y, (0, comparison.durations[0]), "Seconds of the upper clip")
        y += AXIS_HEIGHT
    return sheet.finish(
        y,
        f"{material.names[first]} (above) and {material.names[second]} (below), aligned by dynamic time warping.",
        "Under each key pose of the first is the moment of the second that is paired with it.",
        "The two bars are the whole clips, of {:.1f} and {:.1f} s, and grey lines join paired moments.".format(
            *comparison.durations
        ),
        "The second was compared as its mirror image, and is drawn as it was recorded." * comparison.mirrored,
        "The chart shows each body region's part in the difference over time." * (not comparison.same_motion),
        f"The distance is {comparison.distance:.3f}.",
        comparison.sentence,
        material.doubt([first, second]),
    )


def closest_pair(material: Material) -> tuple[int, int]:
    """Of the verified clips, if there are two."""
    rows = np.flatnonzero(material.verified) if material.verified.sum() > 1 else np.arange(material.count)

    def nearest(row: int) -> tuple[float, int, int]:
        distances = np.where(rows == row, np.inf, material.contents.matrix[row][rows])
        return float(distances.min()), row, int(rows[distances.argmin()])

    return min(map(nearest, rows.tolist()))[1:]


def in_file(
    rows: Sequence[Sequence[Silhouette]], left: float, width: float, tallest: float = 30
) -> tuple[Floats, float]:
    """The x of each column of bodies, and the largest stature at which they stand apart."""
    widths = np.array([[shape.width for shape in row] for row in rows]).max(axis=0).clip(0.45 * STATURE) + 0.12
    scale = min(width / widths.sum(), tallest / STATURE)
    widths = widths * scale + (width - scale * widths.sum()) / len(widths)
    return left + widths.cumsum() - widths / 2, scale * STATURE


def draw_row(
    sheet: Sheet, shapes: Sequence[Silhouette], places: Floats, top: float, stature: float, color: str
) -> float:
    """Returns the y of the floor."""
    floor = top + max(shape.height for shape in shapes) * stature / STATURE
    for shape, x in zip(shapes, places, strict=True):
        sheet.body(shape, x, floor, stature, color)
    return floor


def _pose_count(sheet: Sheet) -> int:
    return round(2.3 + sheet.width / 31)  # five in one column, and eight in two


def _along(sheet: Sheet, times: Sequence[float] | Floats, duration: float) -> Floats:
    return np.interp(times, (0, duration or 1), (sheet.left, sheet.right))


def _heading(material: Material, sheet: Sheet, row: int, top: float) -> float:
    lines = wrapped(str(material.names[row]), sheet.inner, 2)
    sheet.paragraph(sheet.left, top + len(lines) * LINE / 2, lines)
    return top + len(lines) * LINE + 1


def _stamps(sheet: Sheet, places: Floats, times: Sequence[float], top: float) -> float:
    for x, time in zip(places, times, strict=True):
        sheet.text(sheet.within(x, f"{time:.1f} s"), top + 0.6 * LINE, f"{time:.1f} s", "center")
    return top + 1.2 * LINE


def _ties(sheet: Sheet, places: Floats, y: float, marks: Floats, level: float, color: str) -> None:
    sheet.lines([[(x, y), (mark, level)] for x, mark in zip(places, marks, strict=True)], color, 0.4)
    sheet.dots([(mark, level) for mark in marks], color, 1.4, zorder=4, clip_on=False)


def _stack(sheet: Sheet, costs: Floats, colors: list[str]) -> float:
    """`costs` is (time, band). Returns the y of the chart's foot."""
    foot, x = sheet.top + _CHART, np.linspace(sheet.left, sheet.right, len(costs))
    edges = foot - np.pad(costs.cumsum(axis=1), ((0, 0), (1, 0))).T * _CHART / (costs.sum(axis=1).max() or 1)
    bands = [np.column_stack([[*x, *x[::-1]], [*edges[at], *edges[at + 1][::-1]]]) for at in range(len(colors))]
    sheet.shapes(bands, colors, alpha=0.85)
    return foot
