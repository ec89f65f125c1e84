import json

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from bvh_writer import to_bvh
from motion_atlas.demo.glb import to_glb
from motions import demo_animation, demo_glb, demo_skin, split_glb
from pixels import VIEWS, around, dancers, lit, places


def test_a_z_up_collection_with_no_meshes_stands_upright(still, project):
    project.clips.mkdir(parents=True)
    for number in (2, 4, 8):
        text = to_bvh(demo_animation(number), unit=100, tilt=Rotation.from_euler("x", 90, degrees=True))
        (project.clips / f"take {number}.bvh").write_text(text)
    (project.clips / "draft.bvh").touch()
    project.build(exclude="draft")
    assert project.embedding["up_axis"] == "z"
    for view in VIEWS:
        page = still(project, view)
        assert "Clips left out: 1." in page.inner_text("footer")
        x, y, size = places(page)["take 4"]
        rows, columns = np.nonzero(around(lit(dancers(page)), x, y, 1.6 * size))
        assert np.ptp(rows) > 2.5 * size > 1.5 * np.ptp(columns)
    page = still(project, "?dance=take 4")
    assert lit(dancers(page, ".viewer")).mean() > 0.03


def test_each_clip_keeps_its_own_avatar(still, project):
    project.clips.mkdir(parents=True)
    (project.clips / "1.glb").write_bytes(demo_glb(1))
    skin = demo_skin()
    stout = skin._replace(mesh=skin.mesh._replace(positions=skin.mesh.positions * np.float32([1, 1, 2])))
    document, binary = split_glb(to_glb([demo_animation(2)], stout))
    document["buffers"][0]["uri"] = "2.bin"
    (project.clips / "2.gltf").write_text(json.dumps(document))
    (project.clips / "2.bin").write_bytes(binary)
    project.build()
    assert len(project.snapshot("web/data/avatars")) == 2
    assert still(project, "?dance=2").wait_for_selector("[data-source]").get_attribute("data-source") == "original"
    project.build(publish_originals=False)
    assert not project.snapshot("web/data/clips")


@pytest.mark.parametrize("view", VIEWS)
def test_one_clip_is_an_atlas(still, project, view):
    project.add_clips(1)
    project.build()
    page = still(project, f"{view}?dance=1")
    x, y, size = places(page)["1"]
    assert around(lit(dancers(page)), x, y, size).mean() > 0.1
