"""The look that all figures share, and the font that draws Thai."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import matplotlib
from fontTools.ttLib import TTFont
from matplotlib import font_manager
from matplotlib.figure import Figure

from motion_atlas.files import PROJECT

# Told apart with any common colour blindness, as far as ten can be.
COLORS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#882255", "#999933", "#332288", "#44aa99")
NEUTRAL = "#777777"

_STYLE: dict[Any, Any] = {
    "font.size": 9,
    "text.parse_math": False,  # a name with dollar signs stays text
    "axes.spines.top": False,
    "axes.spines.right": False,
    "svg.hashsalt": "motion-atlas",
}


@contextmanager
def figure_style() -> Iterator[None]:
    """With the site's own font, unpacked for matplotlib, so that figures do not depend on what is installed."""
    installed = font_manager.fontManager.ttflist
    with TemporaryDirectory() as folder:
        entries = []
        for packed in sorted((PROJECT / "web" / "vendor" / "noto-sans-thai" / "files").glob("*.woff2")):
            font, path = TTFont(packed), Path(folder, f"{packed.stem}.ttf")
            font.flavor = None
            font.save(path)
            entries.append(font_manager.FontEntry(fname=str(path), name=str(path), weight=400))
        installed.extend(entries)
        try:
            with matplotlib.rc_context({**_STYLE, "font.family": [*(each.name for each in entries), "DejaVu Sans"]}):
                yield
        finally:
            del installed[len(installed) - len(entries) :]


def render(figure: Figure, kind: str) -> bytes:
    """As "svg", with text as outlines, or as "png" at 300 dpi or as near as its size allows."""
    file = io.BytesIO()
    dpi = min(300, 7000 / max(figure.get_size_inches()))
    figure.savefig(file, format=kind, dpi=dpi, metadata={"Date": None} if kind == "svg" else None)
    return file.getvalue()
