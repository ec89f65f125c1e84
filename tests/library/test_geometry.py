import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose
from scipy.spatial.transform import Rotation, Slerp

from motion_atlas import AtlasError
from motion_atlas.motion import kinematics, rotations
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.resampling import sample_count, to_phase

vectors = arrays(float, 3, elements=st.floats(-3, 3))
quaternions = vectors.map(lambda vector: Rotation.from_rotvec(vector).as_quat())


@given(vectors)
def test_conversions_agree_with_scipy(vector):
    expected = Rotation.from_rotvec(vector).as_matrix()
    quaternion = rotations.from_rotation_vector(vector)
    assert_allclose(rotations.to_matrix(quaternion), expected, atol=1e-9)
    assert_allclose(rotations.to_matrix(rotations.from_matrix(expected)), expected, atol=1e-9)
    assert_allclose(rotations.to_6d(quaternion), expected[:, :2].T.ravel(), atol=1e-9)


@given(quaternions, quaternions, st.floats(0, 1), st.sampled_from([1, -1]))
def test_slerp_and_angle_take_the_short_way_whatever_the_sign(a, b, fraction, sign):
    angle = (Rotation.from_quat(a).inv() * Rotation.from_quat(b)).magnitude()
    assert rotations.angle_between(a, sign * b) == pytest.approx(angle, abs=1e-6)
    if angle < 3.14:
        expected = Slerp([0, 1], Rotation.from_quat([a, b]))(fraction).as_matrix()
        assert_allclose(rotations.to_matrix(rotations.slerp(a, sign * b, np.array(fraction))), expected, atol=1e-6)


@given(st.lists(quaternions, min_size=1, max_size=8))
def test_unwrap_changes_only_signs_and_leaves_no_flip(keys):
    unwrapped = rotations.unwrap(np.array(keys))
    assert_allclose(rotations.to_matrix(unwrapped), rotations.to_matrix(np.array(keys)))
    assert ((unwrapped[1:] * unwrapped[:-1]).sum(axis=1) >= -1e-12).all()


@given(vectors, quaternions, arrays(float, 3, elements=st.floats(0.1, 5) | st.floats(-5, -0.1)))
def test_a_matrix_survives_being_taken_apart(translation, rotation, scale):
    matrix = Transforms(translation, rotation, scale).to_matrices()
    assert_allclose(Transforms.from_matrices(matrix).to_matrices(), matrix, atol=1e-8)


@given(st.integers(0, 1000), st.integers(1, 12))
def test_forward_kinematics_in_any_joint_order(seed, count):
    random = np.random.default_rng(seed)
    order, parents = random.permutation(count), np.full(count, -1)
    parents[order[1:]] = [order[random.integers(place)] for place in range(1, count)]
    local = random.normal(size=(count, 4, 4))
    local[:, 3] = 0, 0, 0, 1

    def world(node):
        return local[node] if parents[node] < 0 else world(parents[node]) @ local[node]

    assert_allclose(kinematics.forward_kinematics(local, parents), [world(node) for node in range(count)])


def test_a_cycle_is_refused():
    with pytest.raises(AtlasError, match="cycle"):
        kinematics.parents_first(np.array([-1, 2, 1]))


def test_speeds_are_central_differences_and_one_sided_at_the_ends():
    times = np.arange(4) / 2
    along_x = np.outer(times**2, [1, 0, 0])[:, None]
    assert_allclose(kinematics.linear_velocity(along_x, times)[:, 0, 0], [0.5, 1, 2, 2.5])
    assert_allclose(kinematics.angular_speed(rotations.from_rotation_vector(along_x), times)[:, 0], [0.5, 1, 2, 2.5])


@given(st.integers(1, 40), st.integers(2, 70))
def test_phase_resampling_keeps_a_line_straight_from_end_to_end(frames, phases):
    assert_allclose(to_phase(np.arange(frames) * 3.0, phases), np.linspace(0, 3 * (frames - 1), phases))


def test_a_clip_shorter_than_a_sample_keeps_both_ends():
    assert [sample_count(duration, 12) for duration in (0, 0.01, 1, 1.05)] == [1, 2, 13, 14]
