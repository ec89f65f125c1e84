import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.transform import Rotation

from bvh_writer import to_bvh
from motion_atlas import AtlasError, read_clip
from motion_atlas.clip import sample_clip
from motions import demo_animation

PLAIN = """HIERARCHY
ROOT rig:Base Joint.1
{
  OFFSET 9 9 9
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Fixed
  {
    OFFSET 1.5 0 0
    CHANNELS 0
    JOINT Slider
    {
      OFFSET 0 7 2
      CHANNELS 1 Yposition
      End Site
      {
        OFFSET 0 0 3
      }
    }
  }
}
MOTION
Frames: 3
Frame Time: 0.5
0 0 0 0 0 0 1
1 0 0 45 0 0 1
2 0 0 90 0 0 4
"""


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "clip.BVH").write_bytes(text.encode())
        return read_clip(tmp_path / "clip.BVH", **options)

    return read


def test_position_channels_replace_the_offset(read):
    clip = read(PLAIN, times=[0, 1])
    assert clip.joint_names.tolist() == ["rig:Base Joint.1", "Fixed", "Slider"]
    assert_allclose(clip.world_position[:, 2], [[1.5, 1, 2], [-2, 1.5, 2]], atol=1e-6)
    assert (clip.end_site_parents.tolist(), clip.end_site_offsets.tolist()) == ([2], [[0, 0, 3]])
    assert clip.rest_offsets[0].tolist() == [9, 9, 9] and not clip.notes.size


@given(st.sampled_from(["".join(order) for order in itertools.permutations("XYZ")]), st.integers(0, 1000))
def test_any_rotation_order(read, order, seed):
    angles = np.random.default_rng(seed).uniform(-360, 360, 3)
    text = PLAIN.replace("Zrotation Xrotation Yrotation", " ".join(f"{axis}rotation" for axis in order))
    clip = read(text.replace("45 0 0", " ".join(map(str, angles))), times=[0.5])
    expected = Rotation.from_euler(order, angles, degrees=True).apply([1.5, 1, 2]) + np.array([1, 0, 0])
    assert_allclose(clip.world_position[0, 2], expected, atol=1e-5)


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r").replace("  ", "\t").replace(" 0", "\t0"),
        lambda text: text.replace("\n", " \n\n") + "\0",
        lambda text: text.replace("\n  {", " {").replace("End Site", "end site").replace("rotation", "ROTATION"),
        lambda text: text.replace("0.5", "0,5").replace("1.5", "1,5").replace("45 ", "45,0 "),
        lambda text: text.replace(" 0 0 1\n", "\n0 0 1\n").rstrip(),
    ],
)
def test_files_as_exporters_write_them(read, retype):
    assert_array_equal(read(retype(PLAIN)).world_position, read(PLAIN).world_position)


@pytest.mark.parametrize("declared", [2, 4])
def test_a_frame_count_that_is_off_by_one_is_recorded(read, declared):
    clip = read(PLAIN.replace("Frames: 3", f"Frames: {declared}"))
    assert clip.duration == 1 and f"declares {declared} frames and holds 3" in clip.notes[0]


def test_a_whole_body_comes_back(read):
    expected = sample_clip(demo_animation(3))
    clip = read(to_bvh(demo_animation(3)))
    order = [clip.joint_names.tolist().index(name) for name in expected.joint_names]
    assert_allclose(clip.world_position[:, order], expected.world_position, atol=1e-5)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (PLAIN, " \n", "empty"),
        ("HIERARCHY\nROOT", "<html>", "not a BVH"),
        (PLAIN[PLAIN.index("MOTION") :], "", "no animation"),
        ("Frames: 3", "Frames: 30", "truncated: it has 3 of its 30"),
        ("Frames: 3", "Frames: 9999999999", "the limit is"),
        ("Time: 0.5", "Time: 0", "Frame Time"),
        ("Time: 0.5", "Time: 999999", "the limit is"),
        ("90 0 0 4", "90", "truncated"),
        ("45 0 0 1", "45 0 0 1 1", "line 25"),
        ("45", "nan", "line 25 holds NaN"),
        ("45", "x", "line 25 .* not a number"),
        ("CHANNELS 1", "CHANNELS 2", "Slider does not list 2"),
        ("}\nMOTION", "MOTION", "never closed"),
    ],
)
def test_damage_is_named(read, old, new, cause):
    with pytest.raises(AtlasError, match=rf"clip\.BVH: .*{cause}"):
        read(PLAIN.replace(old, new))


@settings(max_examples=400)
@given(
    st.integers(0, len(PLAIN)),
    st.integers(0, 12),
    st.sampled_from(["", "{", "}", "\n", "-1", "1e308", "JOINT a {", "ก"]),
)
def test_any_edit_gives_a_sound_clip_or_our_own_error(read, start, length, insert):
    try:
        clip = read(PLAIN[:start] + insert + PLAIN[start + length :])
    except AtlasError:
        return
    assert np.isfinite(clip.world_position).all()
