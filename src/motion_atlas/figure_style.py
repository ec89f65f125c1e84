"""The look that all figures share, and the font that draws Thai."""

import atexit
import io
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib.style
from fontTools.ttLib import TTFont
from matplotlib import font_manager
from matplotlib.figure import Figure

from motion_atlas.errors import AtlasError
from motion_atlas.files import PROJECT, write_bytes

# The first ten are told apart with any common colour blindness, as far as ten can be.
COLORS = (
    *("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#882255", "#999933", "#332288", "#6b4423"),
    *("#ee3377", "#225555", "#9a72e0", "#7fc241"),
)
# Left limbs are cool and right limbs warm, as on the pages.
REGION_COLORS = {
    "head": "#9a72e0",
    "left-arm": "#009e73",
    "left-leg": "#0072b2",
    "right-arm": "#d55e00",
    "right-leg": "#cc79a7",
    "torso": "#e69f00",
}
INK, NEUTRAL, FAINT = "#222222", "#777777", "#cccccc"
KINDS = ("pdf", "svg", "png")
TEXT_SIZE, TITLE_SIZE = 7, 9  # points; journals take nothing under 7
MM_PER_INCH = 25.4

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # a name with dollar signs stays text
    "text.hinting": "no_hinting",  # so that text is as wide in a PNG as in a PDF
    "text.color": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.linewidth": 0.5,
    "xtick.major.width": 0.5,
    "ytick.major.width": 0.5,
    "pdf.fonttype": 42,  # journals refuse Type 3
    "svg.hashsalt": "motion-atlas",
}
_SAVING: dict[str, dict[str, Any]] = {
    "pdf": {"metadata": {"CreationDate": None}},
    "svg": {"metadata": {"Date": None}},
    "png": {"pil_kwargs": {"compress_level": 3}},
}
_VARIATIONS = ("fvar", "gvar", "avar", "HVAR", "STAT")
_IN_USE = threading.RLock()  # matplotlib's settings and fonts belong to the process, and steps run in threads


@contextmanager
def figure_style(text_size: float = 9) -> Iterator[None]:
    """With the site's own font, so that figures do not depend on what is installed."""
    with _IN_USE:
        font = {"font.family": [*_fonts(), "DejaVu Sans"], "font.size": text_size}
        with matplotlib.style.context(["default", _STYLE | font]):
            yield


def render(figure: Figure, kind: str) -> bytes:
    """As "pdf" with its fonts, "svg" with text as outlines, or "png" at 300 dpi or as near as its size allows."""
    file = io.BytesIO()
    figure.savefig(file, format=kind, dpi=min(300, 7000 / max(figure.get_size_inches())), **_SAVING[kind])
    return file.getvalue()


def save_plot(figure: Figure, path: Path) -> None:
    """In the kind that the file's name asks for."""
    if (kind := path.suffix[1:].lower()) not in KINDS:
        raise AtlasError(f"{path}: a plot is saved as .png, .svg or .pdf")
    write_bytes(path, render(figure, kind))


@cache
def _fonts() -> list[str]:
    """Unpacked for matplotlib, and kept while the program runs, since a notebook draws a figure later."""
    folder, names = tempfile.mkdtemp(), []
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for packed in sorted((PROJECT / "web" / "vendor" / "noto-sans-thai" / "files").glob("*.woff2")):
        font, path = TTFont(packed, recalcTimestamp=False), Path(folder, f"{packed.stem}.ttf")
        font.flavor = None
        for table in _VARIATIONS:  # a PDF holds one weight
            del font[table]
        font.save(path)
        font_manager.fontManager.ttflist.append(font_manager.FontEntry(fname=str(path), name=packed.stem, weight=400))
        names.append(packed.stem)
    return names
