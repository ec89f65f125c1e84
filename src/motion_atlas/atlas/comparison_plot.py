"""A comparison as a figure: a band for each region, and the warping path beside them."""

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

from matplotlib.figure import Figure

from motion_atlas.figure_style import INK, MM_PER_INCH, NEUTRAL, REGION_COLORS, TEXT_SIZE, figure_style, save_plot
from motion_atlas.skeleton import REGIONS

if TYPE_CHECKING:
    from motion_atlas.atlas.comparison import Comparison

_SIZE = (180 / MM_PER_INCH, 78 / MM_PER_INCH)


def plot_comparison(comparison: "Comparison", path: Path | None) -> Figure:
    costs = comparison.alignment.by_frame * (not comparison.same_motion)  # rounding is no difference
    first, second = (textwrap.fill(f"Seconds of {'clip ' * name.isdigit()}{name}", 36) for name in comparison.names)
    with figure_style(TEXT_SIZE + 1):
        figure = Figure(figsize=_SIZE, dpi=130, layout="constrained")
        figure.suptitle(textwrap.fill(comparison.sentence, 125), x=0.01, ha="left", fontsize="medium")
        order = (-comparison.alignment.shares).argsort(kind="stable").tolist()
        panels = figure.subplot_mosaic([[REGIONS[region], "path"] for region in order], width_ratios=(2, 1))
        for region in order:
            name, axes, color = REGIONS[region], panels[REGIONS[region]], REGION_COLORS[REGIONS[region]]
            if name == comparison.region and comparison.interval:
                axes.axvspan(*comparison.interval, color=color, alpha=0.15, linewidth=0)
            axes.fill_between(comparison.times, costs[:, region], color=color, linewidth=0)
            axes.set(xlim=(0, comparison.durations[0] or 1), ylim=(0, 1.05 * costs.max() or 1), yticks=[])
            share = f"  {comparison.percents[name]}%" * (not comparison.same_motion)
            axes.set_ylabel(name.replace("-", " ") + share, rotation=0, ha="right", va="center")
            axes.spines["left"].set_visible(False)
            axes.tick_params(bottom=region == order[-1], labelbottom=region == order[-1])
        axes.set_xlabel(first)

        warp = panels["path"]
        warp.plot(*comparison.path[[0, -1]].T, color=NEUTRAL, linewidth=0.6, linestyle=":", label="an even pace")
        warp.plot(*comparison.path.T, color=INK, linewidth=1.1, label="paired moments")
        warp.margins(0)
        warp.set(xlabel=first, ylabel=second)
        warp.legend(frameon=False, fontsize=TEXT_SIZE, loc="upper left", reverse=True, handlelength=1.4)
        if path:
            save_plot(figure, path)
    return figure
