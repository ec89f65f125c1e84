import csv
import io
import zipfile
from datetime import date

import openpyxl
import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st

from motion_atlas import AtlasError
from motion_atlas.atlas.labels import NAME_FIELDS, label_of, match_labels, names_in, published_columns, read_labels
from motion_atlas.export.figures.tables import display_name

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
        ("a.xlsx", "id,english\n", "not a readable Excel"),
        ("a.csv", 'id,english\n1,"x\n2,y\n', "line 2"),
        ("a.csv", "id,name,Name\n1,x,y\n", "two columns"),
        ("a.ods", "PK, and no more", "not a readable Excel"),
        ("a.csv", "id,english\n1,x\n\nid,school\n2,court\n", "lines 1 and 4 both look like a header"),
        ("a.csv", "id,file\n3,1\n1,2\n2,3\n", "`id` and `file` could both .* `labels_id_column`"),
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


@pytest.mark.parametrize(
    ("rows", "ids", "keys"),
    [
        ("1,2 2,3 3,1", [], "2 3 1"),
        ("1,2 2,3 3,1", [1, 2, 3], "2 3 1"),
        ("1,2 2,3 3,9", [1, 2, 3], "2 3 9"),
        ("0,walk 1,run", [], "walk run"),
        ("A7,walk B2,run", ["Walk", "run@fast"], "walk run"),
        ("1,intro 2,outro", [1, 2], "1 2"),
        ("1,2.mp4 2,1.MOV", [1, 2], "1 2"),
        ("1, 2,", [], "1 2"),
        ("7,07 3,", [], "7 3"),
    ],
)
def test_id_beside_file(read, rows, ids, keys):
    assert list(read("id,file,x\n" + "".join(f"{row},x\n" for row in rows.split()), ids=ids)) == keys.split()


def test_a_row_number_does_not_give_way_to_a_column_that_fits_by_chance(read):
    with pytest.raises(AtlasError, match="could both"):
        read("id,file\n1,40\n2,1\n3,50\n", ids=[1, 2, 3])


@pytest.mark.parametrize(
    "title",
    ["File,dances.xlsx\n", "File,Dances\nAuthor,Ann", "ID,2026-17\n2026,draft", "File; dances.xlsx", "File,,", "Id|7"],
)
@pytest.mark.parametrize("separator", ",;")
def test_a_title_is_not_the_header(read, title, separator):
    table = "id,language\n1,th\nlegong,id\n".replace(",", separator)
    assert read(f"{title}\n{table}") == {"1": {"language": "th"}, "legong": {"language": "id"}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("setting", ["utf-8", "cp874"])
def test_a_byte_order_mark_gives_the_encoding(read, encoding, setting):
    assert read("\ufeffid\tthai\r\n1\tรำ\r\n".encode(encoding), "a.txt", encoding=setting) == {"1": {"thai": "รำ"}}


def sheet(rows, *, hidden=False, hidden_columns=(), merged=(), far=None):
    """Merges are (top, bottom, left, right), from 0 and inclusive."""
    cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row) if cell is not None}
    return cells | ({far: "stray"} if far else {}), hidden, hidden_columns, merged


def write_xlsx(path, sheets):
    book = openpyxl.Workbook()
    for cells, hidden, hidden_columns, merged in sheets:
        page = book.create_sheet()
        page.sheet_state = "hidden" if hidden else "visible"
        for (row, column), cell in cells.items():
            page.cell(row + 1, column + 1, cell)
        if hidden_columns:
            page.column_dimensions.group(*(chr(ord("A") + hidden_columns[end]) for end in (0, -1)), hidden=True)
        for top, bottom, left, right in merged:
            page.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    book.save(path)


def write_xls(path, sheets):
    book, as_date = xlwt.Workbook(), xlwt.easyxf(num_format_str="dd/mm/yyyy")
    for number, (cells, hidden, hidden_columns, merged) in enumerate(sheets):
        page = book.add_sheet(f"s{number}")
        page.visibility = int(hidden)
        for place, cell in cells.items():
            page.write(*place, cell, *([as_date] if isinstance(cell, date) else []))
        for column in hidden_columns:
            page.col(column).hidden = True
        page.merged_ranges.extend(merged)
    book.save(path)


def write_ods(path, sheets):
    def gap(tag, axis, count):
        return f'<table:table-{tag} table:number-{axis}-repeated="{count}"/>' * (count > 0)

    def cell_xml(place, cell, merged):
        kind = {str: "string", date: "date", bool: "boolean"}.get(type(cell), "float")
        value = f'office:{kind}-value="{str(cell).lower()}"'.replace("float-", "") * (kind != "string")
        for top, bottom, left, right in merged:
            if (top, left) == place:
                value += f' table:number-rows-spanned="{bottom - top + 1}"'
                value += f' table:number-columns-spanned="{right - left + 1}"'
        return f'<table:table-cell office:value-type="{kind}" {value}><text:p>{cell}</text:p></table:table-cell>'

    body = ""
    for number, (cells, hidden, hidden_columns, merged) in enumerate(sheets):
        body += f'<table:table table:name="s{number}" table:style-name="{"hidden" if hidden else "shown"}">'
        if hidden_columns:
            body += gap("column", "columns", hidden_columns[0])
            body += gap("column", "columns", len(hidden_columns)).replace("/>", ' table:visibility="collapse"/>')
        next_row = 0
        for row in sorted({row for row, _ in cells}):
            body += gap("row", "rows", row - next_row) + "<table:table-row>"
            next_row, next_column = row + 1, 0
            for place in sorted(place for place in cells if place[0] == row):
                body += gap("cell", "columns", place[1] - next_column) + cell_xml(place, cells[place], merged)
                next_column = place[1] + 1
            body += "</table:table-row>"
        body += "</table:table>"
    names = ("office", "style", "table", "text")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><office:automatic-styles><style:style style:name="hidden">'
            '<style:table-properties table:display="false"/></style:style></office:automatic-styles>'
            f"<office:body><office:spreadsheet>{body}</office:spreadsheet></office:body></office:document-content>",
        )


@pytest.fixture(params=[write_xlsx, write_xls, write_ods])
def workbook(request, tmp_path):
    def workbook(*sheets):
        path = tmp_path / request.param.__name__.replace("write_", "labels.")
        request.param(path, sheets)
        return path

    return workbook


def test_every_workbook_gives_the_same_values(workbook):
    rows = [
        [],
        [None, "id", "thai", "on", "score", "tel", "ok"],
        [None, 1, "รำ", date(2020, 3, 1), 0.1 + 0.2, 6681e7, True],
    ]
    label = {"thai": "รำ", "on": "2020-03-01", "score": "0.3", "tel": "66810000000", "ok": "True"}
    assert read_labels(workbook(sheet([["File", "dances.xlsx"], ["By", "Ann"]]), sheet(rows))) == {"1": label}


def test_hidden_sheets_and_columns_are_not_read(workbook):
    draft = sheet([["id", "english"], [1, "Draft"]], hidden=True)
    final = sheet([["id", "file", "fee", "english"], [1, "2.glb", 900, "Final"]], hidden_columns=[1, 2])
    assert read_labels(workbook(draft, final)) == {"1": {"english": "Final"}}
    with pytest.raises(AtlasError, match="no visible header"):
        read_labels(workbook(draft, sheet([["id", "english"], [1, "x"]], hidden_columns=[0])))


def test_a_merge_does_not_carry_a_cell_out_of_a_hidden_column(workbook):
    rows = [["id", "fee", "note"], [1, 900]]
    assert read_labels(workbook(sheet(rows, hidden_columns=[1], merged=[(1, 1, 1, 2)]))) == {"1": {}}


def test_merged_cells_are_filled(workbook):
    rows = [
        ["Dances"],
        ["id", "Names", None, "school"],
        [None, "thai", "english"],
        [1, "รำ", "a", "court"],
        [2, "-"],
        [3],
    ]
    merged = [(0, 0, 0, 3), (1, 2, 0, 0), (1, 1, 1, 2), (1, 2, 3, 3), (3, 4, 3, 3), (4, 4, 1, 2)]
    assert read_labels(workbook(sheet(rows, merged=merged))) == {
        "1": {"thai": "รำ", "english": "a", "school": "court"},
        "2": {"thai": "-", "english": "-", "school": "court"},
        "3": {},
    }


def test_a_stray_cell_in_the_last_corner_is_harmless(workbook):
    corner = (65_535, 255) if workbook(sheet([])).suffix == ".xls" else (1_048_575, 16_383)
    assert read_labels(workbook(sheet([["id", "english"], [1, "a"]], far=corner))) == {"1": {"english": "a"}}


def test_a_sheet_past_the_limit_is_refused(workbook, monkeypatch):
    monkeypatch.setattr("motion_atlas.atlas.labels.workbook.grid.MOST_CELLS", 3)
    with pytest.raises(AtlasError, match="more than 3 filled cells"):
        read_labels(workbook(sheet([["id", "english"], [1, "a"]])))


def test_the_files_that_were_once_misread(shared_data):
    def english(*names):
        return {str(number): {"english": name} for number, name in enumerate(names, 1)}

    found = {path.name: read_labels(path) for path in (shared_data / "cases" / "labels").iterdir()}
    assert {key: row["english"] for key, row in found["rownum.csv"].items()} == {"1": "One", "2": "Two", "3": "Three"}
    assert found["title.csv"] == english("a", "b")
    assert [row["school"] for row in found["merged.xlsx"].values()] == ["court"] * 3
    assert found["u16.txt"] == {"1": {"thai": "เทพ"}}
    assert found["wide.xlsx"] == found["hiddencol.xlsx"] == english("a")
    assert found["hiddensheet.xlsx"] == english("Final")
    scores = read_labels(shared_data / "cybersubin" / "no60-elements.csv", id_column="pose_number")
    assert published_columns(list(scores.values()), None)[1] == []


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


CONTACTS = """ann@example.org | Ask Ann <Ann.B+x@mail.example.ac.th>. | ann [at] example.org | ติดต่อann@example.orgค่ะ
+66 81 234 5678 | +66812345678 | (+66) 81-234-5678 | +44 (0)20 7946 0958 | 0049 30 901820 | +33.6.12.34.56.78
081-234-5678 | 0812345678 | 02 123 4567 | 0-2123-4567 | โทร๐๘๑๒๓๔๕๖๗๘ | ครูสมศรี081-234-5678ค่ะ | 66 81 234 5678
(212) 555-0123 | 212.555.0123 | 1-800-555-0199 | 212-555-0123x45 | 212\u2013555\u20130123 | (212) 555.0123
020 7946 0958 | 06 12 34 56 78 | 06.12.34.56.78 | 030/1234567 | (030) 123 45 67 | 612 34 56 78 | 347 1234567
Ask Ann on 081 234 5678 before 10:30. | Tel.0812345678 | call 555-0123 | 0812345678/0898765432 | Ann - 081 234 5678
since 2019 081 234 5678 | 2024-01-02 0812345678 | +66 2 2019 2020 | 02-2019-2020 | Ann 0812345678.Thanks"""
NOT_CONTACTS = """2024-01-02 | 01.02.2024 10.30 | 01/02/2567 | 2024-01-02 03:04:05+07:00 | 01-02-2024 - 03-02-2024
00:01:30.250 | 09.30-10.45 | 1990-1995 | 1782 - 1809, 1824 - 1851 | 01/02/24 - 03/02/24 | 20240102 | 02 03 2024
0.123456789 | 39.676 | +0.12345678 | 0.25 0.50 0.75 1.00 | 1,234,567 | 1 234 567 | 812345678 | 1700000000 | 0,123456789
MS-0123-456-789 | 2019.123.4567 | 000123456 | 0001234567 | ISBN 0-306-40615-2 | 978-0-306-40615-7 | TH0812345678
0812345678.glb | take_0812345678 | 01_01 | 52@no50_Tas | 52@no50_Tas.glb | walk@fast.001 | hero@walk.fbx | a@2x.png
13.7563, 100.5018 | +13.756331 +100.501765 | -33.868820 151.209290 | 13°45'22.7"N | @dancer | 120-240 | 10.1145/3592458
https://example.org/v/0812345678 | call and response, 1990-1995 | 120 240 360"""


@pytest.mark.parametrize(
    ("cells", "is_withheld"), [(CONTACTS, True), (NOT_CONTACTS, False)], ids=["contacts", "others"]
)
def test_a_column_with_one_contact_is_withheld(cells, is_withheld):
    def withheld(cell):
        return published_columns([{"note": "plain"}, {"note": cell}], None)[1] == ["note"]

    assert [cell for line in cells.splitlines() for cell in line.split(" | ") if withheld(cell) != is_withheld] == []


@pytest.mark.parametrize("cell", ["812345678", "812345678.0", "8.12346E+08", "21234567"])
def test_a_heading_gives_away_a_number_that_lost_its_zero(cell):
    phones, others = ["phone", "tel.", "mobile_no", "teacher's telephone", "เบอร์โทร"], ["hotel", "microphone", "frames"]
    assert published_columns([dict.fromkeys(phones + others, cell)], None) == (others, phones)


def test_named_columns_are_published_with_the_names():
    labels = [
        {"english": "Bow", "fee": "9"},
        {"thai": "รำ 0812345678", "english": "Run", "e mail": "a@b.org", "fee": "8"},
    ]
    assert published_columns(labels, None) == (["english", "fee"], ["thai", "e mail"])
    assert published_columns(labels, []) == (["english"], ["thai", "e mail", "fee"])
    assert published_columns(labels, ["E  Mail", "thai"]) == (["thai", "english", "e mail"], ["fee"])
    with pytest.raises(AtlasError, match=r"`publish_columns`.*no column 'school'"):
        published_columns(labels, ["school"])
