import shutil

import pytest

from motion_atlas import AtlasError
from motion_atlas.export.site.folder import adding_assets
from motion_atlas.files import write_bytes
from motion_atlas.ownership import Ownership


def build(folder, *names):
    with Ownership(folder).writing(*names):
        for name in names:
            write_bytes(folder / name, b"built")


def test_only_what_a_build_wrote_is_replaced(tmp_path):
    build(tmp_path, "results/a", "web/b")
    shutil.rmtree(tmp_path / "results")
    build(tmp_path, "results/a", "web/b")
    (tmp_path / "results" / "a").write_bytes(b"BUILT")
    write_bytes(tmp_path / "results" / "folder" / "mine", b"mine")
    with pytest.raises(AtlasError, match=r"folder/mine: not an atlas's.*\n.*results/a: changed since"):
        build(tmp_path, "results/a", "results/folder", "web/b")


def test_what_a_killed_build_left_is_ours_and_what_it_never_wrote_is_forgotten(tmp_path):
    Ownership(tmp_path).claim(["results/a", "results/b"])
    write_bytes(tmp_path / "results" / "a", b"half")
    build(tmp_path, "results/a")
    assert list(Ownership(tmp_path)) == ["results/a"]


def test_a_new_site_replaces_the_old_assets_and_nothing_else(tmp_path):
    mine = ["survey.csv", "clips/1.glb", "clips/0123456789abcdef.glb"]
    for name in mine:
        write_bytes(tmp_path / name, b"mine")
    for content in (b"old", b"new"):
        with adding_assets(tmp_path) as assets:
            new = assets.add("clips", content)
        assets.delete_others()
    with pytest.raises(OSError), adding_assets(tmp_path) as assets:
        assets.add("clips", b"failed")
        raise OSError
    assert {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.*")} == {*mine, new}
