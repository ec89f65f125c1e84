"""Writing an animation as FBX or as ASF/AMC, for benchmarks and tests alike."""

import struct
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from motion_atlas.motion.animation import Animation
from motion_atlas.motion.mesh import Skin

_FBX_SECOND = 46_186_158_000
_Record = tuple[Any, ...]  # a name, its values, and then the records inside it


def to_acclaim(animation: Animation, times: np.ndarray) -> tuple[str, str]:
    """The ASF and AMC text. Each joint has a fixed bone that leads to it, and then one with tilted axes that turns."""
    names, parents, local = ["root", *animation.joint_names[1:]], animation.joint_parents, animation.pose(times).local
    bones, hierarchy = [], []
    columns = {"root": np.hstack([local.translation[:, 0], _angles(Rotation.from_quat(local.rotation[:, 0]))])}
    for joint, name in list(enumerate(names))[1:]:
        offset, tilt = animation.rest.translation[joint], [10 * joint, 20, -30]
        size, axes = np.linalg.norm(offset), Rotation.from_euler("xyz", tilt, degrees=True)
        bones += [f"begin\nname to{joint}\ndirection {_text(offset / size)}\nlength {size}\naxis 0 0 0 XYZ\nend"]
        bones += [f"begin\nname {name}\ndirection 0 1 0\nlength 0\naxis {_text(tilt)} XYZ\ndof rx ry rz\nend"]
        hierarchy += [f"{names[parents[joint]]} to{joint}", f"to{joint} {name}"]
        columns[name] = _angles(axes.inv() * Rotation.from_quat(local.rotation[:, joint]) * axes)
    root = ":root\norder TX TY TZ RX RY RZ\naxis XYZ\nposition 0 0 0\norientation 0 0 0"
    frame = "%d\n" + "".join(f"{name}{' %.6g' * values.shape[1]}\n" for name, values in columns.items())
    rows = np.column_stack([np.arange(len(times)) + 1, *columns.values()]).tolist()
    return (
        "\n".join([":units\nangle deg", root, ":bonedata", *bones, ":hierarchy", "begin", *hierarchy, "end\n"]),
        ":FULLY-SPECIFIED\n:DEGREES\n" + "".join(frame % tuple(row) for row in rows),
    )


def _text(values: Any) -> str:
    return " ".join(map(str, values))


def _angles(turns: Rotation) -> np.ndarray:
    return turns.as_euler("xyz", degrees=True, suppress_warnings=True)


def to_fbx(takes: dict[str, Animation | None], times: np.ndarray, skin: Skin | None = None) -> bytes:
    """A binary FBX 7.4 file with a key at each of `times`. A take of None is empty."""
    objects, links = list[_Record](), list[_Record]()

    def add(kind: str, name: str, subtype: str, *inside: _Record, to: tuple[Any, ...] = ()) -> int:
        objects.append((kind, [len(objects) + 1, f"{name}\0\1{kind}", subtype], *inside))
        if to:
            links.append(("C", ["OP" if to[1:] else "OO", len(objects), *to]))
        return len(objects)

    skeleton, models = next(filter(None, takes.values())), [0]
    for name, parent, offset in zip(skeleton.joint_names, skeleton.joint_parents, skeleton.rest[0], strict=True):
        place: _Record = ("Properties70", [], ("P", ["Lcl Translation", "Lcl Translation", "", "A", *offset.tolist()]))
        models.append(add("Model", name, "LimbNode", place, to=(models[parent + 1],)))
        add("NodeAttribute", "", "LimbNode", to=(models[-1],))
    clock = ("KeyTime", [np.rint(times * _FBX_SECOND).astype("<i8")])
    linear = [("KeyAttrFlags", [np.array([4], "<i4")]), ("KeyAttrDataFloat", [np.zeros(4, "<f4")])]
    linear += [("KeyAttrRefCount", [np.array([len(times)], "<i4")])]
    for name, animation in takes.items():
        layer = add("AnimationLayer", "", "", to=(add("AnimationStack", name, ""),))
        for joint, channel, values in _channels(animation, times) if animation else ():
            node = add("AnimationCurveNode", "", "", to=(models[joint + 1], channel))
            links.append(("C", ["OO", node, layer]))
            for axis, column in zip("XYZ", values.T.astype("<f4"), strict=True):
                add("AnimationCurve", "", "", clock, ("KeyValueFloat", [column]), *linear, to=(node, f"d|{axis}"))
    if skin:
        corners = ("PolygonVertexIndex", [(skin.mesh.triangles ^ [0, 0, -1]).astype("<i4")])
        points = ("Vertices", [skin.mesh.positions.astype("<f8")])
        shape = add("Geometry", "", "Mesh", points, corners, to=(add("Model", "Body", "Mesh", to=(0,)),))
        deformer = add("Deformer", "", "Skin", to=(shape,))
        for bone, (joint, matrix) in enumerate(zip(skin.bone_joints, skin.inverse_bind, strict=True)):
            pulled = (skin.mesh.bones == bone) & (skin.mesh.weights > 0)
            arrays = {"Indexes": pulled.nonzero()[0].astype("<i4"), "Weights": skin.mesh.weights[pulled].astype("<f8")}
            arrays |= {"Transform": matrix.T.astype("<f8"), "TransformLink": np.linalg.inv(matrix).T.astype("<f8")}
            cluster = add("Deformer", "", "Cluster", *((key, [each]) for key, each in arrays.items()), to=(deformer,))
            links.append(("C", ["OO", models[joint + 1], cluster]))
    content = b"Kaydara FBX Binary  \0\x1a\0" + struct.pack("<I", 7400)
    for record in (("Objects", [], *objects), ("Connections", [], *links)):
        content += _record(record, len(content))
    return content + bytes(13)


def _channels(animation: Animation, times: np.ndarray) -> Iterator[tuple[int, str, np.ndarray]]:
    local = animation.pose(times).local
    yield 0, "Lcl Translation", local.translation[:, 0]
    for joint in range(len(animation.joint_names)):
        yield joint, "Lcl Rotation", _angles(Rotation.from_quat(local.rotation[:, joint]))


def _record(record: _Record, offset: int) -> bytes:
    name, values, *inside = record
    fields = b"".join(map(_field, values))
    body = bytearray(bytes([len(name)]) + name.encode() + fields)
    for each in inside:
        body += _record(each, offset + 12 + len(body))
    body += bytes(13 if inside else 0)
    return struct.pack("<3I", offset + 12 + len(body), len(values), len(fields)) + body


def _field(value: Any) -> bytes:
    if isinstance(value, str):
        return b"S" + struct.pack("<I", len(value.encode())) + value.encode()
    if isinstance(value, np.ndarray):
        kind, packed = (
            {"<f4": b"f", "<f8": b"d", "<i4": b"i", "<i8": b"l"}[value.dtype.str],
            zlib.compress(value.tobytes(), 1),
        )
        return kind + struct.pack("<3I", value.size, 1, len(packed)) + packed
    return b"L" + struct.pack("<q", value) if isinstance(value, int) else b"D" + struct.pack("<d", value)
