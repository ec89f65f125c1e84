"""The evaluation as one self-contained page."""

import base64
from importlib.resources import files
from typing import Any

import jinja2
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from motion_atlas.errors import abridged
from motion_atlas.figure_style import COLORS, figure_style, render


def evaluation_page(evaluation: dict[str, Any]) -> str:
    with figure_style():
        figures = {
            "robustness": _robustness(evaluation["robustness"]),
            "support": _support(evaluation["tree"]["support"]),
        }
        if evaluation["labels"]:
            figures["confusion"] = _confusion(evaluation["labels"])
        plots = {name: base64.b64encode(render(figure, "svg")).decode() for name, figure in figures.items()}
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    environment.filters["percent"] = lambda share: "not defined" if share is None else f"{share:.1%}"
    environment.filters["abridged"] = abridged
    template = environment.from_string((files(__package__) / "page.html").read_text("utf-8"))
    return template.render(**evaluation, plots=plots)


def _robustness(results: dict[str, dict[str, Any]]) -> Figure:
    figure = Figure(figsize=(7, 2.4), layout="constrained")
    axes = figure.subplots()
    tried = [each for each in results.values() if each["tried"]]
    shares = [100 * each["found"] / each["tried"] for each in tried]
    bars = axes.barh([each["description"] for each in tried], shares, height=0.6, color=COLORS[0])
    axes.bar_label(bars, [f"{each['found']} of {each['tried']}" for each in tried], padding=4)
    axes.set(xlim=(0, 118), xticks=range(0, 101, 25), xlabel="Copies that find their original, %")
    axes.invert_yaxis()
    return figure


def _support(support: list[float]) -> Figure:
    figure = Figure(figsize=(7, 2.2), layout="constrained")
    axes = figure.subplots()
    axes.hist(100 * np.array(support), range(0, 101, 10), color=COLORS[0], rwidth=0.92)
    axes.set(xlabel="Bootstrap support, %", ylabel="Clades")
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    return figure


def _confusion(labels: dict[str, Any]) -> Figure:
    counts, classes = np.array(labels["confusion"]), labels["classes"]
    side = min(3.5 + 0.3 * len(classes), 24)
    figure = Figure(figsize=(side, side), layout="constrained")
    axes = figure.subplots()
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    axes.imshow(shares, cmap="GnBu", vmin=0, vmax=1)
    for row, column in zip(*counts.nonzero(), strict=True):
        color = "white" if shares[row, column] > 0.6 else "black"
        axes.text(column, row, str(counts[row, column]), ha="center", va="center", color=color)
    axes.set_xticks(range(len(classes)), classes, rotation=45, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(len(classes)), classes)
    axes.set(xlabel="Label of its nearest neighbour", ylabel="Label of the clip")
    return figure
