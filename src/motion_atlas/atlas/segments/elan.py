"""Segments from ELAN's annotation files.

An annotation on an independent tier is a segment, and every tier is a column of its label.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from motion_atlas.atlas.labels.table import Label, to_label
from motion_atlas.atlas.segments.segment import Segment
from motion_atlas.atlas.segments.takes import Takes
from motion_atlas.errors import AtlasError
from motion_atlas.readers import CLIP_SUFFIXES

_SAME_SHARE = 0.9  # two tiers' annotations that share this much of their time were meant as one segment


class _Note(NamedTuple):
    start: int  # milliseconds on the document's timeline
    end: int
    number: int
    text: str
    is_aligned: bool  # if not, it lies somewhere between its start and end


class _Tier(NamedTuple):
    name: str
    ancestors: list[str]
    notes: list[_Note]  # in time order; ELAN lets none overlap


def elan_segments(path: Path, takes: Takes) -> Iterator[tuple[str, Segment]]:
    """Each segment of an .eaf file, with what the file calls its take."""
    try:
        root = ElementTree.parse(path).getroot()
        if root.tag != "ANNOTATION_DOCUMENT":
            raise ValueError(f"it is a <{root.tag}>")
        tiers, origins = _read_tiers(root), _origins(root, path, takes)
    except (ElementTree.ParseError, LookupError, ValueError, RecursionError) as error:
        raise AtlasError(f"not an ELAN file, or a damaged one ({error})") from error
    for tier, note in _segment_notes(tiers):
        if not note.is_aligned or note.end <= note.start:
            raise AtlasError(f"the annotation {note.text!r} on tier {tier.name!r} has no time; align it in ELAN")
        label = _label(tier, note, tiers)
        for take, origin in origins.items():
            start, end = (note.start + origin) / 1000, (note.end + origin) / 1000
            yield take, Segment(str(path), note.number, start, end, False, dict(label))


def _origins(root: Element, path: Path, takes: Takes) -> dict[str, int]:
    """The takes that a document is about, each with the millisecond of it at which the timeline starts."""
    header = root.find("HEADER")
    if header is not None and header.get("TIME_UNITS", "milliseconds") != "milliseconds":
        raise AtlasError(f"its times are in {header.get('TIME_UNITS')}; open it in ELAN and save it again")
    links = [
        (unquote(url).rpartition("/")[2], int(link.get("TIME_ORIGIN", 0)))
        for link in root.iterfind("HEADER/*")
        if (url := link.get("MEDIA_URL") or link.get("LINK_URL") or link.get("RELATIVE_MEDIA_URL"))
    ]
    origins: dict[str, int] = {}
    # A motion file's own offset counts before its video's.
    for name, origin in sorted(links, key=lambda link: not link[0].lower().endswith(CLIP_SUFFIXES)):
        if take := takes.find(name):
            origins.setdefault(take, origin)
    return origins or {takes.find(path.stem) or (takes.paths[0] if len(takes.paths) == 1 else path.stem): 0}


def _read_tiers(root: Element) -> list[_Tier]:
    times = {slot.attrib["TIME_SLOT_ID"]: slot.get("TIME_VALUE") for slot in root.iterfind("TIME_ORDER/TIME_SLOT")}
    elements = {element.attrib["ANNOTATION_ID"]: element for element in root.iterfind("TIER/ANNOTATION/*")}
    numbers = {element: number for number, element in enumerate(elements.values(), 1)}
    parents = {tier.attrib["TIER_ID"]: tier.get("PARENT_REF") for tier in root.iterfind("TIER")}

    spans: dict[Element, tuple[int, int, bool]] = {}
    for tier in root.iterfind("TIER"):
        aligned = tier.findall("ANNOTATION/ALIGNABLE_ANNOTATION")
        starts, ends = ([times[each.attrib[f"TIME_SLOT_REF{side}"]] for each in aligned] for side in (1, 2))
        # A slot without a time divides a parent annotation, whose own slots come before and after it.
        earliest, latest = _carried(starts), _carried(ends[::-1])[::-1]
        for place, element in enumerate(aligned):
            spans[element] = earliest[place], latest[place], bool(starts[place] and ends[place])

    def note(element: Element) -> _Note:
        text = element.findtext("ANNOTATION_VALUE", "")
        if element in spans:
            start, end, is_aligned = spans[element]
            return _Note(start, end, numbers[element], text, is_aligned)
        referred = note(elements[element.attrib["ANNOTATION_REF"]])
        return referred._replace(number=numbers[element], text=text, is_aligned=False)

    def ancestors(name: str) -> list[str]:
        return [parent, *ancestors(parent)] if (parent := parents[name]) else []

    return [
        _Tier(name, ancestors(name), sorted(map(note, tier.iterfind("ANNOTATION/*"))))
        for name, tier in zip(parents, root.iterfind("TIER"), strict=True)
    ]


def _carried(times: Sequence[str | None]) -> list[int]:
    """Each time, or where there is none, the last one before it."""
    known = 0
    return [known := int(time or known) for time in times]


def _segment_notes(tiers: Sequence[_Tier]) -> Iterator[tuple[_Tier, _Note]]:
    """The annotations that are clips. One that only wraps all the rest, such as the performer's name, is not."""
    spans = {note[:2] for tier in tiers for note in tier.notes if note.is_aligned}
    wrappers = {
        tier.name
        for tier in tiers
        if len(tier.notes) == 1 and len(spans) > 2
        if all(2 * _overlap(tier.notes[0], *span) > span[1] - span[0] for span in spans - {tier.notes[0][:2]})
    }
    earlier: list[_Tier] = []
    for tier in tiers:
        if tier.name in wrappers or not wrappers.issuperset(tier.ancestors):
            continue
        notes = [note for note in tier.notes if note.is_aligned or not tier.ancestors]
        for note in notes:
            if not any(_is_same(note, other) for each in earlier for other in _during(each, note)):
                yield tier, note
        earlier.append(tier._replace(notes=notes))


def _label(own: _Tier, note: _Note, tiers: Sequence[_Tier]) -> Label:
    """From each tier, what lasts for most of a segment, or all that divides it. Its own text is also its `label`."""
    cells = {"label": note.text}
    for tier in tiers:
        least = 0 if own.name in tier.ancestors else (note.end - note.start) / 2
        texts = [other.text for other in _during(tier, note) if _overlap(other, note.start, note.end) > least]
        cells[tier.name.casefold()] = ", ".join(dict.fromkeys(filter(str.strip, texts)))
    return to_label(cells.items())


def _during(tier: _Tier, note: _Note) -> list[_Note]:
    first = bisect_right(tier.notes, note.start, key=lambda other: other.end)
    return tier.notes[first : bisect_left(tier.notes, note.end, key=lambda other: other.start)]


def _overlap(note: _Note, start: int, end: int) -> int:
    return min(note.end, end) - max(note.start, start)


def _is_same(note: _Note, other: _Note) -> bool:
    together = max(note.end, other.end) - min(note.start, other.start)
    return _overlap(note, other.start, other.end) >= _SAME_SHARE * together
