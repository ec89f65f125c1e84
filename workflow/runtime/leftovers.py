"""Finding the files that earlier builds made for clips, jobs or pages that are gone."""

import re
from collections.abc import Iterable, Iterator

from motion_atlas.ownership import Ownership
from runtime import batches

FILES_OF_A_CLIP = (
    *batches.files_of("{}").values(),
    "results/csv/{}.csv",
    "results/logs/export_csv/{}.log",
    "results/logs/extract/{}.log",
)
FILES_OF_A_CHUNK = ("results/work/dtw/{}.npy", "results/logs/dtw/{}.log")
FILES_OF_A_BATCH = (batches.LIST.format(batch="{}"), "results/logs/extract_batch/{}.log")


def made_for_others(ownership: Ownership, templates: Iterable[str], current: Iterable[object]) -> Iterator[str]:
    """The recorded files that fit one of the templates, with a name that is not among the `current` ones."""
    names = set(map(str, current))
    pattern = re.compile("|".join(re.escape(template).replace(r"\{\}", "(.+)") for template in templates))
    matches = filter(None, map(pattern.fullmatch, ownership))
    return (match[0] for match in matches if match[match.lastindex or 0] not in names)
