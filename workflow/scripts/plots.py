from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.export.figures.plots import Plots
from motion_atlas.figure_style import figure_style, render
from motion_atlas.files import read_json, write_bytes


def run(log: Logger, *, embedding: Path, matrix: Path, pictures: list[Path]) -> None:
    plots = Plots(read_json(embedding), np.load(matrix))
    with figure_style():
        figures = {
            "map": plots.map("map"),
            "faithful-map": plots.map("faithful_map"),
            "dendrogram": plots.dendrogram(),
            "heat-map": plots.heat_map(),
        }
        for path in pictures:
            write_bytes(path, render(figures[path.stem], path.suffix[1:]))
    log.info("Drew %d figures.", len(figures))
