"""Text that is measured, and wrapped or shortened to fit, since it may not shrink. Widths are in millimetres."""

from functools import lru_cache

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from motion_atlas.figure_style import MM_PER_INCH, TEXT_SIZE

LINE = 3.0  # from one line to the next
CUT = "\N{HORIZONTAL ELLIPSIS}"

_LONGEST = 400  # characters of a word that are worth measuring


def width_of(text: str, size: float = TEXT_SIZE) -> float:
    """Within `figure_style`."""
    words = text.split(" ")
    return size * (sum(map(_word_width, words)) + (len(words) - 1) * (_word_width("l l") - _word_width("ll")))


def shortened(text: str, width: float, size: float = TEXT_SIZE) -> str:
    """As much of its start as fits, with a mark if that is not all."""
    if len(text) <= _LONGEST and width_of(text, size) <= width:
        return text
    fits, too_long = 0, min(len(text), _LONGEST)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        fits, too_long = (middle, too_long) if width_of(text[:middle] + CUT, size) <= width else (fits, middle)
    return text[:fits].rstrip() + CUT


def wrapped(text: str, width: float, most: int, size: float = TEXT_SIZE) -> list[str]:
    """At most `most` lines, broken at spaces."""
    lines: list[str] = []
    for word in text.split():
        if lines and (len(lines) == most or width_of(f"{lines[-1]} {word}", size) <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [shortened(line, width, size) for line in lines]


@lru_cache(maxsize=20_000)
def _word_width(word: str) -> float:
    """For each point of size."""
    points = text_to_path.get_text_width_height_descent(word[:_LONGEST], FontProperties(size=1), ismath=False)[0]
    return points * MM_PER_INCH / 72
