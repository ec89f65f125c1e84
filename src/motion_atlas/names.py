"""Clips' ids, and the order in which people expect names."""

import re
import unicodedata

ClipId = int | str
ANIMATION_MARK = "@"  # between a file's stem and the name of one of its animations


def clip_id(stem: str) -> ClipId:
    """An integer if the stem is one that JSON readers keep exact; otherwise the stem."""
    return int(stem) if re.fullmatch(r"[0-9]{1,15}", stem) else unicodedata.normalize("NFC", stem)


def natural_order(text: str) -> tuple[list[int | str], str]:
    """A sort key that puts `take 9` before `take 10`."""
    parts = re.split(r"([0-9]+)", text.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], text
