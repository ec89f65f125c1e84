"""The one exception for problems that the user can mend."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager


class AtlasError(Exception):
    """Bad input or a bad setting. The message is complete without a traceback."""


@contextmanager
def blame(culprit: object) -> Iterator[None]:
    """Put the name of the file being read in front of whatever is wrong with it."""
    try:
        yield
    except AtlasError as error:
        raise AtlasError(f"{culprit}: {error}") from error.__cause__
    except OSError as error:
        raise AtlasError(f"{culprit}: {error.strerror}") from error


def abridged(items: Sequence[object], most: int = 8) -> str:
    """A list for a message: the first few items, and how many follow."""
    shown = ", ".join(map(str, items[:most]))
    return f"{shown} and {len(items) - most} more" if len(items) > most else shown
