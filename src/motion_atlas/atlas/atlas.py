"""The one object that a notebook needs."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from motion_atlas.atlas.comparison import Comparison
from motion_atlas.atlas.contents import Contents
from motion_atlas.atlas.finding import MATCH_COLUMNS, PHRASE_COLUMNS
from motion_atlas.atlas.queries import Queries, Query
from motion_atlas.atlas.stored import Stored
from motion_atlas.atlas.tree.tree import Tree
from motion_atlas.clip import Clip
from motion_atlas.model.model import Model
from motion_atlas.names import ClipId
from motion_atlas.settings import Settings, resolve

if TYPE_CHECKING:
    import pandas as pd


class Atlas:
    """A collection of clips with their distances, labels, audit, maps and tree. It answers questions about them.

    A query is a clip's id, the path of a motion file, or a `Clip`. No question changes the atlas.

    Example:
        >>> atlas = Atlas.open("atlas")
        >>> atlas.neighbors("new-take.bvh", n=3)
        >>> print(atlas.compare(3, 4))
    """

    def __init__(self, contents: Contents) -> None:
        self._contents, self._queries = contents, Queries(contents)

    @classmethod
    def open(cls, folder: str | Path = ".") -> "Atlas":
        """Open what a build wrote.

        Args:
            folder: The one that holds `results/`.

        Example:
            >>> Atlas.open("atlas").distances.loc[3, 4]
        """
        return cls(Stored(Path(folder).expanduser()))

    @classmethod
    def fit(cls, clips: str | Path | Mapping[Any, Clip], **settings: Any) -> "Atlas":
        """Build an atlas in memory, as the workflow would, and write nothing. The maps wait until they are used.

        Args:
            clips: A folder of motion files, or a dict from ids to clips.
            **settings: Any of those in config.yaml, such as `preset`, `labels` or `exclude`.

        Example:
            >>> atlas = Atlas.fit("clips", preset="dynamic", labels="clips/labels.csv")
        """
        from motion_atlas.atlas.fitted import Fitted

        return cls(Fitted(clips if isinstance(clips, Mapping) else Path(clips).expanduser(), resolve(settings)))

    def __len__(self) -> int:
        return len(self.ids)

    def __repr__(self) -> str:
        return f"<Atlas of {len(self)} clips, {self.settings['preset']} preset>"

    @property
    def ids(self) -> list[ClipId]:
        """The clips' ids, in the order of every table's rows."""
        return list(self._contents.ids)

    @property
    def settings(self) -> Settings:
        """The settings of the method, with what `auto` and the preset chose filled in."""
        return dict(self._contents.settings)

    @property
    def model(self) -> Model:
        """What turns a clip into features."""
        return self._contents.own[0]

    @property
    def distances(self) -> "pd.DataFrame":
        """(clip, clip), with ids on both axes. Distances have no unit, and are relative to the collection."""
        return self._table(np.array(self._contents.matrix), self.ids)

    @property
    def labels(self) -> "pd.DataFrame":
        """A row for each clip and a column for each column of the labels, as text."""
        return self._table(self._contents.labels)

    @property
    def audit(self) -> "pd.DataFrame":
        """A row for each clip: its `quality`, "verified" or "warning", and its `issues`, as sentences."""
        return self._table(self._contents.audit, ["quality", "issues"])

    @property
    def maps(self) -> dict[str, "pd.DataFrame"]:
        """The "umap" and the "faithful" map, each with columns `x` and `y` between 0 and 1."""
        points = self._contents.coordinates
        return {
            "umap": self._table(points["map"], ["x", "y"]),
            "faithful": self._table(points["faithful_map"], ["x", "y"]),
        }

    @property
    def embedding(self) -> "pd.DataFrame":
        """(clip, dimension): UMAP's coordinates in `embedding_dimensions`."""
        return self._table(self._contents.coordinates["embedding"])

    @property
    def tree(self) -> Tree:
        """The similarity tree, with its `linkage`, `leaf_order` and `clades`."""
        return self._contents.tree

    def clip(self, clip_id: ClipId) -> Clip:
        """One clip's time series. Example: `atlas.clip(46).world_position`."""
        return self._contents.clip(self._queries.row_of(clip_id))

    def neighbors(self, query: Query, n: int = 5) -> "pd.DataFrame":
        """The clips that move most like the query, nearest first.

        A take on another rig is compared on the common body. Its distances then have a scale of their own,
        and the table's `attrs["on_common_body"]` is true.

        Args:
            query: An id, a path or a `Clip`. A clip that is given by its id is not its own neighbour.
            n: How many to list.

        Returns:
            A table with the columns `id` and `distance`.

        Example:
            >>> atlas.neighbors("new-take.glb", n=3)
        """
        import pandas as pd

        rows, distances, on_common_body = self._queries.neighbors(query, n)
        table = pd.DataFrame({"id": [self._contents.ids[row] for row in rows], "distance": distances})
        table.attrs["on_common_body"] = on_common_body
        return table

    def compare(self, query: Query, other: Query) -> Comparison:
        """The distance of two clips, the path that pairs their moments, and the difference by region and time.

        Args:
            query: An id, a path or a `Clip`. Times in the answer are seconds from its start.
            other: The same, for the clip that it is compared with.

        Example:
            >>> comparison = atlas.compare("student.glb", 46)
            >>> comparison.region, comparison.interval
            ('left-arm', (20.1, 25.3))
            >>> comparison.plot("difference.png")
        """
        return self._queries.compare(query, other)

    def find(
        self,
        query: Query,
        start: float | None = None,
        end: float | None = None,
        n: int = 10,
        *,
        part: str = "body",
        mirror: bool = False,
    ) -> "pd.DataFrame":
        """Search every moment of every clip for a phrase or a pose, at half to double its tempo and in any facing.

        Args:
            query: An id, a path or a `Clip`, on any rig.
            start: Seconds from the query's start. With neither `start` nor `end`, the whole query is searched for.
            end: The same. With a `start` and no `end`, the query is the one pose at that time.
            n: How many matches to list. They overlap neither each other nor the query.
            part: "body", "upper_body", "arms", "hands" (with fingers, where the clips have them) or "legs".
            mirror: Also look for the query's mirror image.

        Returns:
            A table, closest first, with `id`, `start` and `end` in seconds, `distance`, and `mirrored`. `relative` is
            the distance as a share of the query's typical distance to the collection, and `verdict` says that in
            words, from "very close" to "nothing like it". `copy_of` names the original where the clip is a copy.

        Example:
            >>> atlas.find(46, 12.0, 16.0, n=3)
            >>> atlas.find("take.fbx", 12.0, part="hands", mirror=True)
        """
        import pandas as pd

        matches = self._queries.find(query, start, end, count=n, part=part, mirror=mirror)
        table = pd.DataFrame(matches, columns=list(MATCH_COLUMNS))
        return table.assign(copy_of=pd.Series([match["copy_of"] for match in matches], dtype=object))

    @property
    def shared_phrases(self) -> "pd.DataFrame":
        """The stretches that two clips share, or that one repeats, strongest first.

        The columns are `id`, `start`, `end`, `other_id`, `other_start`, `other_end`, `distance` and `mirrored`.
        Times are seconds from each clip's start.
        """
        import pandas as pd

        return pd.DataFrame(self._queries.phrases(), columns=list(PHRASE_COLUMNS))

    def _table(self, rows: Any, columns: Sequence[object] | None = None) -> "pd.DataFrame":
        import pandas as pd  # slow to load, and the command needs none of it

        return pd.DataFrame(rows, index=pd.Index(self.ids, name="id"), columns=columns)
