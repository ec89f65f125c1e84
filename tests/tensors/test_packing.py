import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from motion_atlas import tensors
from motion_atlas.tensors import MotionArrays, describe_features, describe_graph_features, pack_to_ctv
from motion_atlas.tensors.layout import BLOCKS
from motion_atlas.tensors.representations import WIDTHS, decode, encode

STREAMS = st.sampled_from(["joint", "node"]).flatmap(
    lambda space: st.lists(
        st.sampled_from([s for s in BLOCKS if s.startswith(("root", space))]), min_size=1, unique=True
    )
)


def random_arrays(frames=6, width=6, centering="world"):
    normal = np.random.default_rng(frames).normal
    shapes = {"root_pos": (3,), "joint_rot": (4, width), "joint_pos": (4, 3), "node_pos": (5, 3)}
    streams = {name: normal(size=(frames, *shape)) for name, shape in shapes.items()}
    return MotionArrays(**streams, position_centering=centering)


def test_every_golden_array(shared_data):
    golden = dict(np.load(shared_data / "tensor-golden.npz"))
    inputs = {name: golden[f"in/{name}"] for name in ("root_pos", "joint_rot", "joint_pos", "node_pos")}
    positions, quaternions = inputs["joint_pos"], decode(inputs["joint_rot"], "6d", [])
    makers = {
        "pack": lambda layout, streams, centering, center: getattr(tensors, f"pack_to_{layout}")(
            MotionArrays(**inputs, position_centering=centering), center == "1", streams=streams.split("+")
        ),
        "window": lambda size, stride: tensors.sliding_window(positions, int(size), int(stride)),
        "length": lambda method, length: tensors.standardize_length(positions, int(length), method),
        "indices": lambda length: tensors.uniform_temporal_sample(12, int(length), "test"),
        "sample3": lambda length: tensors.sample_temporal(positions, int(length), 3, "test"),
        "in": (
            inputs
            | {"quat_wxyz": encode(quaternions, "quat", [])}
            | {"rotmat": encode(quaternions, "rotmat", []).reshape(12, 5, 3, 3)}
        ).get,
    }
    assert len(golden) == 196
    for key, expected in golden.items():
        kind, *arguments = key.split("/")
        made = makers[kind](*arguments)
        if key == "sample3/16":  # a short clip's samples are all alike there, and distinct here
            assert len(np.unique(made, axis=0)) == 3
            made, expected = made[0], expected[0]
        assert_allclose(made, expected, atol=1e-12, err_msg=key, strict=True)


@given(STREAMS, st.sampled_from(["ctv", "tvc", "flat"]), st.sampled_from(list(WIDTHS)), st.integers(1, 6))
def test_descriptions_and_unpackers_match_the_packers(streams, layout, representation, frames):
    pack, unpack = (getattr(tensors, f"{verb}_{layout}") for verb in ("pack_to", "unpack_from"))
    arrays = random_arrays(frames, WIDTHS[representation])
    packed, options = pack(arrays, streams=streams), {"streams": streams}
    if layout == "flat":
        assert packed.shape == (frames, describe_features(4, representation, num_nodes=5, **options).total_dim)
        options["joint_channels"] = WIDTHS[representation]
    else:
        assert packed.shape == describe_graph_features(4, representation, num_nodes=5, **options).shape(frames, layout)
    if {*streams} - {"root_pos", "joint_rot"}:
        options["position_centering"] = "world"
    assert_allclose(pack(unpack(packed, **options), False, streams=streams), packed, atol=1e-12)


def test_the_default_streams_unpack_as_a_pair_and_cannot_be_changed():
    arrays = random_arrays()
    root, rotation = tensors.unpack_from_ctv(pack_to_ctv(arrays))
    assert_allclose(root, arrays.root_pos - arrays.root_pos[0])
    assert_array_equal(rotation, arrays.joint_rot)
    assert not arrays.joint_rot.flags.writeable
    assert describe_features(24)["joint_rotations"] == (3, 147)
    assert describe_features(24, streams=("joint_pos", "node_pos", "joint_pos"), num_nodes=25).total_dim == 219


@given(st.integers(1, 200), st.integers(1, 70), st.integers(0, 9))
def test_sampled_frames_are_in_order_and_inside_the_clip(frames, length, seed):
    indices = tensors.uniform_temporal_sample(frames, length, rng=np.random.default_rng(seed))
    assert len(indices) == length and (np.diff(indices) > 0).all()
    assert indices[0] < frames and (frames < length or indices[-1] < frames)


ROOT = np.zeros((6, 3))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: pack_to_ctv(random_arrays(), streams=()), "one or more"),
        (lambda: pack_to_ctv(random_arrays(), streams=("joint_jerk",)), "unknown stream"),
        (lambda: pack_to_ctv(random_arrays(), streams=("joint_pos",) * 2), "repeated"),
        (lambda: tensors.pack_to_flat(random_arrays(), streams=("node_vel", "joint_rot")), "node and joint"),
        (lambda: pack_to_ctv(MotionArrays(root_pos=ROOT), streams=("joint_vel",)), "needs joint_pos"),
        (lambda: pack_to_ctv(random_arrays(centering=None)), "center_root needs position_centering"),
        (lambda: pack_to_ctv(random_arrays(centering=None), False, streams=("joint_acc",)), "position_centering"),
        (lambda: MotionArrays(root_pos=ROOT, position_centering="world"), "no positions"),
        (lambda: MotionArrays(root_pos=ROOT[0]), "shape"),
        (lambda: random_arrays().replace(root_pos=ROOT[:5]), "frames"),
        (lambda: random_arrays().replace(joint_pos=np.zeros((6, 3, 3))), "numbers of joints"),
        (lambda: random_arrays().replace(node_pos=np.zeros((6, 3, 3))), "fewer nodes"),
        (lambda: tensors.unpack_from_flat(np.zeros((6, 13)), joint_channels=6), "not divisible"),
        (lambda: describe_features(4, streams=("joint_pos",), include_root_pos=False), "include_root_pos"),
        (lambda: describe_graph_features(4, streams=("node_vel",)), "num_nodes"),
        (lambda: tensors.sliding_window(ROOT, 7), "longer than"),
        (lambda: tensors.standardize_length(ROOT, 0), "at least 1"),
        (lambda: tensors.sample_temporal(ROOT, 3, mode="eval"), "unknown mode"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
