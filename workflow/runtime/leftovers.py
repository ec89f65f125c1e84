"""Finding the files that earlier builds made for clips or chunks that are gone."""

from pathlib import Path

from motion_atlas.files import partial_path

_RESULTS = Path("results")
_FILES_OF_A_CLIP = (
    "timeseries/{}.npz",
    "csv/{}.csv",
    "work/records/{}.json",
    "work/previews/{}.bin",
    "logs/export_csv/{}.log",
    "logs/extract/{}.log",
)
_FILES_OF_A_CHUNK = ("work/dtw/{}.npy", "logs/dtw/{}.log")


def of_other_clips(keys: set[str]) -> list[Path]:
    return _made_for_others(_FILES_OF_A_CLIP, keys)


def of_other_chunks(count: int) -> list[Path]:
    return _made_for_others(_FILES_OF_A_CHUNK, set(map(str, range(count))))


def _made_for_others(templates: tuple[str, ...], current: set[str]) -> list[Path]:
    """A name is ours if it occurs under work/ or logs/; a user's own file beside an output has no such trace."""
    traces = (template.format("*") for template in templates if template.startswith(("work", "logs")))
    gone = {path.stem for trace in traces for path in _RESULTS.glob(trace)} - current
    paths = [_RESULTS / template.format(name) for name in sorted(gone) for template in templates]
    return [each for path in paths for each in (partial_path(path), path) if each.exists()]
