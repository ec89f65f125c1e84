"""The colour of each clip: by a column of the labels, or by its clade."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import to_hex

from motion_atlas.atlas.labels import USUAL_CLASS_COLUMNS, Label, find_column
from motion_atlas.atlas.tree.hierarchy import Hierarchy
from motion_atlas.export.site.colorings import by_clade, by_column
from motion_atlas.figure_style import COLORS, NEUTRAL
from motion_atlas.settings import Settings

_CLADE = "clade"


class Palette(NamedTuple):
    column: str | None  # None for clades
    colors: list[str]  # by clip
    classes: list[str]  # by clip
    legend: list[tuple[str, str]]  # each class and its colour

    @property
    def heading(self) -> str:
        return (self.column or _CLADE).capitalize()

    def sentence(self, subject: str = "Colours") -> str:
        if self.column:
            return f"{subject} show the column “{self.column}” of the labels."
        return f"{subject} mark the largest clades of the similarity tree; grey clips are in none of them." * (
            set(self.colors) != {NEUTRAL}
        )


def choose_palette(labels: Sequence[Label], tree: Hierarchy, settings: Settings) -> Palette:
    """By `figure_color_by`; without it, by the labels' class if they have one, as the pages do."""
    named = settings["figure_color_by"]
    if named and named.strip().casefold() in (_CLADE, f"{_CLADE}s"):
        column = find_column(labels, "figure_color_by", None, named.strip().casefold())
    else:
        usual = " ".join((settings["label_column"] or "").split()).casefold(), *USUAL_CLASS_COLUMNS
        column = find_column(labels, "figure_color_by", named, *usual)
    cells = [label.get(column, "") for label in labels] if column else []
    coloring = by_column(cells) if column else by_clade(tree)
    names, class_of = coloring["classes"], coloring["classOf"]
    shown = sorted(index for index, _ in Counter(index for index in class_of if index >= 0).most_common(len(COLORS)))
    ramp = map(to_hex, colormaps["viridis"](np.linspace(0.05, 0.8, len(shown))))  # its last fifth is lost on white
    entries = {
        index: (names[index], color)
        for index, color in zip(shown, ramp if coloring["ordered"] else COLORS, strict=False)
    }
    rest = ("Other" if len(shown) < len(names) else "None", NEUTRAL)
    by_clip = [entries.get(index, rest) for index in class_of]
    legend = [*entries.values(), *[rest] * (bool(column) and rest in by_clip)] if entries else []
    return Palette(column, [color for _, color in by_clip], [name for name, _ in by_clip], legend)
