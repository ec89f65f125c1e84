"""What the pages call each clip. No two are called the same."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import TypedDict

from motion_atlas.atlas.labels import NAME_FIELDS, Label
from motion_atlas.atlas.labels.matching import all_names
from motion_atlas.names import ClipId


class Title(TypedDict):
    number: str  # goes before the name; empty where the name alone tells the clip from all others
    name: str
    others: list[str]


def name_kinds(labels: Sequence[Label]) -> list[str]:
    """The kinds of name that a visitor can choose among; always at least one."""
    return [kind for kind in NAME_FIELDS if any(kind in label for label in labels)] or ["english"]


def titles(ids: Sequence[ClipId], labels: Sequence[Label], kind: str) -> list[Title]:
    """Each clip's title, headed by its name of `kind` if it has one.

    Example:
        `titles([3], [{"thai": "รำ", "english": "Dance"}], "english")` gives
        `[{"number": "03", "name": "Dance", "others": ["รำ"]}]`.
    """
    names = [all_names(label, kind) for label in labels]
    bearers = Counter(each[0] for each in names if each)
    return [
        _title(clip, short, each, is_shared=bool(each) and bearers[each[0]] > 1)
        for clip, short, each in zip(ids, short_ids(ids), names, strict=True)
    ]


def _title(clip: ClipId, short: str, names: list[str], *, is_shared: bool) -> Title:
    if isinstance(clip, int):
        return {"number": short, "name": "".join(names[:1]), "others": names[1:]}
    if not names or (is_shared and names[0].casefold() in short.casefold()):
        return {"number": "", "name": short, "others": names}
    if is_shared:
        return {"number": "", "name": f"{names[0]} {short}", "others": names[1:]}
    return {"number": "", "name": names[0], "others": [*names[1:], clip]}


def short_ids(ids: Sequence[ClipId]) -> list[str]:
    """Numbers with two digits or more; names without the words that all of them start or end with."""
    names = [clip for clip in ids if isinstance(clip, str)]
    start, end = _shared_start(names), _shared_start([name[::-1] for name in names])[::-1]
    return [
        f"{clip:02}" if isinstance(clip, int) else clip.removeprefix(start).removesuffix(end) or clip for clip in ids
    ]


def _shared_start(names: list[str]) -> str:
    columns = zip(*(re.findall(r"[^-_@ .]*[-_@ .]", name) for name in names), strict=False) if len(names) > 1 else []
    return "".join(words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns))
