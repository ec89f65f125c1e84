"""A synthetic collection, for a first build and for tests: families of movement with known answers."""

from typing import NamedTuple

from motion_atlas.demo.families import FAMILIES

_MANNERS = ("Gentle", "Flowing", "Bright", "Grand")


class DemoClip(NamedTuple):
    id: int
    family: str
    english: str
    vigour: float  # 0 to 1


def demo_clips() -> list[DemoClip]:
    """Numbered across the families, so that nothing can find a family by the order alone."""
    return [
        DemoClip(row * len(FAMILIES) + column + 1, family, f"{manner} {family}", row / (len(_MANNERS) - 1))
        for row, manner in enumerate(_MANNERS)
        for column, family in enumerate(FAMILIES)
    ]
