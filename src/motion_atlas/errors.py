"""The exceptions for problems that the user can mend."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager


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
        cause = str(error.strerror if isinstance(error, OSError) else error)
        raise (BadClips({str(culprit): cause}) if is_clip else AtlasError(f"{culprit}: {cause}")) from error


def abridged(items: Sequence[object], most: int = 8) -> str:
    """A list for a message: the first few items, and how many follow."""
    shown = ", ".join(map(str, items[:most]))
    return f"{shown} and {len(items) - most} more" if len(items) > most else shown
