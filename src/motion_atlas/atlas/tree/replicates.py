"""How many trees the bootstrap builds."""

from motion_atlas.settings import Settings

USUAL_REPLICATES = 100
_ROOM = 2e9  # bytes, for the trees that are built side by side


def replicate_count(settings: Settings, clips: int) -> int:
    """As set. A replicate costs a whole matrix, so the default shrinks as the collection grows."""
    if settings["bootstrap"] is not None:
        return settings["bootstrap"]
    return USUAL_REPLICATES if clips <= 500 else 20 if clips <= 2000 else 0


def replicates_at_once(clips: int) -> int:
    """Each holds a matrix in single precision and half of one in double."""
    return max(int(_ROOM / (8 * clips**2)), 1)
