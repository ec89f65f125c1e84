"""What an atlas is made of, whether it was read from a folder or fitted in memory. All is in the order of `ids`."""

from typing import Protocol

import numpy as np

from motion_atlas.arrays import Floats
from motion_atlas.atlas.labels import Label
from motion_atlas.atlas.tree.tree import Tree
from motion_atlas.clip import Clip
from motion_atlas.model.features import Features
from motion_atlas.model.model import Model
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.names import ClipId
from motion_atlas.settings import Settings


class Contents(Protocol):
    @property
    def settings(self) -> Settings: ...
    @property
    def ids(self) -> list[ClipId]: ...
    @property
    def usual_up_axis(self) -> str: ...
    @property
    def matrix(self) -> Floats: ...
    @property
    def same_within(self) -> float:
        """The distance up to which two clips are the same motion."""

    @property
    def own(self) -> tuple[Model, Features]:
        """The model that made the matrix, and the clips in it."""

    @property
    def for_any_rig(self) -> tuple[Model, Features]: ...
    @property
    def labels(self) -> list[Label]: ...
    @property
    def audit(self) -> list[dict]:
        """Each clip's `quality`, `issues` and `findings`."""

    @property
    def coordinates(self) -> dict[str, Floats]:
        """`map`, `faithful_map` and `embedding`."""

    @property
    def tree(self) -> Tree: ...

    @property
    def moments(self) -> MomentIndex: ...
    @property
    def phrases(self) -> np.ndarray:
        """Records of PHRASE, those of flagged copies included."""

    def clip(self, row: int) -> Clip: ...
