"""Names and other facts about clips, from tables or a TypeScript list."""

from motion_atlas.atlas.labels.matching import (
    NAME_FIELDS,
    USUAL_CLASS_COLUMNS,
    LabelFile,
    find_column,
    label_of,
    match_labels,
    names_in,
)
from motion_atlas.atlas.labels.privacy import published_columns
from motion_atlas.atlas.labels.reading import read_label_files, read_labels
from motion_atlas.atlas.labels.table import Label

__all__ = [
    "NAME_FIELDS",
    "USUAL_CLASS_COLUMNS",
    "Label",
    "LabelFile",
    "find_column",
    "label_of",
    "match_labels",
    "names_in",
    "published_columns",
    "read_label_files",
    "read_labels",
]
