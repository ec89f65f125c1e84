"""Scenes, extensions and the less usual kinds of mesh."""

import DracoPy
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.transform import Rotation

from motion_atlas import AtlasError, read_clip
from motion_atlas.demo.glb import to_glb
from motion_atlas.motion.kinematics import Transforms, forward_kinematics
from motion_atlas.readers import is_motion, open_source
from motions import append_view, chain, demo_glb, demo_skin, join_glb, split_glb

TURN = (0, "rotation", [0, 1], [[0, 0, 0, 1], [0, 0, 0.6, 0.8]])


@pytest.fixture
def write(tmp_path):
    def write(document, binary, name="clip.glb"):
        (tmp_path / name).write_bytes(join_glb(document, binary))
        return tmp_path / name

    return write


def turning(count=3):
    return split_glb(to_glb([chain(TURN, count=count)], None))


@pytest.mark.parametrize("extension", ["VRM", "VRMC_vrm", "VRMC_vrm_animation"])
def test_the_bones_that_a_vrm_file_declares(write, extension):
    document, binary = turning(4)
    document["skins"] = [{"joints": [3, 1, 2]}]
    bones = {"hips": {"node": 0}, "leftThumbMetacarpal": {"node": 1}, "leftThumbProximal": {"node": 3}}
    if extension == "VRM":
        old = {"hips": 0, "leftThumbProximal": 1, "leftThumbIntermediate": 3, "jaw": -1}
        bones = [{"bone": bone, "node": node} for bone, node in old.items()]
    document.update(extensions={extension: {"humanoid": {"humanBones": bones}}}, extensionsRequired=[extension])
    animation = open_source(write(document, binary, "clip.vrm")).animation(0)
    assert animation.human_bones == {"hips": 3, "leftThumbMetacarpal": 1, "leftThumbProximal": 0}
    assert is_motion(write(document, binary, "clip.vrm"))
    assert not is_motion(write(document | {"animations": []}, binary, "avatar.vrm"))


def test_a_real_vrma_file(shared_data):
    animation = open_source(shared_data / "gltf" / "three-vrm-test.vrma").animation(0)
    assert len(animation.human_bones) >= 50
    assert animation.joint_parents[animation.human_bones["spine"]] == animation.human_bones["hips"]


@pytest.mark.parametrize("skinned", [False, True])
@pytest.mark.parametrize(("scene", "joints"), [(0, ["joint0", "joint1", "joint2"]), (1, ["a", "b"]), (2, None)])
def test_only_the_files_scene_is_read(write, scene, joints, skinned):
    document, binary = turning()
    document["nodes"] += [{"name": "a", "children": [4]}, {"name": "b", "translation": [1, 0, 0]}, {"name": "lamp"}]
    channel = {"sampler": 0, "target": {"node": 3, "path": "rotation"}}
    document["animations"].append(document["animations"][0] | {"name": "other", "channels": [channel]})
    document.update(scenes=[{"nodes": [0]}, {"nodes": [3]}, {"nodes": [5]}], scene=scene)
    if skinned:
        document["skins"] = [{"joints": [0, 1, 2]}, {"joints": [3, 4]}]
    source = open_source(write(document, binary))
    assert source.animation_names == ["other" if scene == 1 else "chain"]
    assert source.animation(0).joint_names == (joints or ["joint0", "joint1", "joint2"])
    assert split_glb(source.for_browser([0]))[0]["nodes"][0]["name"] in (joints or ["joint0"])


def test_pointers_at_nodes_are_read_and_published_as_plain_channels(write):
    document, binary = split_glb(demo_glb(1))
    expected = read_clip(write(document, binary)).world_position
    channels = document["animations"][0]["channels"]

    def pointing(pointer):
        return {"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": pointer}}}

    for channel in channels:
        channel["target"] = pointing("/nodes/{node}/{path}".format(**channel["target"]))
    channels.append({"sampler": 0, "target": pointing("/materials/0/alphaCutoff")})
    document["extensionsRequired"] = ["KHR_animation_pointer", "KHR_materials_unlit", "EXT_texture_webp"]
    assert_array_equal(read_clip(path := write(document, binary)).world_position, expected)
    copy = open_source(path).for_browser([0])
    assert b"pointer" not in copy
    assert_array_equal(read_clip(write(*split_glb(copy))).world_position, expected)
    channels[-1]["target"] = pointing("/nodes/0/matrix")
    with pytest.raises(AtlasError, match="/nodes/0/matrix"):
        read_clip(write(document, binary))


@pytest.mark.parametrize("extension", ["VRMC_node_constraint", "KHR_interactivity", "ACME_animation_codec"])
def test_an_extension_that_may_change_the_motion_is_refused_only_if_required(write, extension):
    document, binary = turning()
    assert read_clip(write(document | {"extensionsUsed": [extension]}, binary)).duration == 1
    with pytest.raises(AtlasError, match=rf"clip\.glb: it requires the extension {extension}"):
        read_clip(write(document | {"extensionsRequired": [extension]}, binary))


@pytest.mark.parametrize(
    ("mode", "indices", "triangles"),
    [
        (5, [0, 1, 2, 3, 3, 4, 4, 5, 6], [[0, 1, 2], [1, 3, 2], [4, 5, 6]]),
        (6, [0, 1, 2, 3], [[1, 2, 0], [2, 3, 0]]),
    ],
)
def test_strips_and_fans(write, mode, indices, triangles):
    document, binary = split_glb(demo_glb(1))
    view = append_view(document, binary, np.uint16(indices))
    document["accessors"].append({"bufferView": view, "componentType": 5123, "type": "SCALAR", "count": len(indices)})
    document["meshes"][0]["primitives"][0].update(mode=mode, indices=len(document["accessors"]) - 1)
    assert open_source(write(document, binary)).skin().mesh.triangles.tolist() == triangles


def test_a_draco_mesh_whose_weights_are_stored_plainly(write):
    document, binary = split_glb(demo_glb(1))
    mesh, primitive = demo_skin().mesh, document["meshes"][0]["primitives"][0]
    packed = np.frombuffer(DracoPy.encode(mesh.positions, mesh.triangles, preserve_order=True), np.uint8)
    draco = {"bufferView": append_view(document, binary, packed), "attributes": {"POSITION": 0}}
    primitive["extensions"] = {"KHR_draco_mesh_compression": draco}
    del document["accessors"][primitive["attributes"]["POSITION"]]["bufferView"]
    source = open_source(write(document, binary))
    for each in (source, open_source(write(*split_glb(source.for_browser([0])), "copy.glb"))):
        assert_allclose(each.skin().mesh.positions, mesh.positions, atol=1e-3)
        assert_array_equal(each.skin().mesh.bones, mesh.bones)


@given(st.integers(0, 1000))
def test_local_transforms_give_the_true_positions_under_a_shear(write, seed):
    random = np.random.default_rng(seed)
    document, binary = turning(8)
    for node in document["nodes"][1:]:
        node.update(rotation=Rotation.random(rng=random).as_quat().tolist(), scale=random.uniform(0.5, 2, 3).tolist())
    truth = read_clip(write(document, binary)).world_position
    joints = [2, 3, 4, 6, 7]
    clip = read_clip(write(document | {"skins": [{"joints": joints}]}, binary))
    local = Transforms(clip.local_translation, clip.local_rotation_xyzw, clip.local_scale).to_matrices()
    assert_allclose(clip.world_position, truth[:, joints], atol=1e-5)
    assert_allclose(forward_kinematics(local, clip.parents)[..., :3, 3], truth[:, joints], atol=1e-4)
