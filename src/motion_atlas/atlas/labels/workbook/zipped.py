"""The formats that are XML in a zip file: .xlsx and .ods.

Calamine decodes the cells' values. Their places are read here, because it does not report hidden columns or the merges
of .ods, and because it lays a sheet out in full, so that one far-away cell would take gigabytes.
"""

import io
import posixpath
import re
from collections.abc import Iterable, Iterator
from itertools import product
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from motion_atlas.atlas.labels.workbook.grid import Grid, Place, check_size
from motion_atlas.errors import AtlasError

_MOST_MEGABYTES = 100
_MOST_COLUMNS = 16_384
_ODS_CONTENT = "content.xml"
_ODS_NAMESPACES = {
    name: f"urn:oasis:names:tc:opendocument:xmlns:{name}:1.0" for name in ("office", "style", "table", "text")
}
_OFFICE, _STYLE, _TABLE, _ = (f"{{{namespace}}}" for namespace in _ODS_NAMESPACES.values())

_Parts = dict[str, bytes]


def zipped_grids(archive: ZipFile) -> Iterator[Grid]:
    """The visible sheets, in order."""
    members = [member for member in archive.infolist() if member.filename.endswith((".xml", ".rels", "mimetype"))]
    if sum(member.file_size for member in members) > _MOST_MEGABYTES * 10**6:
        raise AtlasError(f"the workbook unpacks to more than {_MOST_MEGABYTES} MB; save the labels alone, or as CSV")
    parts = {member.filename: archive.read(member) for member in members}
    return _ods_grids(parts) if _ODS_CONTENT in parts else _xlsx_grids(parts)


def _decode(parts: _Parts, sheet: str, places: Iterable[Place]) -> dict[Place, object]:
    """The values of a sheet whose filled cells were stacked in one column, each back in its place."""
    from python_calamine import CalamineWorkbook

    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    packed.seek(0)
    stack = CalamineWorkbook.from_filelike(packed).get_sheet_by_name(sheet, load_merged_cells=False)
    # Cells at the end whose value is empty are not returned.
    return {place: row[0] for place, row in zip(places, stack.to_python(skip_empty_area=False), strict=False)}


def _stack(parent: Element, row_tag: str, cells: Iterable[Element]) -> None:
    del parent[:]
    for cell in cells:
        ElementTree.SubElement(parent, row_tag).append(cell)


def _xlsx_grids(parts: _Parts) -> Iterator[Grid]:
    links = ElementTree.fromstring(parts["xl/_rels/workbook.xml.rels"])
    targets = {link.get("Id"): posixpath.join("/xl", link.attrib["Target"]) for link in links}
    for sheet in ElementTree.fromstring(parts["xl/workbook.xml"]).iterfind("{*}sheets/{*}sheet"):
        if sheet.get("state", "visible") != "visible":
            continue
        link = next(value for name, value in sheet.items() if name.endswith("}id"))
        part = posixpath.normpath(targets[link]).lstrip("/")
        root = ElementTree.fromstring(parts[part])
        if (data := root.find("{*}sheetData")) is None:
            continue  # a chart
        grid, cells = _xlsx_layout(root), dict(_xlsx_cells(data))
        check_size(len(cells))
        _stack(data, data.tag.replace("sheetData", "row"), cells.values())
        root[:] = [data]
        grid.cells = _decode(parts | {part: ElementTree.tostring(root)}, sheet.attrib["name"], cells)
        yield grid


def _xlsx_layout(root: Element) -> Grid:
    grid = Grid()
    for columns in root.iterfind("{*}cols/{*}col"):
        if columns.get("hidden") in ("1", "true") or float(columns.get("width", 1)) == 0:
            first, last = int(columns.attrib["min"]), min(int(columns.attrib["max"]), _MOST_COLUMNS)
            grid.hidden_columns.update(range(first - 1, last))
    for merge in root.iterfind("{*}mergeCells/{*}mergeCell"):
        corners = merge.attrib["ref"].split(":")
        (top, left), (bottom, right) = _place(corners[0]), _place(corners[-1])
        grid.merged.append((range(top, bottom + 1), range(left, right + 1)))
    return grid


def _xlsx_cells(data: Element) -> Iterator[tuple[Place, Element]]:
    """The cells that have content, less their addresses. One that had none follows the one before."""
    row = -1
    for line in data:
        row, column = int(line.get("r", row + 2)) - 1, -1
        for cell in line:
            address = cell.attrib.pop("r", None)
            row, column = _place(address) if address else (row, column + 1)
            if len(cell):
                yield (row, column), cell


def _place(address: str) -> Place:
    """`B3` is (2, 1)."""
    ((letters, digits),) = re.findall(r"([A-Z]+)\$?([0-9]+)", address.upper())
    column = 0
    for letter in letters:
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(digits) - 1, column - 1


def _ods_grids(parts: _Parts) -> Iterator[Grid]:
    for prefix, namespace in _ODS_NAMESPACES.items():
        ElementTree.register_namespace(prefix, namespace)  # calamine knows elements by their usual prefixes
    root = ElementTree.fromstring(parts[_ODS_CONTENT])
    hidden_styles = {
        style.attrib[f"{_STYLE}name"]
        for style in root.iter(f"{_STYLE}style")
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    (book,) = root.iter(f"{_OFFICE}spreadsheet")
    for table in book.findall(f"{_TABLE}table"):
        if table.get(f"{_TABLE}style-name") in hidden_styles:
            continue
        grid, cells = _ods_layout(table)
        for cell in cells.values():
            cell.attrib.pop(f"{_TABLE}number-columns-repeated", None)
        _stack(table, f"{_TABLE}table-row", cells.values())
        book[:] = [table]
        grid.cells = _decode(parts | {_ODS_CONTENT: ElementTree.tostring(root)}, table.attrib[f"{_TABLE}name"], cells)
        yield grid


def _ods_layout(table: Element) -> tuple[Grid, dict[Place, Element]]:
    """A sheet's hidden columns and merges, and the cells that have content."""
    grid = Grid()
    cells: dict[Place, Element] = {}
    for columns, element in _repeated(table.iter(f"{_TABLE}table-column"), "columns"):
        if element.get(f"{_TABLE}visibility", "visible") != "visible":
            grid.hidden_columns.update(columns[:_MOST_COLUMNS])
    for rows, line in _repeated(table.iter(f"{_TABLE}table-row"), "rows"):
        for columns, cell in _repeated(line, "columns"):
            # A cell under a merge keeps its old content, which nobody sees.
            if cell.tag != f"{_TABLE}table-cell" or not (len(cell) or cell.get(f"{_OFFICE}value-type")):
                continue
            check_size(len(cells) + len(rows) * len(columns))
            height, width = (int(cell.get(f"{_TABLE}number-{axis}-spanned", 1)) for axis in ("rows", "columns"))
            for row, column in product(rows, columns):
                cells[row, column] = cell
                if height * width > 1:
                    grid.merged.append((range(row, row + height), range(column, column + width)))
    return grid, cells


def _repeated(elements: Iterable[Element], axis: str) -> Iterator[tuple[range, Element]]:
    """Each element with the rows or columns that it stands for."""
    span = range(0)
    for element in elements:
        span = range(span.stop, span.stop + int(element.get(f"{_TABLE}number-{axis}-repeated", 1)))
        yield span, element
