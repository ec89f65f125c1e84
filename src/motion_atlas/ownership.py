"""Which files in an atlas's folder a build wrote. Only those are ever replaced or deleted.

`results/` and `web/` each hold a record of their own files, so that either can be deleted or moved alone.
The site's assets need no entry: each is named by the digest of its content, which no other file is.
"""

import hashlib
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from motion_atlas.errors import AtlasError, abridged
from motion_atlas.files import read_json, sha256, write_json

RECORD = ".written.json"

_PARTS = ("results", "web")
_BEING_WRITTEN = ""  # in place of a fingerprint, so that what a killed build left is still known as ours
_FINGERPRINTED = 2**16  # bytes; with the size, enough to notice a person's edit without reading every archive whole


def fingerprint(path: Path) -> str:
    with path.open("rb") as file:
        return f"{os.fstat(file.fileno()).st_size}:{zlib.crc32(file.read(_FINGERPRINTED)):08x}"


def _fits(path: Path, recorded: str) -> bool:
    return path.is_file() and fingerprint(path) == recorded


def asset_name(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def is_asset(path: Path) -> bool:
    return bool(re.fullmatch("[0-9a-f]{16}", path.stem)) and path.is_file() and sha256(path).startswith(path.stem)


class Ownership:
    """The record of one atlas's folder. Names are relative to that folder, as in `results/summary.txt`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._fingerprints = {name: each for part in _PARTS for name, each in _read_record(folder, part).items()}

    def __iter__(self) -> Iterator[str]:
        return iter(self._fingerprints)

    def __contains__(self, name: str) -> bool:
        return name in self._fingerprints

    def owns(self, name: str) -> bool:
        """Whether a build wrote the file, and nobody has changed it since."""
        recorded = self._fingerprints.get(name)
        return recorded == _BEING_WRITTEN or (recorded is not None and _fits(self.folder / name, recorded))

    def claim(self, names: Iterable[str]) -> None:
        """Record files, or whole folders, that are about to be written. Refuse if that would harm any other file."""
        names = list(names)
        self.require_own(names, "overwritten. Move it away, or build in another folder")
        self._fingerprints |= dict.fromkeys(names, _BEING_WRITTEN)
        self._save()

    def require_own(self, names: Iterable[str], fate: str) -> None:
        """Refuse if any file at or below these names is not ours. `fate` ends the sentence "It would be ..."."""
        present = (file for name in names if not self.owns(name) for file in self._files_at(name))
        if others := [file for file in present if not self.owns(file)]:
            causes = {
                "not an atlas's": [str(self.folder / name) for name in others if name not in self],
                "changed since a build wrote it": [str(self.folder / name) for name in others if name in self],
            }
            raise AtlasError(
                "\n".join(
                    f"{abridged(files)}: {cause}, and would be {fate}" for cause, files in causes.items() if files
                )
            )

    def settle(self) -> None:
        """Once the writing has ended, well or not: note what the claimed files hold, and forget those that are gone."""
        claimed = [name for name, recorded in self._fingerprints.items() if recorded == _BEING_WRITTEN]
        for name in claimed:
            del self._fingerprints[name]
        files = (file for name in claimed for file in self._files_at(name))
        self._fingerprints |= {file: fingerprint(self.folder / file) for file in files}
        self._fingerprints = {
            name: recorded for name, recorded in self._fingerprints.items() if os.path.lexists(f"{self.folder}/{name}")
        }
        self._save()

    @contextmanager
    def writing(self, *names: str) -> Iterator[None]:
        self.claim(names)
        try:
            yield
        finally:
            self.settle()

    def _files_at(self, name: str) -> list[str]:
        path = self.folder / name
        if path.is_dir():
            return [f"{name}/{file.relative_to(path).as_posix()}" for file in path.rglob("*") if not file.is_dir()]
        return [name] if os.path.lexists(path) else []

    def _save(self) -> None:
        for part in _PARTS:
            own = {name: each for name, each in sorted(self._fingerprints.items()) if name.startswith(f"{part}/")}
            if own or (self.folder / part / RECORD).exists():
                write_json(self.folder / part / RECORD, own)


def _read_record(folder: Path, part: str) -> dict[str, str]:
    record = folder / part / RECORD
    if not record.exists():
        return _written_by_the_first_release(folder, part)
    try:
        return dict(read_json(record))
    except (ValueError, TypeError) as error:
        raise AtlasError(f"{record}: the record of the atlas's files is damaged; build in another folder") from error


def _written_by_the_first_release(folder: Path, part: str) -> dict[str, str]:
    """Version 0.1.0 kept no list, but each job's log shows that the job ran, and its pages are known to the byte."""
    known, names = read_json(Path(__file__).with_name("first-release.json")), list[str]()
    if part == "web":
        with suppress(OSError, ValueError, LookupError, TypeError):
            if is_asset(folder / "web" / "data" / read_json(folder / "web" / "data" / "atlas.json")["index"]):
                names.append("web/data/atlas.json")
        pages = {name: each for name, each in known["pages"].items() if _fits(folder / name, each)}
        return pages | dict.fromkeys(names, _BEING_WRITTEN)

    first_log = folder / "results" / "logs" / "track_code.log"
    if first_log.is_file() and b"The code's digest is" in first_log.read_bytes():
        for evidence, outputs in known["results"].items():
            for file in folder.glob(evidence):
                names += [file.relative_to(folder).as_posix(), *(name.replace("*", file.stem) for name in outputs)]
    return {name: _BEING_WRITTEN for name in names if (folder / name).exists()}
