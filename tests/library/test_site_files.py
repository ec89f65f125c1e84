"""How many files the site has, and what it calls things."""

import re

import pytest

from motion_atlas.atlas import audit
from motion_atlas.atlas.guests import guest_id
from motion_atlas.export.site.colorings import by_label
from motion_atlas.export.site.entry import crowding
from motion_atlas.export.site.folder import Assets
from motion_atlas.export.site.shards import publish_packs
from motion_atlas.files import PROJECT


@pytest.mark.parametrize(("most_files", "files"), [(7, 7), (6, 4), (3, 3), (1, 1)])
def test_packs_share_files_only_where_there_would_be_too_many(tmp_path, most_files, files):
    packs = [tmp_path / str(number % 7) for number in range(10)]
    for path in packs:
        path.write_text(path.name * (1 + int(path.name)))
    names = publish_packs(Assets(tmp_path), "motion", packs, most_files)
    assert len(list((tmp_path / "motion").iterdir())) == files
    for path, name in zip(packs, names, strict=True):
        file, _, span = name.partition("#")
        start, end = map(int, span.split("-")) if span else (0, None)
        assert (tmp_path / file).read_bytes()[start:end] == path.read_bytes()


def test_a_site_too_large_for_a_host_says_what_to_leave_out():
    assert not crowding(15_000, 9000)
    assert "30,000 of them are source files, which `publish_originals: false`" in crowding(38_000, 30_000)


def test_no_guest_has_a_clips_id():
    assert guest_id(7, [7, "a"]) == "guest:7"
    assert guest_id(7, [7, "guest:7", "guest::7"]) == "guest:::7"


def test_a_label_of_numbers_is_sorted_by_value():
    assert by_label(["1,200.5", "", "-3"])["numbers"] == [1200.5, 0, -3]
    assert "numbers" not in by_label(["3", "three"])


def test_every_kind_of_finding_is_told_in_thai():
    sentences = (PROJECT / "web" / "js" / "strings" / "thai.js").read_text("utf-8").partition("finding:")[2]
    told = set(re.findall(r'([a-z-]+)"?: `\$\{file\}', sentences))
    assert told == audit._WARNINGS.keys() | audit._NOTES.keys()
