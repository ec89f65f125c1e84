"""The similarity tree, with a name and a body at each leaf. It always fits one page."""

from collections import Counter
from itertools import pairwise

import numpy as np

from motion_atlas.export.figures.lettering import LINE, width_of
from motion_atlas.export.figures.material import Material
from motion_atlas.export.figures.sheet import AXIS_HEIGHT, Drawing, Sheet
from motion_atlas.export.figures.silhouette import STATURE
from motion_atlas.figure_style import FAINT, NEUTRAL

WELL_SUPPORTED = 0.7

# From one tip to the next.
_TIGHTEST, _FOR_CLADES, _WIDEST = LINE, 4.6, 9.0
_BODY_HEIGHT = 14.0
_FOR_NAMES = 0.68  # their largest share of the width beside the bodies


def dendrogram(material: Material) -> Drawing:
    """With more clips than the page has lines, its tips are clades."""
    sheet = material.sheet()
    sheet.legend(material.palette.heading, material.palette.legend)
    room = sheet.bottom - sheet.top - AXIS_HEIGHT
    fits = material.count * _TIGHTEST + _BODY_HEIGHT <= room
    tree = _Tree(material, sheet, material.clades(material.count if fits else int(room / _FOR_CLADES) - 2), room)
    tree.draw_tips()
    tree.draw_branches()
    sheet.axis(tree.tips_x, sheet.left, tree.bottom, (tree.lowest, material.heights[-1]), "Distance")
    return sheet.finish(
        tree.bottom + AXIS_HEIGHT,
        f"Similarity tree of {material.count} clips, by {material.contents.settings['linkage']} linkage.",
        "It shows likeness of motion, not descent.",
        f"The scale starts at {tree.lowest:.3g}, below which only copies join." * (tree.lowest > 0),
        "A wedge is a clade. It bears the name of its most central clip, and the number of its others." * (not fits),
        "A line leads from each name to that clip's characteristic pose.",
        (
            f"A dot marks a clade with a bootstrap support of {WELL_SUPPORTED:.0%} or more; "
            "numbers give support in per cent, from 50 and where there is room."
        )
        * any(support is not None for support in material.contents.tree.support),
        material.palette.sentence(),
        material.doubt(tree.rows),
        material.in_full(tree.rows, tree.texts),
    )


class _Tree:
    """From left to right: branches, names, and bodies in several files, so that each may be several lines tall."""

    def __init__(self, material: Material, sheet: Sheet, tips: list[int], room: float) -> None:
        self.material, self.sheet, self.tips, self.rows = material, sheet, tips, list(map(material.medoid, tips))
        self.files = int(np.clip(round(_BODY_HEIGHT * len(tips) / room), 2, 4)) if sheet.is_wide else 2
        self.pitch = min(room / (len(tips) + self.files - 1), _WIDEST if sheet.is_wide else 2 * LINE + 0.5)
        self.bottom = sheet.top + (len(tips) + self.files - 1) * self.pitch
        self.y = {tip: sheet.top + (place + self.files / 2) * self.pitch for place, tip in enumerate(tips)}
        for node, children in enumerate(material.tree.children):
            if children and all(child in self.y for child in children):
                self.y[node] = sum(self.y[child] for child in children) / 2
        self.merges = list(self.y)[len(tips) :]

        self.stature = 0.88 * self.files * self.pitch
        self.tag_width = _widest([material.names[row].tag for row in self.rows])
        # In more than two files a line passes behind other bodies, so each body bears its number again.
        self.number_width = self.tag_width * (self.files > 2 and all(material.names[row].number for row in self.rows))
        self.widest_body = 0.8 * self.stature + 1.5 * bool(self.number_width)  # an arm may reach over the number
        self.file = 0.8 * self.stature + max(self.number_width - 2, 0)
        self.bodies_x = sheet.right - self.files * self.file
        self.counts = [f"+{size - 1}" * (size > 1) for size in (material.tree.sizes[tip] for tip in tips)]
        spare = self.bodies_x - sheet.left - self.tag_width - _widest(self.counts) - 1 - self.number_width / 2
        self.texts = [material.name_lines(row, _FOR_NAMES * spare, int(self.pitch / LINE)) for row in self.rows]
        self.tips_x = sheet.left + spare - _widest([line for lines in self.texts for line in lines])

        # Distinct clips all join far from zero, and the stretch before that shows nothing.
        distinct = [height for height in material.heights if height > material.contents.same_within]
        self.lowest = 0.8 * min(distinct, default=0)

    def draw_tips(self) -> None:
        material, sheet, leaders = self.material, self.sheet, []
        for place, (tip, row) in enumerate(zip(self.tips, self.rows, strict=True)):
            x, y, shape, color = self.tips_x + 1, self.y[tip], material.emblem(row), material.palette.colors[row]
            sheet.text(x + self.tag_width - 1.2, y, material.names[row].tag, "right", NEUTRAL)
            sheet.paragraph(x := x + self.tag_width, y, self.texts[place])
            sheet.text(x := x + _widest(self.texts[place]), y, self.counts[place], color=NEUTRAL)
            widest = self.widest_body
            scale = min(self.stature / STATURE, 0.97 * self.files * self.pitch / shape.height, widest / shape.width)
            middle = self.bodies_x + (place % self.files + 1) * self.file - widest / 2
            sheet.body(shape, middle, y + shape.height * scale / 2, scale * STATURE, color)
            end = middle + shape.left_at(shape.height / 2, 0.6 * LINE / scale) * scale - 0.6
            if self.number_width:
                sheet.text(end, y, material.names[row].number, "right", NEUTRAL)
                end -= width_of(material.names[row].number) + 0.5
            leaders.append([(min(x + _widest([self.counts[place]]), end), y), (end, y)])
            if tip >= material.count:
                self._draw_wedge(tip)
        sheet.lines(leaders, FAINT, 0.3)
        if self.files > 2 and not self.number_width:
            sheet.dots([end for _, end in leaders], NEUTRAL, 0.8, zorder=2.5)

    def draw_branches(self) -> None:
        material, paths, colors = self.material, [], []
        for node in self.merges:
            for child in material.tree.children[node]:
                corner = self._x(node), self.y[child]
                paths.append([(corner[0], self.y[node]), corner, (self._x(child), corner[1])])
                members = {material.palette.colors[row] for row in material.tree.leaves(child)}
                colors.append(members.pop() if len(members) == 1 else NEUTRAL)
        self.sheet.lines(paths, colors, 0.7)
        for node in self.merges[:-1]:
            self._draw_support(node, material.contents.tree.support[node - material.count] or 0)

    def _draw_wedge(self, tip: int) -> None:
        """It is shared among the colours as its clips are."""
        counts = Counter(self.material.palette.colors[row] for row in self.material.tree.leaves(tip))
        shares, y = np.cumsum([0, *counts.values()]) / counts.total() - 0.5, self.y[tip]
        rays = [[(self._x(tip), y + 0.25 * share), (self.tips_x, y + 0.8 * self.pitch * share)] for share in shares]
        fan = [upper + lower[::-1] for upper, lower in pairwise(rays)]
        self.sheet.shapes(fan, list(counts))

    def _draw_support(self, node: int, support: float) -> None:
        """The number goes in the node's fork, unless a branch or a wedge is in the way."""
        x, y, text = self._x(node), self.y[node], f"{100 * support:.0f}"
        if support >= WELL_SUPPORTED:
            self.sheet.dots([(x, y)], "black", 1, zorder=4)
        children = self.material.tree.children[node]
        if support >= 0.5 and all(self._x(child) - x > width_of(text) + 1.4 for child in children):
            self.sheet.text(x + 0.9, y, text, color=NEUTRAL)

    def _x(self, node: int) -> float:
        heights = self.material.heights
        return float(np.interp(heights[node], (self.lowest, heights[-1] or 1), (self.tips_x, self.sheet.left)))


def _widest(texts: list[str]) -> float:
    """With a gap after it."""
    return max((width_of(text) + 1.2 for text in texts if text), default=0)
