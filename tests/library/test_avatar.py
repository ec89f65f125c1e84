import numpy as np
import pytest

from motion_atlas.export.preview.avatar import simplify, vertex_normals
from motions import demo_skin


def test_the_figure_faces_outwards_and_stands_on_the_floor():
    mesh = demo_skin().mesh
    top = mesh.positions[:, 1].argmax()
    assert vertex_normals(mesh)[top, 1] > 0.9
    assert abs(mesh.positions[:, 1].min()) < 0.03 and 1.7 < mesh.positions[top, 1] < 1.9


def test_simplifying_keeps_the_shape_and_the_binding():
    mesh = demo_skin().mesh
    light = simplify(mesh, 700)
    assert 500 < len(light.triangles) <= 700
    np.testing.assert_allclose(np.ptp(light.positions, axis=0), np.ptp(mesh.positions, axis=0), rtol=0.15)
    assert light.bones[light.positions[:, 1].argmax(), 0] == mesh.bones[mesh.positions[:, 1].argmax(), 0]
    assert (light.weights[:, 0] > 0).all()


@pytest.mark.parametrize("triangles", [200, 300, 420])
def test_no_vertex_follows_the_bone_of_a_piece_that_vanished(triangles):
    light = simplify(demo_skin().mesh, triangles)
    assert (light.weights[:, 1:] == 0).all()  # each limb of the figure is rigid on one bone
    assert (light.bones[light.triangles, 0] == light.bones[light.triangles[:, :1], 0]).all()
