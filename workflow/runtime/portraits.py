"""The figures that are asked for by a clip's name, such as `poses/46.pdf` and `pairs/3+4.pdf`."""

import re
from collections.abc import Iterator
from functools import cached_property

from motion_atlas.atlas.collection import match_key
from motion_atlas.errors import AtlasError, abridged
from runtime.failures import stop_on_error
from runtime.plan import Plan

_FILE = re.compile(r"results/(?:figures|logs)/(poses|pairs)/(.+)\.\w+")


class Portraits:
    """`kind` is "poses" or "pairs", and `name` is a file's stem."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def rows(self, kind: str, name: str) -> list[int]:
        """Of the one or two clips in the matrix."""
        if rows := self._find(kind, name):
            return rows
        wanted = f"is no clip {name}" if kind == "poses" else f"are no two clips {name}, joined by a plus sign"
        with stop_on_error():  # Snakemake would bury it in a traceback
            raise AtlasError(f"there {wanted}; the collection has {abridged(list(self._plan.clips))}")

    def made(self, *, of_current_clips: bool) -> Iterator[str]:
        """The files that earlier builds wrote, for clips that are still there or for those that are not."""
        for match in filter(None, map(_FILE.fullmatch, self._plan.ownership)):
            if bool(self._find(*match.groups())) == of_current_clips:
                yield match[0]

    def _find(self, kind: str, name: str) -> list[int] | None:
        # An id may have a plus sign of its own.
        splits = ([name[: plus.start()], name[plus.end() :]] for plus in re.finditer(r"\+", name))
        for parts in [[name]] if kind == "poses" else splits:
            if all(match_key(part) in self._row_of for part in parts):
                return [self._row_of[match_key(part)] for part in parts]
        return None

    @cached_property
    def _row_of(self) -> dict[str, int]:
        return {match_key(key): row for row, key in enumerate(self._plan.clips)}
