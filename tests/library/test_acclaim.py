import re

import numpy as np
import pytest
from hypothesis import given

from damage import assert_read_or_refused, damaged, edits
from format_writers import to_acclaim
from motion_atlas import AtlasError, read_clip
from motion_atlas.readers import linked_files, open_source
from motions import demo_animation

DANCE = demo_animation(1)
TIMES = np.arange(5) / 4
ASF, AMC = to_acclaim(DANCE, TIMES)


@pytest.fixture
def write(tmp_path):
    def files(amc=AMC, asf=ASF, take="01_02.amc", skeletons=("01.asf",)):
        for name, content in [(take, amc), *((name, asf) for name in skeletons)]:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / take

    return files


@pytest.mark.parametrize(
    "respell",
    [
        str,
        str.upper,
        lambda text: "\ufeff" + text.replace("\n", " \r\n") + "\x1a",
        lambda text: text.replace("\n", "\r").replace(" ", "\t"),
        lambda text: text.replace(".", ","),
        lambda text: text.replace("\n", "\n\n# a comment\n"),
        lambda text: re.sub(r"(\n3\n)(root.*\n)(Spine.*\n)", r"\1\3\2", text),
    ],
)
def test_joints_are_where_the_dancer_had_them(write, respell):
    clip = read_clip(write(respell(AMC), respell(ASF)), fps=4, times=TIMES)
    names = [name.lower() for name in clip.joint_names]
    joints = [names.index(name.lower()) for name in ["root", *DANCE.joint_names[1:]]]
    np.testing.assert_allclose(clip.world_position[:, joints], DANCE.pose(TIMES).world_position, atol=1e-4)


def test_the_rate_is_the_stated_one_then_the_setting_then_120(write):
    def seconds(text, **options):
        return read_clip(write(text), trim_rest_pose=False, **options).duration

    assert seconds(AMC) == pytest.approx(4 / 120)
    assert seconds(AMC, fps=60) == pytest.approx(4 / 60)
    assert seconds(":SAMPLES-PER-SECOND 30\n" + AMC, fps=60) == pytest.approx(4 / 30)
    assert seconds(AMC.replace("\n5\n", "\n9\n"), fps=4) == pytest.approx(2)


@pytest.mark.parametrize(
    "take, skeletons",
    [
        ("01_02.amc", ["01.ASF", "0.asf", "02.asf"]),
        ("HDM_bd_walk_001.amc", ["HDM_bd.asf", "HDM.asf", "HDM_bk.asf"]),
        ("walk.amc", ["Anna B.asf", "other.asf"]),
        ("walk.amc", ["skeleton.asf"]),
        ("cuts/walk/01_02.amc", ["01.asf", "cuts/walk/02.asf"]),
        ("amc/01/01_02.amc", ["ASF/01/01.asf", "ASF/02/02.asf"]),
    ],
)
def test_the_skeleton_is_found_as_archives_lay_it_out(write, tmp_path, take, skeletons):
    path = write("#!OML:ASF H:\\My Data\\Anna B.ASF\r\n" + AMC, take=take, skeletons=skeletons)
    assert linked_files(path, tmp_path) == [tmp_path / skeletons[0]]
    assert len(open_source(path, tmp_path).animation(0).key_times) == len(TIMES)


@pytest.mark.parametrize("skeletons", [[], ["in/02.asf"], ["in/a.asf", "in/b.asf"], ["01.asf"]])
def test_a_skeleton_is_not_guessed_or_taken_from_outside_the_folder(write, tmp_path, skeletons):
    path = write(take="in/01_02.amc", skeletons=skeletons)
    assert linked_files(path, tmp_path / "in") == []
    with pytest.raises(AtlasError, match=r"beside it, as 01\.asf"):
        open_source(path, tmp_path / "in")


@pytest.mark.parametrize(
    "amc, asf, cause",
    [
        (AMC[: AMC.rindex("\nNeck") + 1], ASF, "truncated"),
        (AMC.replace("\nNeck", "\nTail"), ASF, "line 7 has 'Tail'"),
        (AMC.replace("\nNeck", "\nNeck 1"), ASF, "4 values for neck"),
        (re.sub(r"Neck \S+", "Neck nan", AMC), ASF, "line 7 holds NaN"),
        ("hello", ASF, "not an AMC file"),
        (AMC, ASF[:500], r"its skeleton 01\.asf: .*truncated"),
        (AMC, ASF.replace("to1 Spine", "to1 Spine to1"), "twice"),
    ],
    ids=range(7),
)
def test_damage_is_named(write, amc, asf, cause):
    with pytest.raises(AtlasError, match=rf"01_02\.amc: .*{cause}"):
        read_clip(write(amc, asf))


@given(edits)
def test_any_damage_is_read_or_refused(write, changes):
    assert_read_or_refused(write(amc=damaged(AMC.encode(), changes)))
    assert_read_or_refused(write(asf=damaged(ASF.encode(), changes)))


def test_a_cmu_take_has_the_legs_of_its_bvh_conversion(shared_data):
    times = np.arange(0, 2700, 50) / 120
    amc = read_clip(shared_data / "twins/amc/01_01.amc", times=times)
    bvh = read_clip(shared_data / "twins/bvh/01_01.bvh", times=times + 1 / 120)  # which starts with a rest pose
    for name in ("hips", "left_knee", "right_ankle", "left_toe"):
        np.testing.assert_allclose(*(clip.world_position[:, clip.landmarks[name]] for clip in (amc, bvh)), atol=0.02)
