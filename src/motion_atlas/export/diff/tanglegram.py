"""The two trees face to face, with a line from each clip in one to the same clip in the other."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from motion_atlas.export.diff.trees import Dendrogram, shared_clades
from motion_atlas.figure_style import COLORS, FAINT, MM_PER_INCH, NEUTRAL, TEXT_SIZE, figure_style, save_plot

_MOST_NAMED = 300  # clips
_WIDTH, _ROW = 180 / MM_PER_INCH, 0.135  # inches
_LONGEST_NAME = 32


def plot_tanglegram(
    trees: tuple[Dendrogram, Dendrogram], names: Sequence[str], titles: Sequence[str], path: Path
) -> None:
    """Write the figure as .png, .svg or .pdf. `names` are by leaf, and `titles` by tree."""
    count, is_named = len(names), len(names) <= _MOST_NAMED
    colors, width = _leaf_colors(*trees), 0.9 if is_named else 0.2
    with figure_style(TEXT_SIZE):
        figure = Figure(figsize=(_WIDTH, 1.3 + _ROW * count if is_named else 9), layout="constrained")
        figure.get_layout_engine().set(wspace=0, w_pad=0.03)  # type: ignore[union-attr, call-arg]
        left, middle, right = figure.subplots(1, 3)
        for axes, tree, other, title in zip((left, right), trees, trees[::-1], titles, strict=True):
            _draw_tree(axes, tree, shared_clades(tree, other), colors, width)
            axes.set_title(textwrap.fill(title, 50), loc="left" if axes is left else "right", fontsize=8)
            if is_named:
                axes.set_yticks(tree.places, list(map(_shortened, names)))
        left.invert_xaxis()
        left.yaxis.tick_right()

        across = np.linspace(0, 1, 24)
        starts, ends = (tree.places[:, None] for tree in trees)
        heights = starts + (ends - starts) * (3 * across**2 - 2 * across**3)
        lines = np.stack(np.broadcast_arrays(across, heights), axis=-1)
        grey_first = sorted(range(count), key=lambda leaf: bool(colors[leaf]))
        inks = [colors[leaf] or FAINT for leaf in grey_first]
        middle.add_collection(LineCollection(list(lines[grey_first]), colors=inks, linewidths=width))
        middle.set(xlim=(0, 1), ylim=left.get_ylim())
        middle.set_axis_off()
        caption = "A line joins each clip to itself. Clades that both trees have are coloured, and the others are grey."
        figure.supxlabel(caption, fontsize=TEXT_SIZE, color=NEUTRAL)
        save_plot(figure, path)


def _leaf_colors(tree: Dendrogram, other: Dendrogram) -> list[str | None]:
    """One colour for each of the largest shared clades, the whole tree apart, and None outside them."""
    shape, shared = tree.shape, shared_clades(tree, other)
    colors: list[str | None] = [None] * shape.leaf_count
    waiting, used = list(shape.children[shape.root]), 0
    while waiting:
        node = waiting.pop()
        if shared[node] and shape.children[node]:
            for leaf in shape.leaves(node):
                colors[leaf] = COLORS[used % len(COLORS)]
            used += 1
        else:
            waiting += shape.children[node]
    return colors


def _draw_tree(axes: Axes, tree: Dendrogram, shared: list[bool], colors: list[str | None], width: float) -> None:
    places, of_node, lines, inks = tree.places.tolist(), list(colors), [], []
    for node, children in enumerate(tree.shape.children[len(colors) :], len(colors)):
        one, other = ((tree.heights[child], places[child]) for child in children)
        lines.append([one, (tree.heights[node], one[1]), (tree.heights[node], other[1]), other])
        places.append((one[1] + other[1]) / 2)
        of_node.append(of_node[children[0]])
        inks.append(of_node[node] if shared[node] and node != tree.shape.root else NEUTRAL)
    axes.add_collection(LineCollection(lines, colors=inks, linewidths=width))
    axes.set(xlim=(0, 1.02 * max(tree.heights) or 1), ylim=(len(colors) - 0.4, -0.6), yticks=[])
    axes.set_xlabel("Distance")
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)


def _shortened(name: str) -> str:
    """A name of words loses its last ones. That of a file loses its middle, since those tend to differ at the end."""
    if " " in name or len(name) <= _LONGEST_NAME:
        return textwrap.shorten(name, _LONGEST_NAME, placeholder="…")
    return f"{name[:8]}…{name[9 - _LONGEST_NAME :]}"
