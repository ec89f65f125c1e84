import ezc3d
import numpy as np
import pytest
from hypothesis import given, settings

from damage import assert_read_or_refused, damaged, edits
from motion_atlas import AtlasError, read_clip
from motion_atlas.arrays import length, unit
from motion_atlas.motion import rotations
from motion_atlas.readers import open_source

# A standing body in millimetres: x to its left, y backwards, z up.
LEFT = {"FHD": (60, -80, 1660), "BHD": (60, 70, 1660), "SHO": (180, 0, 1460), "ELB": (250, 20, 1130)}
LEFT |= {"WRA": (240, -90, 880), "WRB": (240, -30, 870), "ASI": (120, -80, 990), "PSI": (45, 90, 1010)}
LEFT |= {"KNE": (150, -20, 490), "ANK": (135, 10, 70), "TOE": (90, -130, 40), "HEE": (90, 70, 40)}
MARKERS = {side + name: (sign * x, y, z) for name, (x, y, z) in LEFT.items() for side, sign in (("L", 1), ("R", -1))}
MARKERS |= {"C7": (0, 70, 1500), "T10": (0, 110, 1250), "CLAV": (0, -60, 1430), "STRN": (0, -110, 1260)}
NAMES, TIMES = list(MARKERS), np.arange(101) / 50
TURN = rotations.to_matrix(rotations.from_rotation_vector(np.outer(TIMES, [0, 0, 1])))
POINTS = np.einsum("tij,mj->tmi", TURN, list(MARKERS.values())) + np.outer(TIMES**2, [300, 0, 0])[:, None]


@pytest.fixture
def write(tmp_path):
    def file(points=POINTS, labels=NAMES):
        c3d = ezc3d.c3d()
        c3d["parameters"]["POINT"]["RATE"]["value"], c3d["parameters"]["POINT"]["LABELS"]["value"] = [50], labels
        c3d["data"]["points"] = np.concatenate([points.T, np.ones_like(points.T[:1])])
        c3d.write(str(tmp_path / "take.c3d"))
        return tmp_path / "take.c3d"

    return file


def test_joints_lie_under_the_markers_of_a_named_subject(write):
    clip = read_clip(write(labels=[f"Anna B:{name.lower()}" for name in NAMES]), fps=10, sample_rate=None)
    assert (clip.animation_name, clip.duration, len(clip.landmarks)) == ("Anna B", 2, 16)
    assert not clip.has_rotations and not clip.notes.size
    for name, place in {"left_hip": (86, -20, 910), "right_knee": (-88, -20, 490), "left_ankle": (90, 10, 70)}.items():
        np.testing.assert_allclose(clip.world_position[0, clip.landmarks[name]], place, atol=12)


def test_short_gaps_are_filled_and_long_ones_reported(write):
    whole, points = read_clip(write(), sample_rate=None), POINTS.copy()
    points[20:25, NAMES.index("LKNE")], points[50:55, NAMES.index("RELB")] = np.nan, 0
    points[30:90, NAMES.index("LASI")] = np.nan
    clip = read_clip(write(points), sample_rate=None)
    np.testing.assert_allclose(clip.world_position, whole.world_position, atol=2)
    assert [note.partition(": ")[2] for note in clip.notes] == ["LASI for 1.20 s from 0.60 s"]


def test_each_subject_is_an_animation(write):
    labels = [f"{subject}:{name}" for subject in ("Anna", "Ben") for name in NAMES]
    path = write(np.hstack([POINTS, POINTS + 1000, POINTS[:, :1]]), [*labels, "Prop:LKNE"])
    assert open_source(path).animation_names == ["Anna", "Ben"]
    np.testing.assert_allclose(
        read_clip(path, "Ben").world_position - read_clip(path, "Anna").world_position, 1000, 1e-4
    )


def test_missing_markers_and_missing_frames_are_named(write):
    with pytest.raises(AtlasError, match=r"take\.c3d: it lacks markers .*: LELB\."):
        read_clip(write(labels=[name.replace("LELB", "M1") for name in NAMES]))
    path = write()
    path.write_bytes(path.read_bytes()[:-9000])
    with pytest.raises(AtlasError, match=r"take\.c3d: the file is truncated"):
        read_clip(path)


@settings(max_examples=4)
@given(edits)
def test_any_damage_is_read_or_refused(write, changes):
    path = write(POINTS[:3])
    path.write_bytes(damaged(path.read_bytes(), changes))
    assert_read_or_refused(path)


def test_cmu_markers_give_the_limbs_of_the_fitted_skeleton(shared_data):
    times = np.arange(0, 2700, 20) / 120
    c3d, amc = (read_clip(shared_data / f"twins/{kind}/01_01.{kind}", times=times) for kind in ("c3d", "amc"))

    def direction(clip, start, end):
        return unit(clip.world_position[:, clip.landmarks[end]] - clip.world_position[:, clip.landmarks[start]])

    limbs = [("shoulder", "elbow"), ("elbow", "wrist"), ("hip", "knee"), ("knee", "ankle")]
    for bone in [("hips", "head"), *((f"{side}_{a}", f"{side}_{b}") for a, b in limbs for side in ("left", "right"))]:
        assert np.degrees(length(direction(c3d, *bone)[:, [1, 2, 0]] - direction(amc, *bone)).mean()) < 10
