"""Finding the files that earlier builds made for clips, jobs or pages that are gone."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from motion_atlas.ownership import Ownership
from runtime.batches import files_of
from runtime.plan import DEMO, Plan
from runtime.portraits import Portraits

_OF_A_CLIP = (*files_of("{}").values(), "results/csv/{}.csv", "results/logs/export_csv/{}.log")
_OF_A_CHUNK = ("results/work/dtw/{}.npy", "results/logs/dtw/{}.log")
_OF_THE_FIRST_RELEASE = ("results/work/batches/{}.list", "results/work/comparisons/{}", "results/logs/comparisons.{}")


def leftovers(plan: Plan) -> dict[str, int]:
    """Each path comes with its modification time, so that the same names left again are a new job."""
    ownership, folder = plan.ownership, plan.folder
    names = [
        *_made_for_others(ownership, _OF_A_CLIP, plan.clips),
        *_made_for_others(ownership, _OF_A_CHUNK, range(plan.chunks)),
        *_made_for_others(ownership, ["results/logs/extract/{}.log"], plan.clips.keys() - plan.batch_of.keys()),
        *_made_for_others(ownership, ["results/logs/extract_batch/{}.log"], plan.batches),
        *_made_for_others(ownership, _OF_THE_FIRST_RELEASE, []),
        *Portraits(plan).made(of_current_clips=False),
    ]
    if not plan.guest_place:
        names += _made_for_others(ownership, ["results/guests.{}", "results/work/guests/{}"], [])
    if not plan.synthetic:
        names += _made_for_others(ownership, [f"{DEMO.as_posix()}/{{}}"], [])
    if pages := set(plan.pages.values()):
        names += [name for name in ownership if name.startswith("web/") and not name.startswith("web/data/")]
    gone = [folder / name for name in names if name not in pages and (folder / name).is_file() and ownership.owns(name)]
    inputs = [*map(Path, plan.labels), *(clip.path for clip in plan.clips.values())] if gone else []
    in_use = set(map(Path.resolve, inputs))
    return {path.as_posix(): path.stat().st_mtime_ns for path in gone if path.resolve() not in in_use}


def _made_for_others(ownership: Ownership, templates: Iterable[str], current: Iterable[object]) -> Iterator[str]:
    """The recorded files that fit one of the templates, with a name that is not among the `current` ones."""
    names = set(map(str, current))
    pattern = re.compile("|".join(re.escape(template).replace(r"\{\}", "(.+)") for template in templates))
    matches = filter(None, map(pattern.fullmatch, ownership))
    return (match[0] for match in matches if match[match.lastindex or 0] not in names)
