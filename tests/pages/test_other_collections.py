"""One small collection with everything odd in it."""

import json

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from bvh_writer import to_bvh
from motion_atlas.demo.glb import to_glb
from motions import append_view, demo_animation, demo_glb, demo_skin, join_glb, split_glb
from pixels import PHONE, VIEWS, around, body, dancers, go, lit, places
from project import Project

MARKUP = "<img src=x onerror=alert(1)>"
LONG_NAME = "A name that goes on and on " * 12 + "to its ending"


def with_shield_and_basis_texture(content):
    document, binary = split_glb(content)
    corners = np.float32([[-0.8, 0, 0.3], [0.8, 0, 0.3], [0, 0.6, 0.3]])
    binary, view = bytearray(binary), len(document["bufferViews"])
    append_view(document, binary, corners)
    bounds = {"min": corners.min(axis=0).tolist(), "max": corners.max(axis=0).tolist()}
    document["accessors"].append({"bufferView": view, "componentType": 5126, "count": 3, "type": "VEC3", **bounds})
    materials = document.setdefault("materials", [])
    materials.append({"doubleSided": True, "emissiveFactor": [0, 1, 0], "occlusionTexture": {"index": 0}})
    shield = {"attributes": {"POSITION": len(document["accessors"]) - 1}, "material": len(materials) - 1}
    document["meshes"].append({"primitives": [shield]})
    document["nodes"][document["skins"][0]["joints"][0]]["children"].append(len(document["nodes"]))
    document["nodes"].append({"mesh": len(document["meshes"]) - 1})
    document["images"] = [{"bufferView": view, "mimeType": "image/ktx2"}]
    document["textures"] = [{"extensions": {"KHR_texture_basisu": {"source": 0}}}]
    document["extensionsUsed"] = document["extensionsRequired"] = ["KHR_texture_basisu"]
    return join_glb(document, binary)


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("odd"))
    project.clips.mkdir(parents=True)
    (project.clips / "1.glb").write_bytes(with_shield_and_basis_texture(demo_glb(1)))
    skin = demo_skin()
    stout = skin._replace(mesh=skin.mesh._replace(positions=skin.mesh.positions * np.float32([1, 1, 2])))
    document, binary = split_glb(to_glb([demo_animation(2)], stout))
    document["buffers"][0]["uri"] = "2.bin"
    (project.clips / "2.gltf").write_text(json.dumps(document))
    (project.clips / "2.bin").write_bytes(binary)
    (project.clips / "draft.bvh").touch()
    (project.folder / "data" / "labels.csv").write_text(f"id,english\n1,{MARKUP}\n2,{LONG_NAME}\n")
    project.build(title="<i>Mine</i>", exclude="draft")
    return project


def test_a_label_stays_text_and_a_long_one_leaves_room(show, odd):
    page = show(odd, VIEWS[2], "dance=1")
    assert "<img src=x" in page.inner_text(".labels") and page.inner_text("h1") == "<i>Mine</i>"
    assert MARKUP in page.inner_text("aside") and page.locator("img").count() == 0
    assert "Clips left out: 1." in page.inner_text("footer")
    page = show(odd, VIEWS[2], "dance=2", viewport=PHONE)
    assert page.inner_text("h2").endswith("…ending") and page.locator(".heading").bounding_box()["height"] < 80
    assert LONG_NAME in page.inner_text("dl")


def test_a_source_file_is_shown_with_what_hangs_from_it_whatever_its_textures(show, odd):
    assert len(odd.snapshot("web/data/avatars")) == 2
    page = show(odd, VIEWS[2], "dance=2")
    assert page.get_attribute(".player", "data-source") == "original"
    go(page, "dance=1")
    assert page.get_attribute(".player", "data-source") == "original"
    red, green, _ = dancers(page, ".viewer").transpose(2, 0, 1)
    assert (green > red + 40).mean() > 0.02


def test_one_z_up_clip_with_no_mesh_is_an_atlas_and_stands_upright(visit, project):
    project.clips.mkdir(parents=True)
    text = to_bvh(demo_animation(4), unit=100, tilt=Rotation.from_euler("x", 90, degrees=True))
    (project.clips / "take 4.bvh").write_text(text)
    project.build(preset="published")
    assert project.movements["take 4"]["up_axis"] == "z"
    page = visit(project, "?dance=take 4")
    assert [page.get_by_label(name).input_value() for name in ("Layout", "Colour by")] == ["umap", "branch"]
    x, y, size = places(page)["take 4"]
    rows, columns = np.nonzero(around(lit(dancers(page)), x, y, 1.6 * size))
    assert np.ptp(rows) > 2.5 * size > 1.5 * np.ptp(columns) and body(page).mean() > 0.03
