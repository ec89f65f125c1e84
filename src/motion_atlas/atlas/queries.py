"""Questions to an atlas, answered in plain values. The command asks here, and so never waits for pandas."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from motion_atlas.atlas.audit import originals
from motion_atlas.atlas.collection import ClipFile, match_key
from motion_atlas.atlas.collection.reading import read_clips
from motion_atlas.atlas.comparison import Comparison
from motion_atlas.atlas.contents import Contents
from motion_atlas.atlas.finding import describe_match, phrase_rows, search, without_copies
from motion_atlas.clip import Clip
from motion_atlas.errors import AtlasError, abridged, blame
from motion_atlas.model.alignment import align
from motion_atlas.model.features import Features
from motion_atlas.model.matrix import nearest
from motion_atlas.model.model import Model
from motion_atlas.model.search.moments import moments_of
from motion_atlas.names import ClipId, clip_id

Query = ClipId | Path | Clip


class Subject(NamedTuple):
    """What a query stands for: one of the atlas's clips, or a take from outside."""

    name: str
    row: int | None = None
    clip: Clip | None = None

    @contextmanager
    def blamed(self) -> Iterator[None]:
        with blame(self.name):
            yield


class Neighbors(NamedTuple):
    rows: list[int]
    distances: list[float]
    on_common_body: bool  # true for a take on another rig, whose distances are not on the matrix's scale


class Queries:
    def __init__(self, contents: Contents) -> None:
        self._contents = contents

    def row_of(self, clip: object) -> int:
        ids = self._contents.ids
        if (row := self._rows.get(clip, self._rows.get(match_key(clip)))) is None:
            raise AtlasError(f"there is no clip {clip}, nor a file of that name; the atlas has {abridged(ids)}")
        return row

    def subject(self, query: Query) -> Subject:
        """A file that exists is read, even if a clip of the atlas has its name: it may be a newer take."""
        if isinstance(query, Clip):
            return Subject("the given clip", clip=query)
        if isinstance(query, Path) or (isinstance(query, str) and query not in self._rows and Path(query).is_file()):
            path = Path(query)
            [read] = read_clips([ClipFile(clip_id(path.stem), path)], path, self._contents.settings)
            for note in read.clip.notes:
                logging.getLogger(__name__).warning("%s %s.", path.name, note)
            return Subject(path.name, clip=read.clip)
        if isinstance(query, str) and query not in self._rows and Path(query).name != query:
            raise AtlasError(f"{query}: there is no such file, and no clip has that id")
        row = self.row_of(query)
        return Subject(str(self._contents.ids[row]), row)

    def neighbors(self, query: Query, count: int) -> Neighbors:
        subject = self.subject(query)
        if subject.row is not None:
            distances, is_common = self._contents.matrix[subject.row], False
        else:
            model, collection, is_common = self.model_for(subject)
            distances = model.distances(_features(subject, model, collection), collection)[0]
        rows = nearest(distances, -1 if subject.row is None else subject.row, max(count, 0))
        return Neighbors(rows.tolist(), distances[rows].astype(float).tolist(), is_common)

    def compare(self, query: Query, other: Query) -> Comparison:
        first, second = self.subject(query), self.subject(other)
        model, collection, is_common = self.model_for(first, second)
        own, theirs = (_features(subject, model, collection) for subject in (first, second))
        in_matrix = first.row is not None and second.row is not None
        distance = float(
            self._contents.matrix[first.row, second.row] if in_matrix else model.distances(own, theirs)[0, 0]
        )
        return Comparison(
            names=(first.name, second.name),
            durations=(float(own.durations[0]), float(theirs.durations[0])),
            distance=distance,
            same_motion=distance <= self._contents.same_within or np.array_equal(own.sequences, theirs.sequences),
            on_common_body=is_common,
            alignment=align(model, own.sequences[0], theirs)[0],
        )

    def find(self, query: Query, start: float | None, end: float | None, **options: Any) -> list[dict[str, Any]]:
        """`options` are `count`, `part` and `mirror`. Each match has the fields of MATCH_COLUMNS."""
        subject, index = self.subject(query), self._contents.moments
        with subject.blamed():
            if subject.clip is None:
                moments, row = index.moments(subject.row or 0), subject.row
            else:
                subject.clip.rig.require_human()
                moments = moments_of(subject.clip, subject.clip.rig.up_axis or self._contents.usual_up_axis)
                row = index.row_of(moments, self.originals)
            matches = search(index, moments, row, start, end, **options)
        return [describe_match(match, self._contents.ids, self.originals) for match in matches]

    def phrases(self) -> Iterator[tuple[Any, ...]]:
        """Under PHRASE_COLUMNS, strongest first."""
        return phrase_rows(without_copies(self._contents.phrases, self.originals), self._contents.ids)

    @cached_property
    def originals(self) -> list[int]:
        return originals(self._contents.ids, self._contents.audit)

    @cached_property
    def _rows(self) -> dict[object, int]:
        ids = self._contents.ids
        return {match_key(clip): row for row, clip in enumerate(ids)} | {clip: row for row, clip in enumerate(ids)}

    def model_for(self, *subjects: Subject) -> tuple[Model, Features, bool]:
        """The model that takes them all, the collection in it, and whether it is the one for any rig."""
        for subject in subjects:
            with subject.blamed():
                is_foreign = subject.clip and not self._contents.own[0].encoder.accepts(subject.clip)
            if is_foreign:
                return *self._contents.for_any_rig, True
        return *self._contents.own, False


def _features(subject: Subject, model: Model, collection: Features) -> Features:
    if subject.clip is None:
        return collection.take([subject.row or 0])
    with subject.blamed():
        return model.features(subject.clip)
