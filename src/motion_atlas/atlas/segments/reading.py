"""Files of segments, whatever their format, sorted by take."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from motion_atlas.atlas.collection import match_key
from motion_atlas.atlas.collection.folder import is_hidden, user_files
from motion_atlas.atlas.segments.elan import elan_segments
from motion_atlas.atlas.segments.segment import ELAN_SUFFIX, Segment
from motion_atlas.atlas.segments.table import table_segments
from motion_atlas.atlas.segments.takes import Takes
from motion_atlas.errors import AtlasError, abridged, blame
from motion_atlas.names import natural_order

Places = str | Path | Iterable[str | Path]


def segment_files(path: Places) -> list[Path]:
    """The files that `read_segments` reads. A folder stands for the ELAN files below it."""
    files = []
    for place in (Path(each).expanduser() for each in ([path] if isinstance(path, str | Path) else path)):
        if not place.is_dir():
            files.append(place)
        elif found := [file for file in user_files(place) if _is_elan(file) and not is_hidden(file)]:
            files += found
        else:
            raise AtlasError(f"{place} has no ELAN files ({ELAN_SUFFIX}); name the table of segments itself")
    return files


def read_segments(path: Places, takes: Sequence[str], encoding: str = "utf-8") -> dict[str, list[Segment]]:
    """The segments of each take that has any, in time order. Rows for takes that are not there are an error.

    Args:
        path: A table as text, a workbook, an ELAN file, a folder of ELAN files, or a list of any of those.
        takes: The motion files' paths within the clips folder, which are the keys of the result.
        encoding: That of a text file with no byte order mark.

    Example:
        `read_segments("segments.csv", ["day 1/solo.bvh"])["day 1/solo.bvh"][0].suffix` gives `"0.00-3.90"`.
    """
    known, files = Takes(takes), segment_files(path)
    found: dict[str, list[Segment]] = defaultdict(list)
    absent: dict[str, str] = {}
    for file in files:
        with blame(file):
            rows = list(elan_segments(file, known) if _is_elan(file) else table_segments(file, known, encoding))
        for name, segment in rows:
            with blame(segment.place):
                take = known.find(name)
            if take:
                found[take].append(segment)
            else:
                absent.setdefault(name, f"{name!r} ({segment.place})")
    if absent:
        raise AtlasError(f"the clips folder has no take called {abridged(list(absent.values()))}")
    if not found:
        raise AtlasError(f"{abridged(files)}: there are no segments")
    return _with_ids({take: _in_order(found[take]) for take in takes if take in found})


def _is_elan(path: Path) -> bool:
    return path.suffix.lower() == ELAN_SUFFIX


def _in_order(segments: Sequence[Segment]) -> list[Segment]:
    """One take's segments. Rows for the same span are one clip, so long as their cells agree."""
    by_suffix: dict[str, Segment] = {}
    for segment in segments:
        first = by_suffix.setdefault(segment.suffix, segment)
        for column, cell in segment.label.items():
            if first.label.setdefault(column, cell) != cell:
                raise AtlasError(f"{segment.place} has the times of {first.place}, but another `{column}`; keep one")
    in_order = [by_suffix[suffix] for suffix in sorted(by_suffix, key=natural_order)]
    for segment in in_order[:-1]:
        if segment.end is None:
            raise AtlasError(f"{segment.place} needs an end; only a take's last segment may go without")
    return in_order


def _with_ids(found: dict[str, list[Segment]]) -> dict[str, list[Segment]]:
    """An `id` column names the clips if no two share one. Otherwise it stays a label."""
    ids = [match_key(each.label["id"]) for segments in found.values() for each in segments if "id" in each.label]
    if len(set(ids)) < len(ids):
        return found
    return {take: [each._replace(id=each.label.pop("id", "")) for each in found[take]] for take in found}
