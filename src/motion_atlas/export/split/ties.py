"""What ties clips together, so that a model that has seen one has an unfair start on the others."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from scipy.cluster.hierarchy import DisjointSet

from motion_atlas.atlas.audit import related_rows

Ties = dict[str, list[str]]  # for each kind of tie, a name for each clip; clips with one name are tied, unless it is ""


def find_ties(movements: Sequence[Mapping[str, Any]], performers: Sequence[str]) -> Ties:
    """By `recording` (copies, mirror images, excerpts and overlaps), by `take` and by `performer`, closest first.

    `movements` are those of embedding.json.
    """
    ids = [movement["id"] for movement in movements]
    spelling = {name.casefold(): name for name in reversed(performers)}
    return {
        "recording": [str(ids[row]) for row in _first_linked(len(ids), related_rows(ids, movements))],
        "take": [f"{movement['glb']} {movement['animation_name']}".strip() for movement in movements],
        "performer": [spelling[name.casefold()] for name in performers],
    }


def groups_of(ties: Sequence[Sequence[str]]) -> list[int]:
    """For each clip, the first row that any chain of these ties leads to."""
    first: dict[Hashable, int] = {}
    links = [
        (row, first.setdefault((kind, name), row))
        for kind, names in enumerate(ties)
        for row, name in enumerate(names)
        if name
    ]
    return _first_linked(len(ties[0]), links)


def _first_linked(count: int, links: Iterable[tuple[int, int]]) -> list[int]:
    linked, first = DisjointSet(range(count)), dict[int, int]()
    for pair in links:
        linked.merge(*pair)
    return [first.setdefault(linked[row], row) for row in range(count)]
