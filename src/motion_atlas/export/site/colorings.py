"""Ways to sort the dances into classes, which the pages colour and filter by."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NotRequired, TypedDict

import numpy as np

from motion_atlas.atlas.tree.hierarchy import Hierarchy
from motion_atlas.names import natural_order

BRANCH_GROUPS = 6
MOST_CLADES = 10
MOST_CATEGORIES = 100
NUMBER_BINS = 5
NO_CLASS = -1


class Coloring(TypedDict):
    classes: list[str]
    classOf: list[int]  # for each dance
    ordered: bool  # whether the classes run from low to high
    numbers: NotRequired[list[float]]  # for each dance, the value of a label that is a number; 0 for none


def _from_members(groups: Sequence[Sequence[int]], dance_count: int) -> Coloring:
    class_of = [NO_CLASS] * dance_count
    for index, group in enumerate(groups):
        for dance in group:
            class_of[dance] = index
    return {"classes": list(ascii_uppercase[: len(groups)]), "classOf": class_of, "ordered": False}


def by_branch_group(tree: Hierarchy) -> Coloring:
    """Nearly equal runs of the leaf order. They help the eye, and are not clades."""
    count = min(BRANCH_GROUPS, tree.leaf_count)
    cuts = [tree.leaf_count * group // count for group in range(count + 1)]
    return _from_members([tree.leaf_order[cuts[group] : cuts[group + 1]] for group in range(count)], tree.leaf_count)


def by_clade(tree: Hierarchy) -> Coloring:
    """The largest clades that each hold at most a quarter of the dances.

    A cut at one height would give one huge clade and a few outliers on most real trees.
    """
    largest, clades, waiting = max(math.ceil(tree.leaf_count / 4), 2), [], [tree.root]
    while waiting:
        node = waiting.pop()
        if tree.sizes[node] > largest:
            waiting.extend(reversed(tree.children[node]))
        elif tree.sizes[node] > 1:
            clades.append(node)
    kept = sorted(clades, key=lambda node: -tree.sizes[node])[:MOST_CLADES]
    return _from_members([tree.leaves(node) for node in clades if node in kept], tree.leaf_count)


def by_category(cells: Sequence[str], classes: Sequence[str]) -> Coloring:
    index = {name: place for place, name in enumerate(classes)}
    return {"classes": list(classes), "classOf": [index.get(cell, NO_CLASS) for cell in cells], "ordered": False}


def by_column(cells: Sequence[str]) -> Coloring:
    """Numbers fall into ranges of about equal count, named by the cells as typed; anything else is a category."""
    distinct = sorted({cell for cell in cells if cell}, key=natural_order)
    numbers = as_numbers(distinct)
    if numbers is None:
        commonest = dict(Counter(filter(None, cells)).most_common(MOST_CATEGORIES))
        return by_category(cells, [cell for cell in distinct if cell in commonest])
    distinct.sort(key=numbers.__getitem__)
    if len(distinct) <= NUMBER_BINS + 2:
        return {**by_category(cells, distinct), "ordered": True}
    edges = np.quantile([numbers[cell] for cell in cells if cell], np.arange(1, NUMBER_BINS) / NUMBER_BINS)
    bins: dict[int, list[str]] = {}
    for cell in distinct:
        bins.setdefault(int(np.searchsorted(edges, numbers[cell])), []).append(cell)
    names = {cell: "\N{EN DASH}".join(dict.fromkeys((run[0], run[-1]))) for run in bins.values() for cell in run}
    return {
        **by_category([names.get(cell, "") for cell in cells], list(dict.fromkeys(names.values()))),
        "ordered": True,
    }


def by_label(cells: Sequence[str]) -> Coloring:
    """As `by_column`, with the values that a table sorts a column of numbers by."""
    coloring = by_column(cells)
    if numbers := as_numbers(list(set(cells) - {""})):
        coloring["numbers"] = [numbers.get(cell, 0) for cell in cells]
    return coloring


def as_numbers(cells: Sequence[str]) -> dict[str, float] | None:
    """Each cell's value, if all are numbers in one of the two ways to write them: 1,234.5 or 1.234,5."""
    for grouping, point in (",.", ".,"):
        number = rf"[-+]?(\d{{1,3}}([ {grouping}]\d{{3}})+|\d*)([{point}]\d+)?([eE][-+]?\d{{1,2}})? ?%?"
        if all(re.fullmatch(number, cell) and re.match(r"[-+.,]*\d", cell) for cell in cells):
            return {cell: float(re.sub(f"[ %{grouping}]", "", cell).replace(point, ".")) for cell in cells}
    return None
