import csv
import io
from datetime import date

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from motion_atlas import AtlasError
from motion_atlas.figures.tables import display_name
from motion_atlas.labels import NAME_FIELDS, label_of, match_labels, names_in, read_labels

EXPECTED = {"1": {"thai": "รำ", "english": "Slow, low"}, "2": {"english": "NA"}}


@pytest.fixture
def read(tmp_path):
    def read(content, name="labels.csv", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_labels(tmp_path / name, **options)

    return read


@pytest.mark.parametrize(
    "text",
    [
        'id,thai,english\n1,รำ,"Slow, low"\n2,,NA\n',
        "\ufeffID;Thai;English\r\n01;รำ;Slow, low\r\n;;\r\n02;;NA",
        "Our dances, 2026\n\nid\tthai\tenglish\t\n1.0\tรำ\tSlow, low\t\n\n2.0\t\tNA\t\n",
        'sep=,\r thai , english , File \r รำ , "Slow, low", clips/1.GLB\r,NA,clips\\2.glb\r',
        '"id","thai","english"\n"1","รำ","Slow,\nlow"\nid,thai,english\n2,,NA\n2,,NA\n',
    ],
)
def test_tables_as_people_save_them(read, text):
    assert read(text) == EXPECTED


@given(st.text("ab ,;\"'\t|ก=", min_size=1).filter(str.strip), st.sampled_from(",;\t"))
def test_any_cell_that_a_spreadsheet_writes_comes_back(read, cell, separator):
    table = io.StringIO()
    csv.writer(table, delimiter=separator).writerows([["id", "note"], ["walk", cell], ["run", "x"]])
    assert read(table.getvalue()) == {"walk": {"note": " ".join(cell.split())}, "run": {"note": "x"}}


def test_accents_are_one_value_however_they_were_typed(read):
    assert read("id,place\n1,Cafe\u0301\n") == {"1": {"place": "Caf\xe9"}}


def test_a_typescript_list_is_numbered_from_one(read):
    script = """// names
    export const names: { thai?: string; english: string }[] = [
        { thai: 'รำ', english: "Slow, low " }, /* ] */
        { english: 'NA', },
    ];
    export const more = [1];"""
    assert read(script, "names.ts") == EXPECTED


def test_another_encoding_is_named_and_can_be_set(read):
    content = "id,thai\n1,รำ\n".encode("cp874")
    with pytest.raises(AtlasError, match="labels_encoding"):
        read(content)
    assert read(content, encoding="cp874") == {"1": {"thai": "รำ"}}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "", "is empty"),
        ("a.csv", "number,english\n1,x\n", "`id` or `file` column"),
        ("a.csv", "title\nid,english\n1,x\n01,y\n", "line 4 is a second"),
        ("a.csv", "id,english\n1,Slow, low\n", "line 2 has more cells"),
        ("a.xlsx", "id,english\n", "not a readable Excel workbook"),
        ("a.csv", 'id,english\n1,"x\n2,y\n', "line 2"),
        ("a.csv", "id,name,Name\n1,x,y\n", "two columns"),
        ("a.ts", "const a = 1;", "no list"),
        ("a.ts", "\nconst a = [\n{ english: run() }];", "line 3"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_cause(read, name, text, cause):
    with pytest.raises(AtlasError, match=f"{name}: .*{cause}"):
        read(text, name)


def test_a_workbook_with_a_cover_sheet_and_a_title(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Our archive"])
    sheet = workbook.create_sheet()
    for row in (["Dances"], [], [None, "ID ", "Thai", "Recorded", "Takes"], [None, 1.0, "รำ", date(2020, 3, 1), 2], []):
        sheet.append(row)
    workbook.save(tmp_path / "labels.XLSX")
    assert read_labels(tmp_path / "labels.XLSX") == {"1": {"thai": "รำ", "recorded": "2020-03-01", "takes": "2"}}


def test_which_column_holds_the_ids(read):
    assert read("id,file\n1,Walk.bvh\n") == {"walk": {"id": "1"}}
    assert read("id,file\n1,video.mp4\n") == {"1": {"file": "video.mp4"}}
    assert read("id,Pose Number\nx,07\n", id_column="pose number") == {"7": {"id": "x"}}


def test_files_are_joined_and_whatever_has_no_partner_is_reported(read):
    files = [
        {"name": "a.csv", "rows": read("id,english\n1,One\n9,Nine\n,Total\nset,Set\n")},
        {"name": "b.csv", "rows": read("id,english,school\n01,Uno,court\nrun,,folk\n")},
    ]
    labels, issues = match_labels([1, "set@Run"], files)
    assert labels == [
        {"english": "One", "english (b.csv)": "Uno", "school": "court"},
        {"english": "Set", "school": "folk"},
    ]
    assert issues == ["a.csv has a label but there is no clip for 9 (Nine), line 4 (Total)."]
    assert match_labels([2], files[1:])[1][1] == "b.csv has no label for clip 2."


@pytest.mark.parametrize(
    ("clip", "cells", "names", "shown"),
    [
        (1, {"thai": "รำ", "english": "Dance", "pronounce": "Ram", "title": "x"}, ["รำ", "Dance"], "1 รำ"),
        (1, {"pronounce": "Ram"}, ["Ram"], "1 Ram"),
        ("take_3", {"label": "bow", "title": "A deep bow"}, ["A deep bow"], "take_3 A deep bow"),
        ("bow_happy", {"name": "Bow, happy"}, ["Bow, happy"], "bow_happy"),
        (7, {"school": "court"}, [], "7"),
    ],
)
def test_any_column_of_names_reaches_figures_and_commands(clip, cells, names, shown):
    movement = {field: cells.get(field, "") for field in NAME_FIELDS}
    movement |= {"id": clip, "metadata": {column: cells[column] for column in cells.keys() - NAME_FIELDS}}
    assert names_in(label_of(movement)) == names and display_name(movement) == shown
