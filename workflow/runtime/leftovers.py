"""Finding the files that earlier builds made for clips or jobs that are gone."""

from pathlib import Path

from motion_atlas.files import partial_path
from runtime import batches

_FILES_OF_A_CLIP = (
    *batches.files_of("{}").values(),
    "results/csv/{}.csv",
    "results/logs/export_csv/{}.log",
    "results/logs/extract/{}.log",
)
_FILES_OF_A_CHUNK = ("results/work/dtw/{}.npy", "results/logs/dtw/{}.log")
_FILES_OF_A_BATCH = (batches.LIST.format(batch="{}"), "results/logs/extract_batch/{}.log")


def of_other_clips(keys: set[str]) -> list[Path]:
    return _made_for_others(_FILES_OF_A_CLIP, keys)


def of_other_chunks(count: int) -> list[Path]:
    return _made_for_others(_FILES_OF_A_CHUNK, set(map(str, range(count))))


def of_other_batches(count: int) -> list[Path]:
    return _made_for_others(_FILES_OF_A_BATCH, set(map(str, range(count))))


def _made_for_others(templates: tuple[str, ...], current: set[str]) -> list[Path]:
    """A name is ours if it occurs under work/ or logs/; a user's own file beside an output has no such trace."""
    traces = (template.format("*") for template in templates if template.startswith(("results/work", "results/logs")))
    gone = {path.stem for trace in traces for path in Path().glob(trace)} - current
    paths = [Path(template.format(name)) for name in sorted(gone) for template in templates]
    return [each for path in paths for each in (partial_path(path), path) if each.exists()]
