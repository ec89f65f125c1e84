"""Which label belongs to which clip, and what its columns mean."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from motion_atlas.atlas.collection import match_key
from motion_atlas.atlas.labels.table import Label
from motion_atlas.errors import AtlasError, abridged
from motion_atlas.names import ANIMATION_MARK, ClipId

NAME_FIELDS = ("thai", "english", "pronounce")
_OTHER_NAME_COLUMNS = ("name", "title", "label")
USUAL_CLASS_COLUMNS = ("label", "class", "family")


class LabelFile(TypedDict):
    name: str
    rows: dict[str, Label]  # by `match_key`


def keys_of(clip: ClipId) -> list[str]:
    """The keys of the rows that label a clip, the most particular last: `set@Run` has `set`, `run` and `set@run`."""
    stem, _, animation = str(clip).partition(ANIMATION_MARK)
    keys = [*map(match_key, (stem.rpartition("/")[2], stem)), stem.casefold(), *map(match_key, (animation, clip))]
    return [key for key in dict.fromkeys(keys) if key]


def match_labels(ids: Sequence[ClipId], files: Sequence[LabelFile]) -> tuple[list[Label], list[str]]:
    """Each clip's label from all files together, and a sentence on the labels and clips that have no partner."""
    labels: list[Label] = [{} for _ in ids]
    issues = []
    for file in files:
        name, rows = file["name"], file["rows"]
        taken = {column for label in labels for column in label}
        used, unlabelled = set(), []
        for clip, label in zip(ids, labels, strict=True):
            keys = [key for key in keys_of(clip) if key in rows]
            for key in keys:
                label |= {f"{each} ({name})" if each in taken else each: cell for each, cell in rows[key].items()}
            used.update(keys)
            if not keys:
                unlabelled.append(clip)
        if spare := [_named(key, row) for key, row in rows.items() if key not in used]:
            issues.append(f"{name} has a label but there is no clip for {abridged(spare)}.")
        if unlabelled:
            issues.append(f"{name} has no label for clip {abridged(unlabelled)}.")
    return labels, issues


def find_column(labels: Sequence[Label], setting: str, named: str | None, *usual: str) -> str | None:
    """The column that `setting` names, or else the first of the `usual` ones that the labels have."""
    present = sorted({column for label in labels for column in label})
    if not named:
        return next((column for column in usual if column in present), None)
    if (column := " ".join(named.split()).casefold()) not in present:
        raise AtlasError(
            f"config: `{setting}`: the labels have no column {named!r}, only {abridged(present) or 'none'}"
        )
    return column


def label_of(movement: Mapping[str, Any]) -> Label:
    """The cells that a movement of `embedding.json` was given."""
    return {field: movement[field] for field in NAME_FIELDS if movement[field]} | movement["metadata"]


def all_names(label: Label, first: str = NAME_FIELDS[0]) -> list[str]:
    """Every name that a label gives its clip, once each, starting with the one in the column `first`.

    Example:
        `all_names({"label": "bow", "thai": "รำ", "english": "Dance"}, "english")` gives `["Dance", "รำ", "bow"]`.
    """
    return list(dict.fromkeys(filter(None, map(label.get, (first, *NAME_FIELDS, *_OTHER_NAME_COLUMNS)))))


def names_in(label: Label) -> list[str]:
    """What to call a clip: its Thai and English names, or failing both, the first other name that it has."""
    names = all_names(label)
    return [name for name in names if name in (label.get("thai"), label.get("english"))] or names[:1]


def _named(key: str, label: Label) -> str:
    names = " / ".join(names_in(label))
    return f"{key} ({names})" if names else key
