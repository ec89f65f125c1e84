"""One rule says which of a file's animations is its clip."""

from dataclasses import replace

import pytest

from motion_atlas import read_clip
from motion_atlas.demo.glb import to_glb
from motion_atlas.demo.puppet import standing
from motion_atlas.tensors import MotionArrays, load_preprocessed, preprocess_directory
from motions import demo_animation, retimed

STILL = standing(
    "still", [track._replace(values=0 * track.values + track.values[0]) for track in demo_animation(1).tracks]
)
FLASH = retimed(replace(demo_animation(1), name="flash"), lambda times: times / 1000)


@pytest.mark.parametrize(("stem", "chosen"), [("7", "no7_Tas"), ("07", "no7_Tas"), ("8", "other")])
def test_the_expected_name_or_else_the_last_that_moves(tmp_path, stem, chosen):
    takes = [replace(demo_animation(n), name=name) for n, name in enumerate(["first", "no7_Tas", "other"], 1)]
    path = tmp_path / f"{stem}.glb"
    path.write_bytes(to_glb([*takes, STILL, FLASH, standing("pose")], None))
    clip = read_clip(path)
    preprocess_directory(tmp_path, tmp_path / "out" / "all.npz")
    assert clip.animation_name == chosen
    assert len(load_preprocessed(tmp_path / "out" / "all.npz")["clips"][0]["root_pos"]) == len(clip.time_seconds)
    assert MotionArrays.from_clip(path).frame_count == len(clip.time_seconds)


def test_real_files_with_leftover_animations(shared_data):
    for number in (17, 51, 52):
        assert read_clip(shared_data / f"cybersubin/clips/{number}.glb").animation_name == f"no{number}_Tas"
    assert read_clip(shared_data / "cases/rigs/last_animation_tpose.gltf").animation_name == "Dance"
