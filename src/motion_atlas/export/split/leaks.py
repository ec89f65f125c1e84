"""What crosses a split that the labels already have."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from motion_atlas.export.split.ties import Ties
from motion_atlas.names import ClipId

USUAL_SPLIT_COLUMNS = ("split", "partition", "subset", "fold")


def find_leaks(ties: Ties, parts: Sequence[str], ids: Sequence[ClipId]) -> dict[str, Any]:
    """Each recording, take and performer that is in more than one part, with its clips in each.

    Args:
        ties: From `find_ties`. A kind that no clip has is not checked, and is absent from the answer.
        parts: Each clip's cell in the column of the split, or "".

    Example:
        >>> find_leaks({"performer": ["ann", "ann"]}, ["train", "test"], [1, 2])["crossing"]
        {'performer': [{'name': 'ann', 'clips': {'train': [1], 'test': [2]}}]}
    """
    parts, crossing = [part.casefold() for part in parts], {}
    for kind, names in ties.items():
        clips: dict[str, dict[str, list[ClipId]]] = defaultdict(lambda: defaultdict(list))
        for name, part, clip in zip(names, parts, ids, strict=True):
            if name and part:
                clips[name][part].append(clip)
        if clips:
            crossing[kind] = [{"name": name, "clips": dict(each)} for name, each in clips.items() if len(each) > 1]
    return {"parts": dict(Counter(filter(None, parts))), "crossing": crossing}
