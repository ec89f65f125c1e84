"""Tables of segments and ELAN files, as people type and save them."""

import json
from datetime import time, timedelta

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from motion_atlas import AtlasError
from motion_atlas.atlas.segments import Segment, read_segments, segments_between
from motion_atlas.atlas.segments.times import read_time
from motion_atlas.export.cuts import write_cuts
from motion_atlas.names import natural_order

TAKES = ["day 1/Solo.bvh", "07.glb"]
SOLO = TAKES[0]


@pytest.fixture
def read(tmp_path):
    def read(text, name="segments.csv", takes=TAKES):
        (tmp_path / name).write_text(text, "utf-8")
        return read_segments(tmp_path / name, takes)

    return read


def spans(segments):
    return [(each.start, each.end) for each in segments]


@pytest.mark.parametrize(
    "cell",
    [
        *("75.5", "75,5", "1:15.5", "01:15,5", "00:01:15,500", "0:01:15.500000", "75.5 s", "75,5 Sec.", "75500 ms"),
        *("1m15.5s", "1 min 15.5 s", "1m15.5", "1'15.5\"", "12:01:15.5 AM", "75.500", "7.55E+01", "๗๕.๕", "75,500 ms"),
    ],
)
def test_times_as_typed(read, cell):
    assert spans(read(f"file\tstart\tend\nsolo\t0\t{cell}\n")[SOLO]) == [(0, 75.5)]


@given(st.integers(0, 10**7))
@settings(derandomize=True, max_examples=50)
def test_every_spelling_of_a_time_agrees(milliseconds):
    minutes, seconds = milliseconds // 60_000, milliseconds % 60_000 / 1000
    clock = str(timedelta(milliseconds=milliseconds))
    for cell in (clock, clock.replace(".", ","), f"{minutes}:{seconds}", f"{minutes}m {seconds}s", f"{milliseconds}ms"):
        assert read_time(cell, 1.0, set()) == (pytest.approx(milliseconds / 1000), False)


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Start (s);End (s)", "2;10"),
        ("Begin Time - ss.msec;End Time - ss.msec", "2.000;10.000"),
        ("Begin Time - msec;End Time - msec", "2000;10000"),
        ("Begin Time - hh:mm:ss.ms;End Time - hh:mm:ss.ms", "00:00:02.000;00:00:10.000"),
        ("start (mm:ss);end (mm:ss)", "0:02;0:10"),
        ("start time in seconds;end time in seconds", "2;10"),
        ("start_ms;end_ms", "2.000;10.000"),
        ("onset;offset", "2;10"),
        ("From;To", "2;10"),
        ("start;duration", "2;8"),
        ("start_frame;end_frame", "240;1,200"),
        ("FrameStart;FrameEnd", "240.0;1200.0"),
        ("first frame;last frame", "240;1 200"),
        ("start_frame;end_frame;start;end", "1;2;2;10"),
        ("start;end\n;-;-", "2;10\nTotal;2;10"),
        ("start;end\n;(ms);(ms)", "2000;10000"),
    ],
)
def test_headings(read, header, cells):
    (segment,) = read(f"Rehearsal, day 1\n\nFile;{header}\n\nsolo;{cells}\nChecked by Mali\n")[SOLO]
    assert segment.span(1, 100, 120) == (3, 11)
    assert segment.label == {}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("solo;0;1,234", "line 2: '1,234' could be 1234 or 1.234"),
        ("solo;0;00:01:15:12", "line 2: .* unknown rate"),
        *((f"solo;0;{cell}", "line 2: .* not a time") for cell in ("1:75", "1.15.5", "soon", "nan", "1 15", "3-4")),
        ("solo;5;4", "line 2: the end .* not after"),
        ("solo;;4", "line 2: the start is empty"),
        ("solo;0;\nsolo;4;8", "line 2 needs an end"),
        ("solo;5;9\n;0;4", "line 3: the column `file` is empty"),
        ("solo;0;4;a\nsolo;0;4;b", "line 3 has the times of .*line 2"),
        ("duet;0;4\nsolo;0;4\nday 2/solo.bvh;0;4", r"'duet' \(.*line 2\), 'day 2/solo.bvh' \(.*line 4\)"),
        ("", "no segments"),
    ],
)
def test_a_doubtful_row_is_named(read, rows, cause):
    with pytest.raises(AtlasError, match=cause) as error:
        read(f"file;start;end;label\n{rows}\n")
    assert "segments.csv" in str(error.value)


def test_other_rows_settle_what_a_comma_means(read):
    assert spans(read("file;start;end\nsolo;0,5;1,234\n")[SOLO]) == [(0.5, 1.234)]


def test_takes_by_path_name_stem_or_video(read):
    names = ["DAY 1/solo.BVH", "solo.bvh", "Solo", r"C:\clips\day 1\Solo.bvh", "videos/solo.mp4", "", "7", "7.0"]
    found = read("take,start,end\n" + "".join(f"{name},{row},{row + 1}\n" for row, name in enumerate(names)))
    assert {take: len(segments) for take, segments in found.items()} == {SOLO: 6, "07.glb": 2}
    twins = ["a/x.bvh", "b/x.bvh"]
    assert list(read("file,start,end\nb/x,0,1\n", takes=twins)) == ["b/x.bvh"]
    with pytest.raises(AtlasError, match=r"line 2: 'x' could be a/x\.bvh, b/x\.bvh"):
        read("file,start,end\nx,0,1\n", takes=twins)


def test_a_table_may_be_named_for_its_take(read):
    assert spans(read("start,end\n0,4\n4,\n", "solo.csv")[SOLO]) == [(0, 4), (4, None)]
    with pytest.raises(AtlasError, match="no `file` column"):
        read("start,end\n0,4\n")


def test_labels_and_ids(read):
    first, second = read("id,file,start,end,Label,from\nb,solo,10,12,end,Nan\n7,solo,3.9,10,start,\n")[SOLO]
    assert (first.id, first.line, first.suffix, first.label) == ("7", 3, "3.90-10.00", {"label": "start"})
    assert second.label == {"label": "end", "from": "Nan"}
    assert Segment(*json.loads(json.dumps(second))) == second
    shared = read("id,file,start,end\na,solo,0,1\nA,solo,1,2\n")[SOLO]
    assert [(each.id, each.label["id"]) for each in shared] == [("", "a"), ("", "A")]
    assert read("id,start,end\n7,0,1\n")["07.glb"][0].id == ""


def test_time_cells_on_every_sheet(tmp_path):
    book = openpyxl.Workbook()
    for sheet, take in ((book.active, "solo"), (book.create_sheet(), 7)):
        sheet.append(["file", "start", "end"])
        sheet.append([take, time(0, 0), time(0, 1, 15, 500_000)])
        sheet.append([take, timedelta(seconds=75.5), 80.25])
    book.active.append(["solo", time(1, 30), timedelta(hours=25, minutes=30)])
    book.save(tmp_path / "segments.xlsx")
    found = read_segments(tmp_path / "segments.xlsx", TAKES)
    assert spans(found["07.glb"]) == spans(found[SOLO][:2]) == [(0, 75.5), (75.5, 80.25)]
    with pytest.raises(AtlasError, match=r"segments\.xlsx: line 4 .* hours and minutes"):
        found[SOLO][2].span(0, 1600, 30)


def test_a_moment_too_much_is_clipped_and_more_is_named():
    def span(start, end):
        return Segment("segments.csv", 5, start, end, False, {}).span(1, 11, 30)

    assert span(-0.2, 10.5) == span(0, None) == (1, 11)
    for outside in ((5, 20), (10.1, 10.5), (12, None), (9.9, 11)):
        with pytest.raises(AtlasError, match=r"segments\.csv: line 5 .* lasts 10 s"):
            span(*outside)


@given(st.lists(st.floats(0, 4000), max_size=8))
@settings(derandomize=True, max_examples=25, deadline=None)
def test_written_cuts_read_back_with_ids_in_time_order(tmp_path_factory, cuts):
    path, takes = tmp_path_factory.getbasetemp() / "cuts.csv", ["=รำ, 1.bvh", "a/2.amc"]
    write_cuts(path, dict.fromkeys(takes, (*cuts, 4000.004)))
    expected = segments_between(4000.004, cuts)
    suffixes = [each.suffix for each in expected]
    assert suffixes == sorted(set(suffixes), key=natural_order)
    found = read_segments(path, takes)
    for take in takes:
        assert (spans(found[take]), [each.suffix for each in found[take]]) == (spans(expected), suffixes)


def eaf(tiers, header=""):
    """Tiers are by name, or `name<parent`. An annotation is (start, end, text), or (its parent's text, text)."""
    slots, body = [], ""
    for title, notes in tiers.items():
        name, _, parent = title.partition("<")
        body += f'<TIER TIER_ID="{name}"' + (f' PARENT_REF="{parent}">' if parent else ">")
        for *times, text in notes:
            if len(times) == 1:
                kind, links = "REF", f'ANNOTATION_REF="{times[0]}"'
            else:
                kind, links = "ALIGNABLE", f'TIME_SLOT_REF1="t{len(slots)}" TIME_SLOT_REF2="t{len(slots) + 1}"'
                slots += ["" if each is None else f'TIME_VALUE="{each}"' for each in times]
            value = f"<ANNOTATION_VALUE>{text}</ANNOTATION_VALUE></{kind}_ANNOTATION>"
            body += f'<ANNOTATION><{kind}_ANNOTATION ANNOTATION_ID="{text}" {links}>{value}</ANNOTATION>'
        body += "</TIER>"
    order = "".join(f'<TIME_SLOT TIME_SLOT_ID="t{number}" {value}/>' for number, value in enumerate(slots))
    return f"<ANNOTATION_DOCUMENT><HEADER>{header}</HEADER><TIME_ORDER>{order}</TIME_ORDER>{body}</ANNOTATION_DOCUMENT>"


def test_elan_tiers_become_columns(read):
    tiers = {
        "Dancer": [(0, 9000, "Mali")],
        "Phrase": [(0, 4000, "bow"), (4000, 9000, "turn")],
        "Thai<Phrase": [("bow", "ไหว้")],
        "Steps<Phrase": [(4000, None, "left"), (None, 9000, "right")],
        "Mood": [(4100, 8950, "calm")],
    }
    media = '<MEDIA_DESCRIPTOR MEDIA_URL="file:///C:/my%20videos/SOLO.mp4" TIME_ORIGIN="1500"/>'
    bow, turn = read(eaf(tiers, media), "notes.eaf")[SOLO]
    assert spans([bow, turn]) == [(1.5, 5.5), (5.5, 10.5)]
    assert bow.label == {"label": "bow", "dancer": "Mali", "phrase": "bow", "thai": "ไหว้"}
    assert turn.label == {"label": "turn", "dancer": "Mali", "phrase": "turn", "steps": "left, right", "mood": "calm"}


def test_a_folder_of_elan_files_named_for_their_takes(tmp_path):
    for name in ("solo.eaf", "7.EAF"):
        (tmp_path / name).write_text(eaf({"default": [(0, 4000, "bow")]}, '<MEDIA_DESCRIPTOR MEDIA_URL="cam.mp4"/>'))
    assert [spans(each) for each in read_segments(tmp_path, TAKES).values()] == [[(0, 4)], [(0, 4)]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (eaf({"a": [(0, None, "bow")]}), "'bow' on tier 'a' has no time"),
        (eaf({"a": [("bow", "bow")]}), "damaged"),
        (eaf({"a": [(0, 1, "bow")]})[:-9], "damaged"),
        ("<html/>", "not an ELAN file"),
    ],
)
def test_a_bad_elan_file_is_named(read, text, cause):
    with pytest.raises(AtlasError, match=rf"solo\.eaf: .*{cause}"):
        read(text, "solo.eaf")
