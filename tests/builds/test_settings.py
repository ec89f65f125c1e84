import pytest
import yaml

from harness import ROOT
from motion_atlas import AtlasError
from motion_atlas.config_file import read_assignments, read_config
from motion_atlas.settings import DEFAULTS, describe_method, resolve


def test_the_shipped_config_lists_every_setting_at_its_default():
    assert yaml.safe_load((ROOT / "config.yaml").read_bytes()) == DEFAULTS


def test_null_means_the_preset_and_a_set_value_wins():
    def controlled(**config):
        return [resolve(config)[key] for key in ("trim_rest_pose", "deviation_floor")]

    assert controlled() == [True, 0.01]
    assert controlled(preset="published") == [False, 0]
    assert controlled(preset="published", trim_rest_pose=True) == [True, 0]
    assert controlled(trim_rest_pose=False, deviation_floor=0) == [False, 0]


def test_values_are_read_as_they_were_meant():
    typed = {"deviation_floor": "1e-6", "labels": "null", "clips": 2024, "preset": "Published", "phase_frames": 32.0}
    settings = resolve(typed)
    assert [repr(settings[key]) for key in typed] == ["1e-06", "None", "'2024'", "'published'", "32"]


def test_every_fault_is_named_at_once():
    faults = {"sample_rte": 1, "seed": 1.5, "dtw_band": float("nan"), "preset": "best", "labels_encoding": "klingon"}
    with pytest.raises(AtlasError) as error:
        resolve(faults)
    assert all(f"`{key}`" in str(error.value) for key in faults)
    assert "did you mean `sample_rate`?" in str(error.value)


def read(tmp_path, text):
    (tmp_path / "config.yaml").write_text(text)
    return resolve(read_config(tmp_path / "config.yaml"))


def test_ids_are_read_as_typed(tmp_path):
    typed = ["010", "01_01", "1.10", "no", "12:30", "2024-01-02"]
    assert read(tmp_path, f"exclude: [{', '.join(typed)}]")["exclude"] == typed
    assert resolve(read_assignments(["exclude=01_01", "title=[Draft] 007", "seed=010"])) == resolve(
        {"exclude": ["01_01"], "title": "[Draft] 007", "seed": 10}
    )
    assert read(tmp_path, (ROOT / "config.yaml").read_text()) == resolve({})


def test_a_key_that_is_typed_twice(tmp_path):
    assert not read(tmp_path, "publish_originals: false\npublish_originals: true")["publish_originals"]
    assert read(tmp_path, "exclude: [1]\nexclude: [2]")["exclude"] == ["1", "2"]
    with pytest.raises(AtlasError, match="line 2 sets `seed` a second time"):
        read(tmp_path, "seed: 1\nseed: 2")


def test_a_tab_is_blamed_on_its_line(tmp_path):
    with pytest.raises(AtlasError, match=r"config\.yaml: line 2 .* tab"):
        read(tmp_path, "rig:\n\thips: Pelvis")


def test_a_caption_names_what_departs_from_the_preset():
    assert describe_method(resolve({"preset": "dynamic", "title": "x", "seed": 1})) == "dynamic preset"
    changed = resolve({"preset": "standard", "region_weights": {"head": 0}, "remove_facing": True})
    assert describe_method(changed) == "standard preset, but with remove_facing true, region_weights (head 0)"
