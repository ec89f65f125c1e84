"""What the figures of one atlas have in common: names, colours, the tree, and bodies."""

import heapq
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

import numpy as np

from motion_atlas.arrays import Ints
from motion_atlas.atlas.contents import Contents
from motion_atlas.atlas.queries import Queries
from motion_atlas.atlas.stored import Stored
from motion_atlas.atlas.tree.hierarchy import Hierarchy
from motion_atlas.export.figures.lettering import CUT, shortened, width_of, wrapped
from motion_atlas.export.figures.naming import DOUBT, names_of
from motion_atlas.export.figures.palette import choose_palette
from motion_atlas.export.figures.pose import Pose, pose_at
from motion_atlas.export.figures.sheet import Sheet
from motion_atlas.export.figures.silhouette import Silhouette, silhouettes
from motion_atlas.model.key_poses import characteristic_pose, crowd_of
from motion_atlas.settings import Settings


class Material:
    """Clips are given by their rows. `settings` holds the `figure_` settings and `label_column`."""

    def __init__(self, contents: Contents, settings: Settings, up_axes: Sequence[str], credit: str = "") -> None:
        self.contents, self.settings, self.queries = contents, settings, Queries(contents)
        self.credit, self._up_axes = credit, up_axes
        self.count, merges = len(contents.ids), contents.tree.linkage
        self.verified = np.array([each["quality"] == "verified" for each in contents.audit])
        self.tree = Hierarchy([(left, right) for left, right in merges[:, :2].astype(int).tolist()])
        self.heights: list[float] = [0.0] * self.count + merges[:, 2].tolist()  # by node
        self.names = names_of(contents.ids, contents.labels, self.verified.tolist(), settings["figure_names"])
        self.palette = choose_palette(contents.labels, self.tree, settings)
        self._clip = lru_cache(maxsize=2)(contents.clip)
        self._emblems: dict[int, Silhouette] = {}

    @classmethod
    def of(cls, atlas: Stored, settings: Settings) -> "Material":
        """Of an atlas that a build wrote."""
        catalog = atlas.catalog
        return cls(atlas, settings, [each["up_axis"] for each in catalog["movements"]], catalog["collection"]["credit"])

    def sheet(self) -> Sheet:
        return Sheet(self.settings["figure_width"], self.settings["figure_title"])

    def poses(self, row: int, times: Iterable[float]) -> list[Pose]:
        return [pose_at(self._clip(row), time, self._up_axes[row]) for time in times]

    def duration(self, row: int) -> float:
        return self._clip(row).duration

    def emblem(self, row: int) -> Silhouette:
        """The clip's characteristic pose."""
        if row not in self._emblems:
            time = characteristic_pose(self.contents.moments.moments(row), self._crowd)
            [[self._emblems[row]]] = silhouettes(self.poses(row, [time]))
        return self._emblems[row]

    def name_lines(self, row: int, width: float, most: int) -> list[str]:
        """The clip's name without its tag. Of two names, each gets its own line if there is room."""
        name = self.names[row]
        if not name.thai or width_of(name.text) <= width:
            return wrapped(name.text, width, most)
        if most > 1:
            return [*wrapped(name.words, width, most - 1), shortened(name.thai, width)]
        thai = f" / {shortened(name.thai, width / 2)}"
        return [shortened(name.words, width - width_of(thai)) + thai]

    def in_full(self, rows: Iterable[int], texts: Iterable[list[str]]) -> str:
        """The sentence that spells out the names that were shortened in these lines."""
        names = [str(self.names[row]) for row, lines in zip(rows, texts, strict=True) if CUT in "".join(lines)]
        return f"The shortened names are: {'; '.join(names)}." * bool(names)

    def medoid(self, node: int) -> int:
        """The verified clip, if there is one, that is closest to the others of a clade."""
        rows = np.sort(self.tree.leaves(node))
        candidates = rows[self.verified[rows]] if self.verified[rows].any() else rows
        return int(min(candidates, key=lambda row: self.contents.matrix[row][rows].sum()))

    def clades(self, most: int) -> list[int]:
        """At most so many nodes that hold all the clips, in leaf order. Large, loose clades are split first."""

        def entry(node: int) -> tuple[bool, float, int]:
            return node < self.count, -self.heights[node] * self.tree.sizes[node] ** 0.5, node

        waiting = [entry(self.tree.root)]
        while len(waiting) < min(most, self.count):
            for child in self.tree.children[heapq.heappop(waiting)[-1]]:
                heapq.heappush(waiting, entry(child))
        return sorted((node for *_, node in waiting), key=lambda node: self.tree.span(node).start)

    def doubt(self, rows: Iterable[int]) -> str:
        """The sentence that explains the mark, if one of these clips bears it."""
        return f"{DOUBT} marks a clip with a warning in the audit." * (not self.verified[list(rows)].all())

    @cached_property
    def _crowd(self) -> Ints:
        return crowd_of(self.contents.moments)
