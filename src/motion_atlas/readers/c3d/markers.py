"""The markers of the Plug-in Gait and CMU sets, among a file's points."""

import re
from collections.abc import Collection, Sequence

import numpy as np

from motion_atlas.arrays import Floats, unit
from motion_atlas.clip.positions.gaps import interpolate
from motion_atlas.errors import AtlasError, abridged


def _both(names: str) -> list[str]:
    return [side + name for name in names.split() for side in "LR"]


# Each entry is one place on the body, and any of its markers will do.
_NEEDED = [
    *([name] for name in _both("SHO ELB KNE ANK")),
    *([f"{side}ASI", f"{side}FWT"] for side in "LR"),
    *([f"{side}PSI", f"{side}BWT", "SACR"] for side in "LR"),
    *([f"{side}WRA", f"{side}WRB", f"{side}WRI"] for side in "LR"),
]
_RIGID = (_both("FHD BHD"), _both("ASI PSI"), _both("FWT BWT"), ["C7", "T10", "CLAV", "STRN"])
_USED = {name for names in (*_NEEDED, *_RIGID) for name in names} | {*_both("FIN TOE HEE")}
# `Anna:LKNE` is Anna's. `LKNE-1` is a stretch of LKNE that the tracker took for a new marker.
_LABEL = re.compile(rf"(?i)(?:(.*)[:_. ])?({'|'.join(sorted(_USED))})(-\d+)?")


def find_subjects(points: Floats, labels: Sequence[str]) -> dict[str, dict[str, Floats]]:
    """For each subject with a whole set, the (time, xyz) path of each marker that is used. Gaps are NaN."""
    subjects: dict[str, dict[str, Floats]] = {}
    matches = [(match, index) for index, label in enumerate(labels) if (match := _LABEL.fullmatch(label.strip()))]
    for match, index in sorted(matches, key=lambda each: bool(each[0][3])):
        if index < points.shape[1]:
            # Some systems write a hidden marker as zeros.
            path = np.where(points[:, index].any(axis=1, keepdims=True), points[:, index], np.nan)
            markers, name = subjects.setdefault(match[1] or "", {}), match[2].upper()
            markers[name] = np.where(np.isnan(markers[name]), path, markers[name]) if name in markers else path
    require_whole(min(subjects.values(), key=lambda markers: len(_missing(markers)), default={}), labels)
    return {subject: markers for subject, markers in subjects.items() if not _missing(markers)}


def _missing(names: Collection[str]) -> list[str]:
    return [" or ".join(choices) for choices in _NEEDED if not any(name in names for name in choices)]


def require_whole(names: Collection[str], labels: Sequence[str]) -> None:
    """Refuse a set of markers that does not show the whole body. `labels` are listed in the message."""
    if missing := _missing(names):
        raise AtlasError(
            f"it lacks markers of the full-body Plug-in Gait and CMU sets, or never shows them: {abridged(missing)}. "
            f"It has {abridged(labels) or 'no points'}"
        )


def mend_clusters(points: Floats, names: Sequence[str]) -> Floats:
    """Put each hidden marker of the head, chest or pelvis where the other three say that it is."""
    mended = points.copy()
    for cluster in ([names.index(name) for name in each] for each in _RIGID if {*each} <= {*names}):
        for marker in cluster:
            if not (hidden := np.isnan(points[:, marker, 0])).any():
                continue
            origin, second, third = (points[:, other] for other in cluster if other != marker)
            along, normal = unit(second - origin), unit(np.cross(second - origin, third - origin))
            axes = np.stack([along, normal, np.cross(along, normal)], axis=1)
            local = np.einsum("tij,tj->ti", axes, points[:, marker] - origin)
            if (known := np.flatnonzero(~np.isnan(local).any(axis=1))).size:
                local = interpolate(np.flatnonzero(hidden), known, local[known])
                mended[hidden, marker] = origin[hidden] + np.einsum("tij,ti->tj", axes[hidden], local)
    return mended
