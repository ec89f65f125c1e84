from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from motion_atlas.clip import sample_clip
from motion_atlas.demo.glb import to_glb
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.mesh import Mesh, Skin
from motion_atlas.readers import open_source
from motion_atlas.readers.performers import may_hold_several, performers
from motion_atlas.readers.source import distinct
from motions import demo_animation, demo_glb, demo_skin


def together(one, other):
    """A source with two bodies, each with the demo's skin."""
    count, (mesh, bones, binds) = len(one.joint_names), demo_skin()
    animation = replace(
        one,
        node_parents=np.append(one.node_parents, np.where(other.node_parents < 0, -1, other.node_parents + count)),
        rest=Transforms(*map(np.vstack, zip(one.rest, other.rest, strict=True))),
        tracks=one.tracks + [track._replace(node=track.node + count) for track in other.tracks],
        joint_nodes=np.arange(2 * count),
        joint_names=distinct(one.joint_names + other.joint_names),
    )
    second = mesh._replace(triangles=mesh.triangles + len(mesh.positions), bones=mesh.bones + len(bones))
    both = Mesh(*map(np.concatenate, zip(mesh, second, strict=True)))
    skin = Skin(both, np.append(bones, bones + count), np.concatenate([binds, binds]))
    return SimpleNamespace(animation=lambda index: animation, skin=lambda: skin)


def test_two_who_move_are_two_clips_with_their_own_skins(tmp_path):
    source = together(demo_animation(1), demo_animation(9))
    found = performers(source, 0)
    assert [each.name for each in found] == ["1", "2"]
    for each, number in zip(found, (1, 9), strict=True):
        clip, alone = sample_clip(each.animation), sample_clip(demo_animation(number))
        assert clip.rig == alone.rig and clip.joint_names.tolist() == alone.joint_names.tolist()
        assert_allclose(clip.world_position, alone.world_position, atol=1e-6)
        part, whole = each.skin(), demo_skin()
        assert_array_equal(part.mesh.positions[part.mesh.triangles], whole.mesh.positions[whole.mesh.triangles])
        assert_array_equal(part.bone_joints, whole.bone_joints)
    (tmp_path / "duet.glb").write_bytes(to_glb([source.animation(0)], source.skin()))
    (tmp_path / "solo.glb").write_bytes(demo_glb(1))
    (tmp_path / "empty.bvh").write_bytes(b"")
    assert [may_hold_several(tmp_path / name) for name in ("duet.glb", "solo.glb", "empty.bvh")] == [True, False, False]


def test_a_second_skeleton_in_the_same_place_is_the_same_performer():
    source = together(demo_animation(1), demo_animation(1))
    [only] = performers(source, 0)
    assert only.animation is source.animation(0) and only.skin() is source.skin()


def test_real_files(shared_data):
    duet, pair = shared_data / "cases/duet/hop_squat.bvh", shared_data / "cases/rigs/two_characters.gltf"
    assert may_hold_several(duet) and may_hold_several(pair)
    assert [len(each.animation.joint_names) for each in performers(open_source(duet), 0)] == [31, 31]
    [moving] = performers(open_source(pair), 0)
    clip = sample_clip(moving.animation)
    assert "does not move and is left out" in clip.notes[0]
    wrists = clip.world_position[:, [clip.landmarks["left_wrist"], clip.landmarks["right_wrist"]]]
    assert np.ptp(wrists, axis=0).max() == pytest.approx(45.9, abs=0.1)
