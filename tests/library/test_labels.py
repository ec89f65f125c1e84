import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from motion_atlas import AtlasError
from motion_atlas.labels import read_labels

EXPECTED = {1: {"thai": "รำ", "english": "Slow, low"}, 2: {"english": "NA"}}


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
    assert read(content, encoding="cp874") == {1: {"thai": "รำ"}}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "", "no header row"),
        ("a.csv", "number,english\n1,x\n", "`id` or `file` column"),
        ("a.csv", "title\nid,english\n1,x\n01,y\n", "line 4 is a second"),
        ("a.csv", "id,english\n1,Slow, low\n", "line 2 has more cells"),
        ("a.csv", "id,english\n,x\n", "line 2 has nothing in the column 'id'"),
        ("a.csv", 'id,english\n1,"x\n2,y\n', "line 2"),
        ("a.csv", "id,name,Name\n1,x,y\n", "two columns"),
        ("a.ts", "const a = 1;", "no list"),
        ("a.ts", "\nconst a = [\n{ english: run() }];", "line 3"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_cause(read, name, text, cause):
    with pytest.raises(AtlasError, match=f"{name}: .*{cause}"):
        read(text, name)
