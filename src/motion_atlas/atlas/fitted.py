"""The contents of an atlas that is fitted in memory, by the same calls that the workflow's steps make."""

import os
from collections.abc import Mapping
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.atlas.audit import audit_collection
from motion_atlas.atlas.collection import ClipFile
from motion_atlas.atlas.collection.reading import for_each_file, read_clips
from motion_atlas.atlas.finding import phrase_partners
from motion_atlas.atlas.labels import match_labels, read_label_files
from motion_atlas.atlas.method import choose_method, fit_collection, fit_for_any_rig
from motion_atlas.atlas.records import Record, record_of
from motion_atlas.atlas.survey import segment_labels, survey
from motion_atlas.atlas.tree.clustering import cluster
from motion_atlas.atlas.tree.tree import Tree
from motion_atlas.clip import Clip
from motion_atlas.errors import AtlasError, blame
from motion_atlas.model.dtw.pairs import band_radius, choose_engine, pair_distances
from motion_atlas.model.features import Features
from motion_atlas.model.matrix import distance_matrix, first_with_same_motion, same_motion_within
from motion_atlas.model.model import Model
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.model.search.moments import moments_of
from motion_atlas.model.search.phrases import find_phrases
from motion_atlas.names import ClipId
from motion_atlas.settings import DEFAULTS, Settings

_OF_A_FOLDER = ("rig", "exclude", "segments", "split_animations")
_THREADS = os.cpu_count() or 1


class Fitted:
    def __init__(self, clips: Path | Mapping[ClipId, Clip], settings: Settings) -> None:
        if isinstance(clips, Path):
            found = survey(clips, settings)
            found.require_some(clips)
            read = for_each_file(found.clips, partial(_read, place=clips, settings=settings))
            label_files = segment_labels(found.clips)
        else:
            read, label_files = _with_records(clips, settings), []
        self._clips, self._records = [clip for clip, _ in read], [record for _, record in read]
        self.ids = [record["id"] for record in self._records]
        label_files += read_label_files(settings["labels"] or [], self.ids, settings)
        self.labels, _ = match_labels(self.ids, label_files)
        self._method = choose_method(self._records, settings)
        self.usual_up_axis = self._method.usual_up_axis
        self.settings = settings = self._method.settled(settings)
        self._fit = fit_collection(self._records, self._clips, self._method, settings)

        features, engine = self._fit.features, choose_engine(settings["dtw_engine"], len(read))
        radius = band_radius(settings["phase_frames"], settings["dtw_band"])
        warped = pair_distances(features.sequences, len(read), radius, engine=engine, threads=_THREADS)
        model = self._fit.model.with_measure(warped, settings)
        self.own, self.matrix = (model, features), distance_matrix(warped, features.durations, model.duration_scale)
        self.same_within = same_motion_within(self.matrix, settings["same_motion_ratio"])

    @cached_property
    def for_any_rig(self) -> tuple[Model, Features]:
        return fit_for_any_rig(self._records, self._clips, self.settings)

    @cached_property
    def audit(self) -> list[dict]:
        verdicts = audit_collection(self._records, self._method, self.settings, self._same_as, self.moments)
        return [{"quality": each.quality, "issues": each.issues, "findings": each.findings} for each in verdicts]

    @cached_property
    def coordinates(self) -> dict[str, Floats]:
        from motion_atlas.atlas.maps.fits import fit_coordinates  # UMAP takes seconds to load

        return fit_coordinates(self.matrix, self._same_as, self.settings, self.ids)

    @cached_property
    def tree(self) -> Tree:
        from motion_atlas.atlas.tree.support import bootstrap

        merges, fit = cluster(self.matrix, self.settings["linkage"]), self._fit._replace(model=self.own[0])
        return Tree(self.ids, merges, bootstrap(merges, fit, self.settings, _THREADS)["values"])

    @cached_property
    def moments(self) -> MomentIndex:
        return MomentIndex.of(map(moments_of, self._clips, self._method.up_axes))

    @cached_property
    def phrases(self) -> np.ndarray:
        return find_phrases(self.moments, phrase_partners(self.moments, self.matrix))

    def clip(self, row: int) -> Clip:
        return self._clips[row]

    @cached_property
    def _same_as(self) -> np.ndarray:
        return first_with_same_motion(self.matrix, self.same_within)


def _with_records(clips: Mapping[ClipId, Clip], settings: Settings) -> list[tuple[Clip, Record]]:
    if not clips or not all(isinstance(clip, Clip) for clip in clips.values()):
        raise AtlasError("an atlas needs a folder, or a dict from ids to one or more Clip objects")
    for key in _OF_A_FOLDER:
        if settings[key] != DEFAULTS[key]:
            raise AtlasError(f"`{key}` applies while files are read; give `Atlas.fit` their folder to use it")
    pairs = []
    for clip_id, clip in clips.items():
        with blame(f"clip {clip_id}"):
            pairs.append((clip, record_of(clip, clip_id)))
    return pairs


def _read(entries: list[ClipFile], place: Path, settings: Settings) -> list[tuple[Clip, Record]]:
    return [(each.clip, each.record) for each in read_clips(entries, place, settings)]
