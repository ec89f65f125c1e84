"""How many trees the bootstrap builds."""

USUAL_REPLICATES = 100


def default_replicates(clips: int) -> int:
    """The bootstrap costs a whole matrix a replicate, so its default shrinks as the collection grows."""
    return USUAL_REPLICATES if clips <= 500 else 20 if clips <= 2000 else 0
