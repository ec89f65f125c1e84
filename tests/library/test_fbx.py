import json
import multiprocessing
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings

from damage import assert_read_or_refused, damaged, edits
from format_writers import to_fbx
from motion_atlas import AtlasError, read_clip
from motion_atlas.readers import open_source
from motion_atlas.readers.isolation import run_apart
from motions import demo_animation, demo_skin

TIMES = np.arange(25) / 24
TAKES = {"Take 001": None, "first": demo_animation(1), "second": demo_animation(2)}


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("fbx") / "รำ.fbx"
    path.write_bytes(to_fbx(TAKES, TIMES, demo_skin()))
    return path


def test_each_take_that_moves_is_read_even_from_threads(path):
    assert open_source(path).animation_names == ["first", "second"]
    with ThreadPoolExecutor() as pool:
        clips = list(pool.map(lambda name: read_clip(path, name, times=TIMES), ["first", "second"]))
    for clip in clips:
        dance = TAKES[clip.animation_name]
        joints = [clip.joint_names.tolist().index(name) for name in dance.joint_names]
        np.testing.assert_allclose(clip.world_position[:, joints], dance.pose(TIMES).world_position, atol=1e-4)


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_a_daemon_worker_can_read(path):
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(read_clip, [path]).duration == pytest.approx(1)


def test_the_avatar_keeps_its_shape_and_binding(path):
    source, original = open_source(path), demo_skin()
    skin, names = source.skin(), np.array(source.animation(1).joint_names)
    np.testing.assert_equal(skin.mesh[:2], original.mesh[:2])
    bones, expected = skin.mesh.bones[:, 0], original.mesh.bones[:, 0]
    assert names[skin.bone_joints[bones]].tolist() == [TAKES["first"].joint_names[bone] for bone in expected]
    np.testing.assert_allclose(skin.inverse_bind[bones], original.inverse_bind[expected], atol=1e-6)


@pytest.mark.parametrize("ending, cause", [("os.abort()", "its reader crashed"), ("bytes(10**11)", "MemoryError")])
def test_a_library_that_dies_gives_an_error(path, tmp_path, ending, cause):
    (tmp_path / "library.py").write_text(f"import os\ndef read(path):\n    print('noise')\n    return len({ending})")
    with pytest.raises(AtlasError, match=f"not a valid FBX file, or a damaged one: {cause}"):
        run_apart(tmp_path / "library.py", "read", "FBX", path)


def test_a_truncated_file_is_named(path, tmp_path):
    (tmp_path / "cut.fbx").write_bytes(path.read_bytes()[:50_000])
    with pytest.raises(AtlasError, match=r"cut\.fbx: not a valid FBX file"):
        read_clip(tmp_path / "cut.fbx")


@settings(max_examples=8)
@given(edits)
def test_any_damage_is_read_or_refused(path, tmp_path, changes):
    in_place = [(place, len(added), added) for place, _, added in changes]
    (tmp_path / "damaged.fbx").write_bytes(damaged(path.read_bytes(), in_place))
    assert_read_or_refused(tmp_path / "damaged.fbx")


def test_importing_the_readers_loads_no_heavy_library():
    code = "import sys, motion_atlas.readers; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"scipy", "pandas", "numba", "ufbx", "ezc3d", "DracoPy"} & {*loaded}


@pytest.mark.parametrize("stem", ["49_08_cmu", "85_04", "91_48", "maya_kenney_character_7700_binary"])
def test_real_files_agree_with_three_js(shared_data, stem):
    expected = json.loads((shared_data / f"fbx/expected/{stem}.json").read_text())
    clip, positions = read_clip(shared_data / f"fbx/{stem}.fbx", times=expected["times"]), expected["world_position"]
    joints = [clip.joint_names.tolist().index(name) for name in expected["joints"]]
    np.testing.assert_allclose(clip.world_position[:, joints], positions, atol=0.01 * np.ptp(positions[0], 0).max())


def test_text_old_and_combined_files_hold_the_same_take(shared_data):
    names = ("7500_ascii_wiggle", "6100_binary_wiggle", "7500_binary_combined")
    paths = [shared_data / f"fbx/maya_game_sausage_{name}.fbx" for name in names]
    text, *others = (read_clip(path, "wiggle") for path in paths)
    for other in others:
        np.testing.assert_allclose(other.world_position, text.world_position, atol=1e-4)
    assert [len(open_source(path).skin().mesh.triangles) for path in paths] == [44] * 3
    with pytest.raises(AtlasError, match="holds no animation"):
        read_clip(shared_data / "fbx/no-animation.fbx")
