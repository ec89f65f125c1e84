import base64
import json
from dataclasses import replace

import meshopt
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.interpolate import CubicHermiteSpline

from motion_atlas import AtlasError, Clip, read_clip
from motion_atlas.clip import sample_clip
from motion_atlas.demo.glb import to_glb
from motion_atlas.motion.kinematics import Transforms, forward_kinematics
from motion_atlas.readers import linked_files, open_source
from motions import append_view, chain, demo_animation, demo_glb, demo_skin, join_glb, split_glb

HALF = np.sqrt(0.5)
QUARTER_TURN = (0, "rotation", [0, 1], [[0, 0, 0, 1], [0, 0, HALF, HALF]])


@pytest.fixture
def write(tmp_path):
    def write(content):
        (tmp_path / "clip.glb").write_bytes(content)
        return tmp_path / "clip.glb"

    return write


def quarter_turn():
    return split_glb(to_glb([chain(QUARTER_TURN)], None))


def test_a_turning_chain_sweeps_a_circle_at_a_steady_speed(write):
    clip = read_clip(write(join_glb(*quarter_turn())))
    angles = np.linspace(0, np.pi / 2, 13)
    assert_allclose(clip.world_position[:, 2, :2].T, [2 * np.cos(angles), 2 * np.sin(angles)], atol=1e-6)
    assert_allclose(clip.angular_speed[:, 0], np.pi / 2, rtol=1e-5)
    assert_array_equal(clip.parents, [-1, 0, 1])


@given(st.integers(0, 1000), st.integers(2, 6), st.sampled_from(["STEP", "LINEAR", "CUBICSPLINE"]))
def test_each_interpolation_between_and_beyond_the_keys(write, seed, count, interpolation):
    random = np.random.default_rng(seed)
    keys = (np.cumsum(random.uniform(0.2, 1, count)) - 1).astype(np.float32).astype(float)
    arriving, values, leaving = random.normal(size=(3, count, 3))
    times = np.sort(random.uniform(-2, 6, 9))
    inside = times.clip(keys[0], keys[-1])
    span = np.searchsorted(keys, inside, side="right") - 1
    if interpolation == "STEP":
        expected = values[span]
    elif interpolation == "LINEAR":
        expected = np.transpose([np.interp(times, keys, axis) for axis in values.T])
    else:
        expected = [
            CubicHermiteSpline(keys[at : at + 2], values[at : at + 2], [leaving[at], arriving[at + 1]])(time)
            for at, time in zip(span.clip(max=count - 2), inside, strict=True)
        ]
        values = np.stack([arriving, values, leaving], axis=1)
    path = write(to_glb([chain((0, "translation", keys, values, interpolation))], None))
    assert_allclose(read_clip(path, times=times).world_position[:, 0], expected, atol=1e-5)


@pytest.mark.parametrize("storage", ["strided", "sparse", "int16", "flipped and too long"])
def test_every_way_to_store_the_same_keys(write, storage):
    document, binary = quarter_turn()
    expected = read_clip(write(join_glb(document, binary))).world_position
    accessor, keys = document["accessors"][1], np.array(QUARTER_TURN[3], np.float32)
    if storage == "strided":
        accessor.update(bufferView=append_view(document, binary, np.pad(keys, ((0, 0), (1, 1))), byteStride=24))
        accessor.update(byteOffset=4)
    elif storage == "sparse":
        del accessor["bufferView"]
        indices = {"bufferView": append_view(document, binary, np.array([1, 0], np.uint8)), "componentType": 5121}
        values = {"bufferView": append_view(document, binary, keys[::-1])}
        accessor["sparse"] = {"count": 2, "indices": indices, "values": values}
    elif storage == "int16":
        view = append_view(document, binary, np.rint(keys * 32767).astype(np.int16))
        accessor.update(bufferView=view, componentType=5122, normalized=True)
    else:
        accessor.update(bufferView=append_view(document, binary, keys * np.float32([[3], [-1]])))
    assert_allclose(read_clip(write(join_glb(document, binary))).world_position, expected, atol=1e-4)


def test_an_armature_above_the_joints_moves_them(write):
    document, binary = split_glb(demo_glb(1))
    plain = read_clip(write(demo_glb(1)))
    stand_up = [0.01, 0, 0, 0, 0, 0, 0.01, 0, 0, -0.01, 0, 0, 5, 0, 0, 1]
    document["nodes"].append({"matrix": stand_up, "children": [0]})
    clip = read_clip(write(join_glb(document, binary)))
    x, y, z = plain.world_position.T / 100
    assert_allclose(clip.world_position.T, [x + 5, -z, y], atol=1e-5)
    assert_allclose(clip.local_translation[:, 0], clip.world_position[:, 0])
    assert_allclose(clip.local_scale[:, 0], 0.01)


def test_animations_are_chosen_by_name_or_index(write):
    path = write(to_glb([replace(demo_animation(number), name=f"take {number}") for number in (1, 2)], demo_skin()))
    assert [read_clip(path, which).animation_name for which in (None, 1, "take 2")] == ["take 2", "take 2", "take 2"]
    with pytest.raises(AtlasError, match=r"no animation 'other'.*take 1"):
        read_clip(path, "other")


def test_the_skin_comes_back_as_written(write):
    skin = open_source(write(demo_glb(1))).skin()
    for read, written in zip(skin.mesh, demo_skin().mesh, strict=True):
        assert_array_equal(read, written)
    assert_allclose(skin.inverse_bind, demo_skin().inverse_bind, atol=1e-6)


def test_an_archive_comes_back_as_saved(tmp_path):
    clip = sample_clip(demo_animation(3))
    clip.save(tmp_path / "clip.npz")
    np.testing.assert_equal(vars(Clip.load(tmp_path / "clip.npz")), vars(clip))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"glTF\2", "truncated"),
        (join_glb(*quarter_turn())[:-9], "truncated"),
        (b"<html>Not found</html>", "not a GLB"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n", "Git LFS pointer"),
        (join_glb({"asset": {"version": "2.0"}, "nodes": [{}]}, b""), "no animation"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(write, content, cause):
    with pytest.raises(AtlasError, match=rf"clip\.glb: .*{cause}"):
        read_clip(write(content))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda document, binary: document["accessors"][1].update(count=10**7), "past the end"),
        (lambda document, binary: document["nodes"][2].update(children=[0]), "cycle"),
        (lambda document, binary: document["nodes"][2].update(children=[-1]), "does not exist"),
        (lambda document, binary: np.frombuffer(binary, np.float32).put(3, np.nan), "NaN"),
        (lambda document, binary: np.frombuffer(binary, np.float32).put(1, -1), "backwards"),
        (lambda document, binary: np.frombuffer(binary, np.float32).put(1, 1e9), "the limit is"),
        (lambda document, binary: document["animations"][0].pop("samplers"), "'samplers' is missing"),
    ],
)
def test_damage_inside_a_file_is_named(write, damage, cause):
    document, binary = quarter_turn()
    damage(document, binary)
    with pytest.raises(AtlasError, match=cause):
        read_clip(write(join_glb(document, binary)))


@settings(max_examples=300)
@given(st.randoms(use_true_random=False), st.sampled_from([None, -1, 0, 2, 10**12, 1e300, "x", [], {}, [[1]], True]))
def test_any_change_to_the_json_gives_a_sound_clip_or_our_own_error(write, random, value):
    document, binary = split_glb(demo_glb(2))
    holder, key = document, random.choice(sorted(document))
    while isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.9:
        holder = holder[key]
        key = random.choice(sorted(holder) if isinstance(holder, dict) else range(len(holder)))
    holder[key] = value
    path = write(join_glb(document, binary))
    try:
        clip = read_clip(path, sample_rate=1)
        open_source(path).skin()
        open_source(path).for_browser([0])
    except AtlasError:
        return
    assert np.isfinite(clip.world_position).all()


def write_gltf(folder, uri, document=None, binary=None):
    if document is None:
        document, binary = quarter_turn()
    document["buffers"][0]["uri"] = uri
    folder.mkdir(exist_ok=True)
    (folder / "clip.gltf").write_text(json.dumps(document))
    return folder / "clip.gltf", binary


def test_buffers_beside_the_file_in_base64_or_in_meshopt(write, tmp_path):
    expected = read_clip(write(join_glb(*quarter_turn()))).world_position
    path, binary = write_gltf(tmp_path, "my%20keys.bin")
    (tmp_path / "my keys.bin").write_bytes(binary)
    assert_array_equal(read_clip(path).world_position, expected)
    assert linked_files(path, tmp_path) == [tmp_path / "my keys.bin"]
    write_gltf(tmp_path, f"data:application/octet-stream;base64,{base64.b64encode(binary).decode()}")
    assert_array_equal(read_clip(path).world_position, expected)

    document, binary = quarter_turn()
    packed = np.frombuffer(meshopt.encode_gltf_buffer(np.float32(QUARTER_TURN[3]), "ATTRIBUTES"), np.uint8)
    place = document["bufferViews"][append_view(document, binary, packed)]
    packing = {**place, "count": 2, "byteStride": 16, "mode": "ATTRIBUTES"}
    document["bufferViews"][1] = {"buffer": 1, "byteLength": 32, "extensions": {"EXT_meshopt_compression": packing}}
    assert_array_equal(read_clip(write(join_glb(document, binary))).world_position, expected)
    packing["count"] = 10**9
    with pytest.raises(AtlasError, match="claims more data"):
        read_clip(write(join_glb(document, binary)))


@pytest.mark.parametrize("uri", ["../keys.bin", "%2e%2e/keys.bin", "{}/keys.bin", "file://{}/keys.bin", "link.bin"])
def test_nothing_is_read_from_outside_the_folder(tmp_path, uri):
    path, binary = write_gltf(tmp_path / "clips", uri.format(tmp_path))
    (tmp_path / "keys.bin").write_bytes(binary)
    (tmp_path / "clips" / "link.bin").symlink_to(tmp_path / "keys.bin")
    with pytest.raises(AtlasError, match="outside the clips folder"):
        read_clip(path)
    assert linked_files(path, path.parent) == []


def test_morphs_nameless_joints_and_nodes_between_joints(write):
    document, binary = quarter_turn()
    expected = read_clip(write(join_glb(document, binary))).world_position
    morph = {"channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}], "samplers": [{}]}
    document["animations"].insert(0, morph)
    document["skins"] = [{"joints": [2]}, {"joints": [0, 2]}]
    document["nodes"][0]["name"] = document["nodes"][2]["name"] = "bone"
    clip = read_clip(write(join_glb(document, binary)))
    assert (clip.joint_names.tolist(), clip.parents.tolist()) == (["bone", "bone_2"], [1, -1])
    assert_allclose(clip.world_position, expected[:, [2, 0]], atol=1e-6)
    assert_allclose(clip.rest_offsets[0], [2, 0, 0])


def test_every_public_file_poses_as_in_three_js(shared_data):
    files = [*(shared_data / "gltf" / "expected").iterdir(), *(shared_data / "bvh-expected").iterdir()]
    assert len(files) >= 20
    for expected in (json.loads(file.read_bytes()) for file in files):
        for index, each in enumerate([expected, *expected.get("other_animations", [])]):
            clip = read_clip(shared_data / expected["file"], index, times=each["times"])
            tolerance = 0.01 if "cybersubin" in expected["file"] else 1e-3  # their rotations are quantised
            assert_allclose(clip.world_position, each["world_position"], atol=tolerance, err_msg=expected["file"])
            if "world_matrix_column_major" in each:
                local = Transforms(clip.local_translation, clip.local_rotation_xyzw, clip.local_scale).to_matrices()
                world = forward_kinematics(local, clip.parents).mT.reshape(len(local), -1, 16)
                assert_allclose(world, each["world_matrix_column_major"], atol=0.01, err_msg=expected["file"])
