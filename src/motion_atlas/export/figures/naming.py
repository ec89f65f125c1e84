"""What the figures call each clip."""

from collections.abc import Sequence
from typing import NamedTuple

from motion_atlas.atlas.labels import Label
from motion_atlas.export.site.titles import short_ids, titles
from motion_atlas.names import ClipId

DOUBT = "\N{DAGGER}"

_COLUMNS = {"english": "english", "thai": "thai", "both": "english", "romanised": "pronounce", "romanized": "pronounce"}


class Name(NamedTuple):
    number: str  # empty unless the clip's id is one
    words: str
    thai: str  # where both names are asked for
    mark: str  # DOUBT, for a clip with a warning

    @property
    def tag(self) -> str:
        """What comes first, where shortening cannot take it."""
        return self.number + self.mark

    @property
    def text(self) -> str:
        return " / ".join(filter(None, (self.words, self.thai)))

    def __str__(self) -> str:
        return f"{self.tag} {self.text}".strip()


def names_of(ids: Sequence[ClipId], labels: Sequence[Label], verified: Sequence[bool], kind: str) -> list[Name]:
    """`kind` is a value of `figure_names`. A clip that lacks such a name takes another, or else its id."""
    if kind == "ids":
        words = ["" if isinstance(clip, int) else short for clip, short in zip(ids, short_ids(ids), strict=True)]
    else:
        words = [title["name"] for title in titles(ids, labels, _COLUMNS[kind])]
    names = []
    for clip, label, name, is_verified in zip(ids, labels, words, verified, strict=True):
        thai = label.get("thai", "") if kind == "both" and label.get("english") else ""
        number = str(clip) if isinstance(clip, int) else ""
        names.append(Name(number, " ".join(name.split()), " ".join(thai.split()), "" if is_verified else DOUBT))
    return names
