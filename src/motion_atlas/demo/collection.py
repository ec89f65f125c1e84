"""A synthetic collection, for a first build and for tests: families of movement with known answers."""

from typing import NamedTuple

from motion_atlas.demo.families import FAMILIES

_MANNERS = ("Gentle", "Flowing", "Bright", "Grand")
_INFLUENCES = (-1, 2, -2, 1)  # for each manner, how many families along its influence lies


class DemoClip(NamedTuple):
    id: int
    family: str
    english: str
    vigour: float  # 0 to 1
    influence: str  # another family, which colours this clip as related styles do


def demo_clips() -> list[DemoClip]:
    """Numbered across the families, so that nothing can find a family by the order alone."""
    families = list(FAMILIES)
    return [
        DemoClip(
            id=row * len(families) + column + 1,
            family=family,
            english=f"{manner} {family}",
            vigour=row / (len(_MANNERS) - 1),
            influence=families[(column + _INFLUENCES[row]) % len(families)],
        )
        for row, manner in enumerate(_MANNERS)
        for column, family in enumerate(families)
    ]
