import pytest
import yaml

from harness import ROOT
from motion_atlas import AtlasError
from runtime.settings import DEFAULTS, resolve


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
