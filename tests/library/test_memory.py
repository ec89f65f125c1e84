"""What `motion-atlas build` remembers of an atlas."""

from pathlib import Path

import pytest

from motion_atlas import AtlasError
from motion_atlas.cli.memory import combine, recall
from motion_atlas.settings import resolve


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def build(**given):
        settings, memory, notices = combine(Path("atlas"), recall(Path("atlas")), None, given)
        memory.save(Path("atlas"))
        return resolve(settings), " ".join(notices)

    return build


def test_a_setting_stays_until_it_is_given_or_edited_again(build):
    first, _ = build(clips="/clips", labels=["/names.csv"], publish_originals="false", seed="3")
    again, notice = build()
    assert again == first and not again["publish_originals"] and "publish_originals=false" in notice
    Path("atlas/config.yaml").write_text("seed: 5\npublish_originals: true")
    assert build(title="New")[0] == first | {"seed": 5, "title": "New"}


def test_a_config_that_leaves_a_setting_at_its_default_does_not_undo_it(build):
    build(clips="/clips")
    Path("config.yaml").write_text("clips: data/clips")
    assert build()[0]["clips"] == "/clips"


def test_other_clips_do_not_get_the_last_ones_labels(build):
    build(clips="/clips", labels=["/names.csv"], publish_originals="false")
    assert build(clips="/clips")[0]["labels"] == ["/names.csv"]
    settings, notice = build(clips="/others")
    assert (settings["labels"], settings["publish_originals"]) == (None, False) and "labels are not used" in notice


def test_a_config_here_is_known_by_its_settings(build):
    Path("config.yaml").write_text("database: survey")
    assert "is not used" in build(clips="/clips")[1]
    Path("config.yaml").write_text("publish_originals: no\nlabels: names.csv")
    settings, _ = build()
    assert (settings["publish_originals"], settings["labels"]) == (False, [str(Path("names.csv").absolute())])


def test_a_users_file_of_that_name_is_kept(build):
    Path("atlas").mkdir()
    Path("atlas/last-build.yaml").write_text("mine: 1")
    with pytest.raises(AtlasError, match="not an atlas's"):
        build(clips="/clips")
