"""Whether each clip holds the motion that its name promises."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from motion_atlas.arrays import Ints
from motion_atlas.atlas.method import Method
from motion_atlas.atlas.near_copies import near_copies
from motion_atlas.atlas.oddities import oddities
from motion_atlas.atlas.records import Record
from motion_atlas.errors import abridged
from motion_atlas.model.search.index import MomentIndex
from motion_atlas.names import ClipId
from motion_atlas.readers.choice import expected_name
from motion_atlas.settings import Settings


class Provenance(NamedTuple):
    """What is known about where one clip's motion came from."""

    id: ClipId
    file: str
    digests: list[str]  # of the file and of those that it links to
    animation_names: list[str]
    animation_name: str  # the one that was sampled
    animation_index: int
    notes: list[str]  # from the reader
    is_split: bool = False  # one of several clips from its file, so its id names its animation


_WARNINGS = {
    "missing-animation": "{file} has no animation {expected}, so {used} is used.",
    "identical-file": "{file} is byte-identical to {other}.",
    "same-motion": "{file} repeats the motion of {other}.",
    "near-copy": "{file} is a near copy of {other}.",
    "mirror-image": "{file} is the mirror image of {other}.",
    "excerpt": "{file} is an excerpt of {other}, from about {start} s.",
    "mirrored-excerpt": "{file} is a mirrored excerpt of {other}, from about {start} s.",
    "motionless": "{file} does not move.",
    "faces-away": "{file} faces away from the other clips, so it seems unlike them; set `remove_facing: true`.",
    "few-landmarks": "{file} has no {missing}, so it is compared as if its limbs were straight there.",
    "long-take": "{file} lasts {seconds} s, many times as long as the others; cut it into clips with `segments`.",
}
_NOTES = {
    "several-animations": "{file} holds {count} animations ({names}); {used} is used.",
    "repaired": "{file} {note}.",
    "mirrored-set": "{file} is the mirror image of {other}.",
    "overlap": "{file} overlaps {other}.",
}
# Where these are many, they were meant, and one sentence stands for them all.
_TOGETHER = {
    "mirrored-set": "{count} clips are mirror images of others. So many must be meant, so they get no warning.",
    "overlap": "{count} clips overlap others, which is no fault unless they are split between training and testing.",
}
_FEW = 5


@dataclass
class Verdict:
    selection: str
    findings: list[dict[str, str]] = field(default_factory=list)

    def add(self, kind: str, **facts: str) -> None:
        """The facts are kept beside the sentence, so that a page can say it in another language."""
        self.findings.append({"kind": kind, "text": (_WARNINGS | _NOTES)[kind].format(**facts), **facts})

    @property
    def quality(self) -> str:
        return "warning" if any(finding["kind"] in _WARNINGS for finding in self.findings) else "verified"

    @property
    def issues(self) -> list[str]:
        return [finding["text"] for finding in self.findings]


def originals(ids: Sequence[ClipId], verdicts: Sequence[Mapping[str, Any]]) -> list[int]:
    """For each clip, the row of the clip that it is flagged as a copy of, or its own."""
    row_of = {str(clip): row for row, clip in enumerate(ids)}
    others = ((each["other_id"] for each in verdict["findings"] if "other_id" in each) for verdict in verdicts)
    rows = [row_of.get(next(named, ""), row) for row, named in enumerate(others)]
    return [rows[row] for row in rows]  # an exact copy may be of a near copy


def related_rows(ids: Sequence[ClipId], verdicts: Sequence[Mapping[str, Any]]) -> list[tuple[int, int]]:
    """The pairs of clips that share a recording: each copy with its original, and the clips that overlap."""
    row_of = {str(clip): row for row, clip in enumerate(ids)}
    return [
        (row, row_of[finding[key]])
        for row, verdict in enumerate(verdicts)
        for finding in verdict["findings"]
        for key in ("other_id", "overlaps_id")
        if key in finding
    ]


def for_visitors(finding: dict[str, str]) -> dict[str, str]:
    """The finding without the names of the animations that are not published."""
    if "names" not in finding:
        return finding
    facts = {key: value for key, value in finding.items() if key != "names"}
    return facts | {"text": finding["text"].replace(f" ({finding['names']})", "")}


def collection_issues(verdicts: Sequence[Verdict]) -> list[str]:
    """The findings' sentences, for the summary of a build."""
    counts = Counter(kind for verdict in verdicts for kind in {finding["kind"] for finding in verdict.findings})
    many = {kind: text.format(count=counts[kind]) for kind, text in _TOGETHER.items() if counts[kind] > _FEW}
    return [*many.values(), *(each["text"] for one in verdicts for each in one.findings if each["kind"] not in many)]


def audit_collection(
    records: Sequence[Record], method: Method, settings: Settings, same_as: Ints, moments: MomentIndex
) -> list[Verdict]:
    """A verdict on each clip. `settings` are settled, and `same_as` is equal for clips with the same motion."""
    clips = [
        Provenance(*(record["name" if key == "file" else key] for key in Provenance._fields)) for record in records
    ]
    verdicts = audit(clips, settings["animation_name"], same_as)
    distinct = [row for row, each in enumerate(verdicts) if not any("other_id" in found for found in each.findings)]
    for row, other, kind, facts in near_copies(records, moments, distinct):
        link = {"overlaps_id" if kind == "overlap" else "other_id": str(clips[other].id)}
        verdicts[row].add(kind, file=clips[row].file, other=clips[other].file, **link, **facts)
    for row, kind, facts in oddities(records, method, settings):
        verdicts[row].add(kind, file=clips[row].file, **facts)
    return verdicts


def audit(clips: list[Provenance], pattern: str | None, same_as: Ints) -> list[Verdict]:
    """Whether each file holds its expected animation, and a motion of its own."""
    # Numbered and named clips are judged apart: a curator's own files need not follow a downloaded set's naming.
    whole_files = [clip for clip in clips if not clip.is_split]
    kinds = Counter(type(clip.id) for clip in whole_files)
    following = Counter(type(clip.id) for clip in whole_files if pattern and _follows(pattern, clip))
    patterns = {kind: pattern if 2 * following[kind] >= count else None for kind, count in kinds.items()}
    verdicts = [
        _check_name(clip, None if clip.is_split else expected_name(patterns[type(clip.id)], clip.id)) for clip in clips
    ]

    groups = defaultdict(list)
    for index, group in enumerate(same_as.tolist()):
        groups[group].append(index)
    for group in groups.values():
        owner = min(group, key=lambda index: verdicts[index].selection != "exact-name")
        for index in group:
            if index != owner:
                copy, original = ((clips[each].digests, clips[each].animation_index) for each in (index, owner))
                kind = "identical-file" if copy == original and not clips[index].is_split else "same-motion"
                verdicts[index].add(
                    kind, file=clips[index].file, other=clips[owner].file, other_id=str(clips[owner].id)
                )
    return verdicts


def _follows(pattern: str, clip: Provenance) -> bool:
    """Whether the file uses the naming, even if with another clip's number."""
    naming = re.escape(pattern).replace(re.escape("{id}"), f"([0-9]+|{re.escape(str(clip.id))})")
    return any(re.fullmatch(naming, name) for name in clip.animation_names)


def _check_name(clip: Provenance, expected: str | None) -> Verdict:
    count, used = len(clip.animation_names), clip.animation_name or "an unnamed one"
    if clip.animation_name == expected:
        verdict = Verdict("exact-name")
    else:
        verdict = Verdict("single-fallback" if count == 1 else "last-fallback")
        if expected:
            verdict.add("missing-animation", file=clip.file, expected=expected, used=used)
    if count > 1:
        names = abridged([name or "unnamed" for name in clip.animation_names], 10)
        verdict.add("several-animations", file=clip.file, count=str(count), names=names, used=used)
    for note in clip.notes:
        verdict.add("repaired", file=clip.file, note=note)
    return verdict
