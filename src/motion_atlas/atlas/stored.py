"""The contents of an atlas that a build wrote. Each part is read when it is first asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.atlas.index import index_of, matrix_agrees
from motion_atlas.atlas.labels import Label, label_of
from motion_atlas.atlas.tree.tree import Tree
from motion_atlas.clip import Clip
from motion_atlas.errors import AtlasError, blame
from motion_atlas.files import archive_checksum, read_json
from motion_atlas.model.features import Features
from motion_atlas.model.matrix import same_motion_within
from motion_atlas.model.model import Model
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.settings import DEFAULTS


class Stored:
    def __init__(self, folder: Path) -> None:
        self.folder, self._results = folder, folder / "results"
        description = self._results / "embedding.json"
        if not description.exists():
            raise AtlasError(f"there is no finished atlas in {folder.absolute()}; name the folder that holds results/")
        self._opened = description.stat().st_ino, description.stat().st_size
        with self._blaming_damage():
            self.matrix = np.load(self._file("distance-matrix.npy"), mmap_mode="r")
            index = self._results / "index.json"
            self._index = self._checked(read_json(index)) if index.exists() else index_of(self.catalog)
            self._clips, self.settings = self._index["clips"], DEFAULTS | self._index["settings"]
            self.ids, self.usual_up_axis = [clip["id"] for clip in self._clips], self._index["up_axis"]

    @cached_property
    def catalog(self) -> dict[str, Any]:
        """All of embedding.json."""
        path = self._file("embedding.json")
        with self._blaming_damage():
            with blame(path):
                catalog = read_json(path)
            self._checked(index_of(catalog))
        return catalog

    @cached_property
    def same_within(self) -> float:
        stored = self._index["same_motion_distance"]
        return same_motion_within(self.matrix, self.settings["same_motion_ratio"]) if stored is None else stored

    @cached_property
    def own(self) -> tuple[Model, Features]:
        return Model.load(self._file("model.npz")), Features.load(self._file("features.npz"))

    @cached_property
    def for_any_rig(self) -> tuple[Model, Features]:
        return Model.load(self._file("common-model.npz")), Features.load(self._file("common-features.npz"))

    @cached_property
    def labels(self) -> list[Label]:
        return list(map(label_of, self._clips))

    @property
    def audit(self) -> list[dict]:
        return self._clips

    @cached_property
    def coordinates(self) -> dict[str, Floats]:
        movements = self.catalog["movements"]
        return {"embedding": np.array([each["embedding"] for each in movements])} | {
            name: np.array([[each[name]["x"], each[name]["y"]] for each in movements])
            for name in ("map", "faithful_map")
        }

    @cached_property
    def tree(self) -> Tree:
        return Tree.from_nodes(self.ids, self.catalog["lineage_tree"]["nodes"])

    @cached_property
    def moments(self) -> MomentIndex:
        return MomentIndex.load(self._file("moments.npy"))

    @cached_property
    def phrases(self) -> np.ndarray:
        return np.load(self._file("phrases.npy"))

    def clip(self, row: int) -> Clip:
        archive, expected = self.folder / self._clips[row]["timeseries"], self._clips[row]["timeseries_crc32"]
        if not archive.exists() or (expected and archive_checksum(archive) != expected):
            raise AtlasError(
                f"{archive} is not the one that the atlas was built from, since a later build did not finish"
            )
        return Clip.load(archive)

    def _file(self, name: str) -> Path:
        path, description = self._results / name, self._results / "embedding.json"
        if not description.exists() or (description.stat().st_ino, description.stat().st_size) != self._opened:
            raise AtlasError(f"the atlas in {self.folder} was rebuilt after it was opened; open it again")
        if not path.exists():
            raise AtlasError(f"{path} is missing; build the atlas again")
        return path

    def _checked(self, index: dict[str, Any]) -> dict[str, Any]:
        if not matrix_agrees(index, self.matrix):
            raise AtlasError(f"{self._results}: the matrix and embedding.json are from different builds; build again")
        return index

    @contextmanager
    def _blaming_damage(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, LookupError, TypeError, EOFError) as error:
            raise AtlasError(f"{self._results}: these are not an atlas's results, or they are damaged") from error
