"""The figures of an atlas by name, and their files."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from motion_atlas.export.figures.dendrogram import dendrogram
from motion_atlas.export.figures.heat_map import heat_map
from motion_atlas.export.figures.maps import draw_map
from motion_atlas.export.figures.material import Material
from motion_atlas.export.figures.phrases import shared_phrases
from motion_atlas.export.figures.sheet import Drawing
from motion_atlas.export.figures.strips import aligned_pair, closest_pair, strip
from motion_atlas.figure_style import figure_style, render
from motion_atlas.files import write_bytes
from motion_atlas.settings import describe_method

Figure = Callable[[Material], Drawing]

FIGURES: dict[str, Figure] = {
    "map": partial(draw_map, layout="map"),
    "faithful-map": partial(draw_map, layout="faithful_map"),
    "dendrogram": dendrogram,
    "heat-map": heat_map,
    "key-poses": lambda material: strip(material, material.medoid(material.tree.root)),
    "pair": lambda material: aligned_pair(material, *closest_pair(material)),
    "phrases": shared_phrases,
}


def portrait(row: int, other: int | None = None) -> Figure:
    """The key poses of one clip, or two clips aligned."""
    return partial(strip, row=row) if other is None else partial(aligned_pair, first=row, second=other)


def write_figures(material: Material, figures: dict[str, Figure], pictures: Sequence[Path], captions: Path) -> None:
    """Draw each figure once, into those of `pictures` that bear its name, and write the captions of all."""
    paragraphs = []
    for name, draw in figures.items():
        with figure_style():
            figure, caption = draw(material)
            for path in pictures:
                if path.stem == name:
                    write_bytes(path, render(figure, path.suffix[1:]))
        paragraphs.append(f"{name}\n{caption}")
    method = (
        f"Distances are by dynamic time warping, with Motion Atlas's {describe_method(material.contents.settings)}."
    )
    paragraphs.append("\n".join(filter(None, ("For every figure", method, material.credit))))
    write_bytes(captions, ("\n\n".join(paragraphs) + "\n").encode(errors="replace"))
