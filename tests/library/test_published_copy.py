"""The copy of a source file that a site publishes: all of the avatar and the chosen motion, and nothing else."""

import io
import json

import DracoPy
import meshopt
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_array_equal
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from motion_atlas import AtlasError, read_clip
from motion_atlas.demo.glb import to_glb
from motion_atlas.readers import open_source
from motion_atlas.readers.gltf.container import read_container
from motion_atlas.readers.gltf.document import DRACO, Document
from motion_atlas.readers.gltf.publish.pictures import WHITE_PIXEL, bare_picture
from motions import append_view, chain, demo_glb, join_glb, split_glb

SECRET = "C:\\Users\\secret\\"
XMP = f"""<x:xmpmeta xmlns:x="adobe:ns:meta/" xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:source>{SECRET}</dc:source><dc:rights> <li>CC BY</li> </dc:rights></x:xmpmeta>"""


@pytest.fixture
def publish(tmp_path):
    """Save a file as clips/source.glb and its copy as copy.glb, and open the copy."""

    def publish(document, binary, animations=(0,)):
        source = tmp_path / "clips" / "source.glb"
        source.write_bytes(join_glb(document, binary))
        (tmp_path / "copy.glb").write_bytes(open_source(source).for_browser(animations))
        return Document(*read_container(tmp_path / "copy.glb"), None)

    (tmp_path / "clips").mkdir()
    return publish


def stored(copy):
    """All of the binary data, decompressed."""
    return b"".join(copy.view(index) for index in range(len(copy.json["bufferViews"])))


def add(document, kind, entry):
    document.setdefault(kind, []).append(entry)
    return len(document[kind]) - 1


def add_mesh(document, binary, corners):
    view = append_view(document, binary, corners)
    accessor = add(document, "accessors", {"bufferView": view, "componentType": 5126, "count": 3, "type": "VEC3"})
    return add(document, "meshes", {"primitives": [{"attributes": {"POSITION": accessor}}]})


@pytest.mark.parametrize("storage", ["one view", "strided", "sparse", "meshopt"])
@settings(max_examples=10)
@given(chosen=st.lists(st.integers(0, 2), min_size=1, unique=True))
def test_only_the_chosen_takes_survive_in_their_order(publish, tmp_path, storage, chosen):
    keys = np.random.default_rng(0).normal(size=(3, 4, 3)).astype(np.float32)
    document, binary = split_glb(to_glb([chain((0, "translation", range(4), each)) for each in keys], None))
    accessors = [document["accessors"][each["samplers"][0]["output"]] for each in document["animations"]]
    if storage == "strided":
        view = append_view(document, binary, keys.swapaxes(0, 1), byteStride=36)
    elif storage == "meshopt":
        packed = np.frombuffer(meshopt.encode_gltf_buffer(keys.reshape(-1, 3), "ATTRIBUTES"), np.uint8)
        place = document["bufferViews"][append_view(document, binary, packed)]
        packing = {"EXT_meshopt_compression": {**place, "count": 12, "byteStride": 12, "mode": "ATTRIBUTES"}}
        view = add(document, "bufferViews", {"buffer": 1, "byteLength": keys.nbytes, "extensions": packing})
    else:
        view = append_view(document, binary, keys)
    rows = {"bufferView": append_view(document, binary, np.arange(4, dtype=np.uint8)), "componentType": 5121}
    for take, accessor in enumerate(accessors):
        accessor.update(bufferView=view, byteOffset=take * (12 if storage == "strided" else 48))
        if storage == "sparse":  # written over the first take's keys
            values = {"bufferView": view, "byteOffset": take * 48}
            accessor.update(byteOffset=0, sparse={"count": 4, "indices": rows, "values": values})

    data = stored(publish(document, binary, chosen))
    assert [take for take in range(3) if any(key.tobytes() in data for key in keys[take])] == sorted(chosen)
    copy = open_source(tmp_path / "copy.glb")
    assert_array_equal([copy.animation(at).tracks[0].values for at in range(len(copy.animation_names))], keys[chosen])


def test_a_draco_stream_is_kept_without_what_follows_it(publish):
    document, binary = split_glb(demo_glb(1))
    stream, keys = DracoPy.encode(np.eye(3), np.array([[0, 1, 2]])), np.float32([1.234, 5.678])
    view = append_view(document, binary, np.frombuffer(stream + keys.tobytes(), np.uint8))
    add(document, "accessors", {"bufferView": view, "byteOffset": len(stream)})
    document["meshes"][0]["primitives"][0]["extensions"] = {DRACO: {"bufferView": view, "attributes": {"POSITION": 0}}}
    copy = publish(document, binary)
    assert copy.view(copy.json["meshes"][0]["primitives"][0]["extensions"][DRACO]["bufferView"]) == stream
    assert keys.tobytes() not in stored(copy)


def test_a_hat_is_kept_but_no_prop_camera_or_other_scene(publish, tmp_path):
    document, binary = split_glb(demo_glb(1))
    hat, floor, costume = np.random.default_rng(0).normal(size=(3, 3, 3)).astype(np.float32)
    count = len(document["nodes"])
    document["nodes"][0]["children"] += [
        add(document, "nodes", {"mesh": add_mesh(document, binary, hat)}),
        add(document, "nodes", {"camera": add(document, "cameras", {"type": "perspective"})}),
    ]
    prop = add(document, "nodes", {"mesh": add_mesh(document, binary, floor)})
    document["scenes"][0]["nodes"].append(prop)
    document["animations"][0]["channels"].append({"sampler": 0, "target": {"node": prop, "path": "translation"}})
    other = add(document, "nodes", {"mesh": add_mesh(document, binary, costume), "skin": 0})
    document.update(scenes=[{"nodes": [0, other]}, *document["scenes"]], scene=1)

    copy = publish(document, binary)
    assert [each.tobytes() in stored(copy) for each in (hat, floor, costume)] == [True, False, False]
    assert (len(copy.json["nodes"]), len(copy.json["scenes"]), "cameras" in copy.json) == (count + 1, 1, False)
    assert len(copy.json["animations"][0]["channels"]) == len(document["animations"][0]["channels"]) - 1
    np.testing.assert_equal(
        open_source(tmp_path / "copy.glb").skin().mesh, open_source(tmp_path / "clips/source.glb").skin().mesh
    )


def test_a_sparse_morph_target_stays_sparse_and_animated(publish):
    document, binary = split_glb(demo_glb(1))
    primitive, animation = document["meshes"][0]["primitives"][0], document["animations"][0]
    indices = {"bufferView": append_view(document, binary, np.uint8([5])), "componentType": 5121}
    values = {"bufferView": append_view(document, binary, np.float32([1, 2, 3]))}
    smile = {"componentType": 5126, "type": "VEC3", "count": document["accessors"][0]["count"]}
    smile["sparse"] = {"count": 1, "indices": indices, "values": values}
    primitive["targets"] = [{"POSITION": add(document, "accessors", smile)}]
    times, target = animation["samplers"][0]["input"], {"node": len(document["nodes"]) - 1, "path": "weights"}
    add(
        animation,
        "channels",
        {"sampler": add(animation, "samplers", {"input": times, "output": times}), "target": target},
    )
    copy = publish(document, binary)
    accessor = copy.json["meshes"][0]["primitives"][0]["targets"][0]["POSITION"]
    assert (copy.accessor(accessor)[5].tolist(), copy.get("accessors", accessor)["sparse"]["count"]) == ([1, 2, 3], 1)
    assert copy.json["animations"][0]["channels"][-1]["target"] == target


def test_no_extras_paths_or_unknown_extensions_at_any_depth(publish, tmp_path):
    def annotate(value, key=""):
        for inner, each in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(each, dict | list):
                annotate(each, inner)
        if isinstance(value, dict) and key not in ("attributes", "extensions"):
            value.update(name=SECRET + value.get("name", ""), extras={"source": SECRET}, generator=SECRET)
            value.setdefault("extensions", {})["ACME_secret"] = {}

    document, binary = split_glb(demo_glb(1))
    use = {"index": 0, "extensions": {"KHR_texture_transform": {"scale": [2, 2]}}}
    document["materials"][0]["extensions"] = {"KHR_materials_sheen": {"sheenColorTexture": use}}
    document.update(textures=[{"source": 0, "sampler": 0}], samplers=[{"wrapS": 33071}], images=[{"uri": "secret.png"}])
    clean = publish(document, binary).json
    annotate(document)
    assert publish(document, binary).json == clean
    assert b"secret" not in (tmp_path / "copy.glb").read_bytes()
    assert clean["materials"][0]["extensions"] == {
        "KHR_materials_sheen": {
            "sheenColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"scale": [2, 2]}}}
        }
    }


def test_a_copy_past_the_limit_is_refused(publish, monkeypatch):
    monkeypatch.setattr("motion_atlas.readers.gltf.publish.storage.MAX_COPIED_BYTES", 1000)
    with pytest.raises(AtlasError, match="over 1,000 bytes"):
        publish(*split_glb(demo_glb(1)))


def test_copyright_notices_are_kept(publish):
    document, binary = split_glb(demo_glb(1))
    sketchfab = {"author": "Ann", "license": "CC-BY-4.0", "source": "https://example.org/1", "title": "Dancer"}
    old_vrm, vrm = {"author": "Bo", "licenseName": "CC_BY"}, {"authors": ["Bo"], "allowRedistribution": True}
    rights = {"@context": {"dc": "http://purl.org/dc/elements/1.1/"}, "dc:rights": "Cy", "xmpRights:Marked": True}
    notices = {"copyright": "© Di", "extensions": {"KHR_xmp_json_ld": {"packet": 0}}}
    document["asset"].update(notices, extras=sketchfab | {"path": SECRET})
    document["extensions"] = {
        "VRM": {"meta": old_vrm | {"contactInformation": SECRET}},
        "VRMC_vrm": {"meta": vrm | {"references": [SECRET]}},
        "KHR_xmp_json_ld": {"packets": [rights | {"dc:source": SECRET}]},
    }
    copy = publish(document, binary).json
    assert copy["asset"] == notices | {"version": "2.0", "extras": sketchfab | {"VRM": old_vrm, "VRMC_vrm": vrm}}
    assert copy["extensions"] == {"KHR_xmp_json_ld": {"packets": [rights]}}


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "RGBA"), ("PNG", "P"), ("JPEG", "RGB"), ("JPEG", "CMYK"), ("WEBP", "RGBA"), ("AVIF", "RGB")],
)
def test_a_picture_keeps_its_pixels_and_copyright_and_no_other_metadata(kind, mode):
    pixels = Image.fromarray(np.random.default_rng(0).integers(0, 256, (33, 33, 4), np.uint8)).convert(mode)
    exif, text, file = Image.Exif(), PngInfo(), io.BytesIO()
    exif.update({0x8298: "Ann", 0x010E: SECRET})
    text.add_text("File", SECRET)
    text.add_itxt("XML:com.adobe.xmp", XMP)
    pixels.save(file, kind, exif=exif, xmp=XMP.encode(), pnginfo=text, comment=SECRET, progressive=True)
    picture = bare_picture(file.getvalue() + SECRET.encode())
    assert b"secret" in file.getvalue() and b"secret" not in picture.content
    assert picture.copyright == "CC BY\nAnn"
    assert_array_equal(Image.open(io.BytesIO(picture.content)).convert("RGBA"), Image.open(file).convert("RGBA"))


def test_only_pictures_from_the_folder_are_taken_in(publish, tmp_path):
    document, binary = split_glb(demo_glb(1))
    uris = {"normal": "skin.png", "emissive": "../private.png", "occlusion": "notes.txt"}
    for use, uri in uris.items():
        texture = add(document, "textures", {"source": add(document, "images", {"uri": uri})})
        document["materials"][0][f"{use}Texture"] = {"index": texture}
    for name in ("clips/skin.png", "private.png", "clips/unused.png"):
        Image.new("RGB", (2, 2), "red").save(tmp_path / name)
    add(document, "images", {"uri": "unused.png"})
    (tmp_path / "clips" / "notes.txt").write_text("private")
    copy = publish(document, binary)
    assert "uri" not in json.dumps(copy.json)
    pictures = [copy.image(index) for index in range(len(copy.json["images"]))]
    assert sorted(pictures) == sorted([(tmp_path / "clips" / "skin.png").read_bytes(), *[WHITE_PIXEL.content] * 2])


@pytest.mark.parametrize(
    "name",
    ["cybersubin/clips/52.glb", "gltf/cybersubin-terry.glb", "gltf/CesiumMan-draco/CesiumMan.gltf", "gltf/Fox.glb"],
)
def test_a_real_file_moves_and_looks_the_same(shared_data, tmp_path, name):
    source, path = open_source(shared_data / name), tmp_path / "copy.glb"
    path.write_bytes(source.for_browser([len(source.animation_names) - 1]))
    assert open_source(path).animation_names == source.animation_names[-1:]
    clip, expected = (read_clip(each, -1, sample_rate=1) for each in (path, shared_data / name))
    assert_array_equal(clip.world_position, expected.world_position)
    np.testing.assert_equal(open_source(path).skin().mesh, source.skin().mesh)
