"""The map, the dendrogram and the heat map, for print."""

import math
import textwrap

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from motion_atlas.arrays import Floats
from motion_atlas.atlas.catalog import Json
from motion_atlas.atlas.tree.hierarchy import Hierarchy
from motion_atlas.export.figures.tables import display_name
from motion_atlas.export.site.colorings import by_clade
from motion_atlas.figure_style import COLORS, NEUTRAL
from motion_atlas.settings import describe_method

MOST_NAMED = 300  # clips; beyond it, names would be too small to read
MOST_CELLS = 1500  # along a side of the heat map, which has about as many pixels
WELL_SUPPORTED = 0.7


class Plots:
    def __init__(self, catalog: Json, matrix: Floats) -> None:
        self.catalog, self.matrix = catalog, matrix
        self.movements, self.nodes = catalog["movements"], catalog["lineage_tree"]["nodes"]
        self.tree = Hierarchy.from_nodes(self.nodes)
        self.colors = [COLORS[index] if index >= 0 else NEUTRAL for index in by_clade(self.tree)["classOf"]]
        self.names = [display_name(each) + " †" * (each["quality"] != "verified") for each in self.movements]
        self.named = len(self.names) <= MOST_NAMED

    def _axes(self, width: float, height: float, caption: str) -> tuple[Figure, Axes]:
        figure, collection = Figure(figsize=(width, height), layout="constrained"), self.catalog["collection"]
        doubt = "† marks an unverified clip." if self.catalog["quality_summary"]["warning"] else ""
        text = " ".join(filter(None, (caption, doubt, collection["credit"])))
        figure.supxlabel(textwrap.fill(text, int(width * 19)), x=0.01, ha="left", fontsize=7, color=NEUTRAL)
        axes = figure.subplots()
        title = f"{collection['title']} ({describe_method(self.catalog['settings'])})"
        axes.set_title(textwrap.fill(title, int(width * 10)), loc="left")
        return figure, axes

    def map(self, layout: str) -> Figure:
        fidelity = self.catalog["map_fidelity"][layout]
        caption = (
            f"{'UMAP' if layout == 'map' else 'Faithful layout'} of the DTW distances. The axes mean nothing. "
            f"The closest point is the true nearest clip for {fidelity['nearest_kept']} of {len(self.names)}. "
            "Colours are clades, as in the dendrogram."
        )
        figure, axes = self._axes(10, 6.6, caption)
        points = np.array([[each[layout]["x"], each[layout]["y"]] for each in self.movements])
        axes.scatter(points[:, 0], points[:, 1], c=self.colors, s=np.clip(3000 / len(points), 4, 50), linewidths=0)
        axes.set_aspect("auto" if layout == "map" else "equal")
        axes.margins(0.07)
        axes.set_axis_off()
        if self.named:
            figure.draw_without_rendering()
            self._label_points(axes, points)
        return figure

    def _label_points(self, axes: Axes, points: Floats) -> None:
        """Each name goes on the first free side of its point; failing that its number; failing that nothing."""
        dots, taken = axes.transData.transform(points), list[Bbox]()
        sides = (
            (0, -6, "center", "top"),
            (0, 5, "center", "bottom"),
            (6, 0, "left", "center"),
            (-6, 0, "right", "center"),
        )
        for clip in sorted(range(len(points)), key=lambda clip: self.movements[clip]["quality"] == "verified"):
            point, name, color = points[clip], self.names[clip], self.colors[clip]
            number = f"{self.movements[clip]['id']}{' †' * name.endswith(' †')}"
            for text, (right, up, ha, va) in ((text, side) for text in (name, number) for side in sides):
                label = axes.annotate(
                    text, point, (right, up), textcoords="offset points", ha=ha, va=va, fontsize=7, color=color
                )
                box = label.get_window_extent()
                if not box.count_overlaps(taken) and not box.padded(3).count_contains(dots):
                    taken.append(box)
                    break
                label.remove()

    def dendrogram(self) -> Figure:
        caption = "Similarity of motion, not history."
        if self.catalog["lineage_tree"]["bootstrap_replicates"]:
            caption += f" Numbers are bootstrap support in %, from 50; dashed clades have under {WELL_SUPPORTED:.0%}."
        figure, axes = self._axes(7.2, 1.6 + 0.16 * len(self.names) if self.named else 9.5, caption)
        order, colors = self.tree.leaf_order, list(self.colors)
        rows, lines = np.argsort(order).tolist(), []
        for node, (left, right) in zip(self.nodes[len(order) :], self.tree.children[len(order) :], strict=True):
            rows.append((rows[left] + rows[right]) / 2)
            colors.append(colors[left] if colors[left] == colors[right] else NEUTRAL)
            for child in (left, right):
                path = [
                    (node["height"], rows[-1]),
                    (node["height"], rows[child]),
                    (self.nodes[child]["height"], rows[child]),
                ]
                support = self.nodes[child].get("support")
                lines.append((path, colors[child], "--" if support is not None and support < WELL_SUPPORTED else "-"))
            if self.named and node["parent"] and (node["support"] or 0) >= 0.5:
                place: Json = {"xytext": (2, 0), "textcoords": "offset points", "va": "center", "fontsize": 6}
                axes.annotate(f"{100 * node['support']:.0f}", (node["height"], rows[-1]), **place)
        if lines:
            paths, line_colors, styles = map(list, zip(*lines, strict=True))  # a tuple of two would be one style
            axes.add_collection(
                LineCollection(
                    paths, colors=line_colors, linestyles=styles, linewidths=0.9 if self.named else 0.3, clip_on=False
                )
            )
        tallest = self.nodes[-1]["height"] or 1
        axes.set(
            xlim=(1.02 * tallest, -0.04 * tallest), ylim=(len(order) - 0.4, -0.6), xlabel="DTW distance at the merge"
        )
        axes.yaxis.tick_right()
        axes.spines["left"].set_visible(False)
        self._name_ticks(axes, "y")
        return figure

    def heat_map(self) -> Figure:
        side, step = 4 + 0.125 * len(self.names) if self.named else 6.4, math.ceil(len(self.names) / MOST_CELLS)
        caption = "DTW distances, in the order of the tree's leaves." + f" One clip in {step} is shown." * (step > 1)
        figure, axes = self._axes(side + 0.8, side, caption)
        ordered = self.matrix[np.ix_(*[self.tree.leaf_order[::step]] * 2)]
        apart = ordered[ordered > 0]
        low, high = np.percentile(apart, (1, 99)) if apart.size else (0, 1)
        image = axes.imshow(
            ordered, cmap="magma", vmin=low, vmax=high, interpolation="nearest" if self.named else "none"
        )
        figure.colorbar(image, shrink=0.4, label="DTW distance", extend="both")
        self._name_ticks(axes, "x", rotation=90)
        self._name_ticks(axes, "y")
        return figure

    def _name_ticks(self, axes: Axes, which: str, rotation: int = 0) -> None:
        axis, order = getattr(axes, f"{which}axis"), self.tree.leaf_order if self.named else []
        axis.set_ticks(range(len(order)), [self.names[clip] for clip in order], fontsize=7, rotation=rotation)
        axis.set_tick_params(length=0)
        for label, clip in zip(axis.get_ticklabels(), order, strict=True):
            label.set_color(self.colors[clip])
