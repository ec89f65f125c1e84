"""A comparison as a figure: a band for each region, and the warping path beside them."""

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

from matplotlib.figure import Figure

from motion_atlas.errors import AtlasError
from motion_atlas.figure_style import COLORS, NEUTRAL, figure_style, render
from motion_atlas.files import write_bytes
from motion_atlas.skeleton import REGIONS

if TYPE_CHECKING:
    from motion_atlas.atlas.comparison import Comparison


def plot_comparison(comparison: "Comparison", path: Path | None) -> Figure:
    if path and path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise AtlasError(f"{path}: a plot is saved as .png, .svg or .pdf")
    costs, (first, second) = comparison.alignment.by_frame, comparison.names
    with figure_style():
        figure = Figure(figsize=(8.6, 4.2), layout="constrained")
        figure.suptitle(textwrap.fill(comparison.sentence, 120), x=0.01, ha="left", fontsize=10)
        order = (-comparison.alignment.shares).argsort(kind="stable").tolist()
        panels = figure.subplot_mosaic([[REGIONS[region], "path"] for region in order], width_ratios=(2.2, 1))
        for region in order:
            name, axes = REGIONS[region], panels[REGIONS[region]]
            if name == comparison.region and comparison.interval:
                axes.axvspan(*comparison.interval, color=COLORS[region], alpha=0.15, linewidth=0)
            axes.fill_between(comparison.times, costs[:, region], color=COLORS[region], linewidth=0)
            axes.set(xlim=(0, comparison.durations[0] or 1), ylim=(0, 1.05 * costs.max() or 1), yticks=[])
            axes.set_ylabel(
                f"{name.replace('-', ' ')}  {comparison.percents[name]}%", rotation=0, ha="right", va="center"
            )
            axes.spines["left"].set_visible(False)
            axes.tick_params(bottom=region == order[-1], labelbottom=region == order[-1])
        axes.set_xlabel(f"Seconds of {first}")

        warp = panels["path"]
        warp.plot(*comparison.path[[0, -1]].T, color=NEUTRAL, linewidth=0.6, linestyle=":")
        warp.plot(*comparison.path.T, color="black", linewidth=1.2)
        warp.set(
            xlabel=f"Seconds of {first}", ylabel=f"Seconds of {second}", title="Moments that are paired", box_aspect=1
        )
        if path:
            write_bytes(path, render(figure, path.suffix[1:].lower()))
    return figure
