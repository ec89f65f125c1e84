"""The names that the numbers on a map stand for."""

from itertools import count

from motion_atlas.export.figures.lettering import CUT, LINE, width_of
from motion_atlas.export.figures.material import Material
from motion_atlas.export.figures.sheet import Sheet
from motion_atlas.figure_style import NEUTRAL

_COLUMN = 41.0
_GAP = 2.0


def draw_key(material: Material, sheet: Sheet, tags: list[str]) -> str:
    """In columns under the sheet's `top`, which moves down. Returns, for the caption, what has no room there."""
    columns, rows = max(int(sheet.inner / _COLUMN), 1), range(material.count)
    width, indent = sheet.inner / columns, max(map(width_of, tags)) + 1.2
    for most_lines in (3, 1):
        entries = [material.name_lines(row, width - indent - 1, most_lines) or [""] for row in rows]
        lines = next(lines for lines in count(most_lines) if _flow(entries, lines)[-1][0] < columns)
        is_legible = 2 * sum(CUT in "".join(entry) for entry in entries) < len(entries)
        if is_legible and sheet.top + _GAP + lines * LINE <= sheet.bottom:
            break
    else:
        return f"Key: {'; '.join(f'{tag} {name.text}' for tag, name in zip(tags, material.names, strict=True))}."
    for tag, entry, (column, line) in zip(tags, entries, _flow(entries, lines), strict=True):
        x, y = sheet.left + column * width + indent, sheet.top + _GAP + line * LINE
        sheet.text(x - 1.2, y + LINE / 2, tag, "right", NEUTRAL)
        sheet.paragraph(x, y + len(entry) * LINE / 2, entry)
    sheet.top += _GAP + lines * LINE
    return material.in_full(rows, entries)


def _flow(entries: list[list[str]], lines: int) -> list[tuple[int, int]]:
    """The column and the line at which each entry starts, in columns of so many lines."""
    places, column, line = [], 0, 0
    for entry in entries:
        column, line = (column + 1, 0) if line + len(entry) > lines else (column, line)
        places.append((column, line))
        line += len(entry)
    return places
