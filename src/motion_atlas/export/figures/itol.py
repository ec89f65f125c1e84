"""The figures' colours and names, as files to drop on the Newick tree in iTOL."""

from collections.abc import Iterable, Sequence

from motion_atlas.export.figures.material import Material
from motion_atlas.figure_style import NEUTRAL


def itol_annotations(material: Material, leaves: Sequence[str]) -> dict[str, str]:
    """The text of each file, by its stem. `leaves` are the clips' names in the Newick file."""
    palette = material.palette
    settings: list[tuple[str, ...]] = [("DATASET_LABEL", palette.heading), ("COLOR", NEUTRAL)]
    if palette.legend:
        classes, colors = zip(*palette.legend, strict=True)
        settings += [
            ("LEGEND_TITLE", palette.heading),
            ("LEGEND_SHAPES", *["1"] * len(colors)),
            ("LEGEND_COLORS", *colors),
            ("LEGEND_LABELS", *classes),
        ]
    branches = ((leaf, "branch", color, "normal", "2") for leaf, color in zip(leaves, palette.colors, strict=True))
    return {
        "itol-colors": _file("DATASET_COLORSTRIP", settings, zip(leaves, palette.colors, palette.classes, strict=True)),
        "itol-branches": _file("TREE_COLORS", [], branches),
        "itol-names": _file("LABELS", [], zip(leaves, map(str, material.names), strict=True)),
    }


def _file(kind: str, settings: Iterable[Sequence[str]], data: Iterable[Sequence[str]]) -> str:
    """The format has no quoting, so a tab or a line break within a cell becomes a space."""
    rows = [(kind,), ("SEPARATOR TAB",), *settings, ("DATA",), *data]
    return "".join("\t".join(" ".join(cell.split()) for cell in row) + "\n" for row in rows)
