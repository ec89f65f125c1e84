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
        ("Time: 0.5", "Time: #", "Frame Time"),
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
    st.sampled_from(["", "{", "}", "\n", "-1", "1e308", "JOINT a {", "ก", "#", ",", " Xscale"]),
)
def test_any_edit_gives_a_sound_clip_or_our_own_error(read, start, length, insert):
    try:
        clip = read(PLAIN[:start] + insert + PLAIN[start + length :])
    except AtlasError:
        return
    assert np.isfinite(clip.world_position).all()


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "# Exported from the ROOT of a hierarchy {v2}\n; 2019\n" + text,
        lambda text: "Hierarchy of take 3\n\n" + text.replace("CHANNELS 0", "CHANNELS 0 // locked"),
        lambda text: text.replace("\n1 0", "\n# lost a marker\n1 0") + "// end\n",
        lambda text: text.replace("End Site", "End Site4"),
        lambda text: text.replace("End Site", "End Slider_tip"),
        lambda text: text.replace("1.5 0 0", "1.5-0-0e-1").replace("45 0 0", "45-0.-0"),
        lambda text: text.replace("45 0 0 1", "45, 0, 0, 1,"),
    ],
)
def test_comments_named_end_sites_and_crowded_numbers(read, retype):
    clip, plain = read(retype(PLAIN)), read(PLAIN)
    assert_array_equal(clip.world_position, plain.world_position)
    assert_array_equal(clip.end_site_offsets, plain.end_site_offsets)


@pytest.mark.parametrize(("written", "factor"), [("2 2 2", 2), ("1 1 1", 1), ("0 0 0", 1)])
def test_scale_channels(read, written, factor):
    head, rows = PLAIN.replace("CHANNELS 6", "CHANNELS 9 Xscale Yscale Zscale").split("0.5\n")
    clip = read(head + "0.5\n" + "".join(f"{written} {row}\n" for row in rows.splitlines()), times=[0])
    assert_allclose(clip.world_position[0, 2], np.multiply([1.5, 1, 2], factor))


@pytest.mark.parametrize(("written", "tip"), [("0 0 0", 30), ("0 0.5 0", 31.5), ("0 10 0", 30), ("0 8 0", 24)])
def test_position_channels_that_leave_out_the_offsets(read, written, tip):
    joint = "a { OFFSET 0 10 0 CHANNELS 3 Xposition Yposition Zposition\n"
    text = f"HIERARCHY\nROOT {joint}{f'JOINT {joint}' * 3}}}}}}}}}\nMOTION\nFrames: 1\nFrame Time: 1\n0 0 0"
    clip = read(text + f" {written}" * 3)
    assert clip.world_position[0, 3].tolist() == [0, tip, 0]
    assert bool(clip.notes.size) == (written in ("0 0 0", "0 0.5 0"))


@pytest.mark.parametrize("line_end", ["\n", "\n\n"])
@pytest.mark.parametrize("row", ["{} 0 0 0 0 0 1", "{} 0 0\n0 0\n0 1"])
def test_a_take_longer_than_a_block_and_a_bundle(read, monkeypatch, row, line_end):
    monkeypatch.setattr("motion_atlas.readers.bvh.file.BLOCK", 9001)
    text = PLAIN.split("Frames")[0] + "Frames: 6000\nFrame Time: 0.5\n" + line_end.join(map(row.format, range(6000)))
    assert_allclose(read(text, sample_rate=4).world_position[:, 0, 0], np.arange(11999) / 2)
    line = text[: text.index("\n5990 ")].count("\n") + 2
    with pytest.raises(AtlasError, match=f"line {line} "):
        read(text.replace("\n5990 ", "\nx "))


def test_the_shared_cases(shared_data):
    rigs = shared_data / "cases" / "rigs"
    clip = read_clip(rigs / "zero_position_channels.bvh")
    assert_allclose(clip.world_position[0, clip.joint_names.tolist().index("LeftHand")], [71, 135, 0])
    assert read_clip(rigs / "end_site_numbered.bvh").end_site_offsets[0].tolist() == [0, 0, 5]
    assert read_clip(rigs / "glued_minus.bvh").local_rotation_xyzw[0, 0, 2] == pytest.approx(np.sin(np.radians(-3.5)))
