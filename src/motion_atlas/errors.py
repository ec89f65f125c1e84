"""The exceptions for problems that the user can mend."""

import errno
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

_DISK_FULL = (errno.ENOSPC, errno.EDQUOT)


class AtlasError(Exception):
    """Bad input or a bad setting. The message is complete without a traceback."""


class BadClips(AtlasError):
    """Clips that cannot be used, so that a build can go on once they are mended or excluded."""

    def __init__(self, causes: dict[str, str]) -> None:
        super().__init__(causes)
        self.causes = causes

    def __str__(self) -> str:
        return "\n".join(f"{file}: {cause}" for file, cause in self.causes.items())


@contextmanager
def blame(culprit: object, *, is_clip: bool = False) -> Iterator[None]:
    """Put the name of the file being read in front of whatever is wrong with it."""
    try:
        yield
    except (AtlasError, OSError) as error:
        if getattr(error, "errno", None) in _DISK_FULL:  # no fault of the file's
            raise
        cause = str(error.strerror if isinstance(error, OSError) else error)
        raise (BadClips({str(culprit): cause}) if is_clip else AtlasError(f"{culprit}: {cause}")) from error


def explained(error: Exception) -> AtlasError:
    """Any failure as one line that gives its cause."""
    if isinstance(error, AtlasError):
        return error
    if isinstance(error, MemoryError):
        return AtlasError(f"the machine ran out of memory ({str(error) or 'no size is known'})")
    if isinstance(error, OSError) and error.strerror:
        cause = "the disk is full" if error.errno in _DISK_FULL else error.strerror
        return AtlasError(f"{error.filename}: {cause}" if error.filename else cause)
    return AtlasError(f"a fault in Motion Atlas, {type(error).__name__}: {' '.join(str(error).split())}")


def abridged(items: Sequence[object], most: int = 8) -> str:
    """A list for a message: the first few items, and how many follow."""
    shown = ", ".join(map(str, items[:most]))
    return f"{shown} and {len(items) - most} more" if len(items) > most else shown
