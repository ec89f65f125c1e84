"""What ufbx finds in a file, as built-in types. It runs apart, and imports neither this package nor numpy."""

from itertools import starmap
from operator import attrgetter
from struct import Struct
from typing import Any

import ufbx

_FRAME_RATES = (24.0, 120.0)  # between which curves with few keys are sampled, as near the file's own as can be
_LONGEST_CURVE = 2048  # samples between two keys
_STEP_SECONDS = 5e-5  # so brief that the two keys of a step count as one time

# ufbx crashes if the wrapper of a scene's element is freed and the element is reached again, so none is ever freed.
_kept: list[Any] = []


def _keep(wrapper: Any) -> Any:
    _kept.append(wrapper)
    return wrapper


def _each(wrappers: Any) -> list[Any]:
    return _keep(list(_keep(wrappers)))


def _load(path: str, **options: bool) -> Any:
    with open(path, "rb") as file:  # noqa: PTH123, since importing pathlib would take as long as a short read
        content = _keep(file.read())
    scene = ufbx.load_memory(
        content,
        file_format=ufbx.FileFormat.FBX,
        # Maya's joints do not inherit their parent's scale. This gives plain transforms with the same result.
        inherit_mode_handling=ufbx.InheritModeHandling.COMPENSATE,
        ignore_embedded=True,
        skip_skin_vertices=True,
        skip_mesh_parts=True,
        **options,
    )
    _each(scene.elements)
    return _keep(scene)


def read_motion(path: str, take: int, most_keys: int) -> dict[str, Any]:
    """The nodes, the names of the takes that move any, and the keys of one of those takes."""
    scene = _load(path, ignore_geometry=True)
    takes = [stack for stack in _each(scene.anim_stacks) if _moves_nodes(stack)]
    nodes = _each(scene.nodes)
    bound = [cluster.bone_node for cluster in _each(scene.skin_clusters) if cluster.bone_node]
    bones = {_owner(node) for node in [*bound, *(node for node in nodes if node.bone)]}
    return {
        "nodes": [_node(node, bones) for node in nodes],
        "has_skin": bool(bound),
        "takes": [(stack.name, stack.time_begin, stack.time_end) for stack in takes],
        **(_bake(scene, takes[take], most_keys) if takes else {}),
    }


def _moves_nodes(stack: Any) -> bool:
    return any(
        isinstance(each.element, ufbx.Node)
        and each.prop_name.startswith("Lcl ")
        and any(curve and len(_keep(curve.keyframes)) for curve in _each(each.anim_value.curves))
        for layer in _each(stack.layers)
        for each in _each(layer.anim_props)
    )


def _owner(node: Any) -> int:
    """ufbx moves a scale that children do not inherit to a helper node, and the node's bone with it."""
    return (node.parent if node.is_scale_helper else node).typed_id


def _node(node: Any, bones: set[int]) -> dict[str, Any]:
    rest = node.local_transform
    return {
        "name": node.name,
        "parent": node.parent.typed_id if node.parent else -1,
        "is_bone": node.typed_id in bones,
        "is_plain": not (node.is_root or node.is_scale_helper or node.camera or node.light),
        "rest": [*rest.translation, *rest.rotation, *rest.scale],
    }


def _bake(scene: Any, stack: Any, most_keys: int) -> dict[str, Any]:
    baked = ufbx.bake_anim(
        scene,
        _keep(stack.anim),
        resample_rate=min(max(_FRAME_RATES[0], _keep(scene.settings).frames_per_second), _FRAME_RATES[1]),
        max_keyframe_segments=_LONGEST_CURVE,
        step_handling=ufbx.BakeStepHandling.CUSTOM_DURATION,
        step_custom_duration=_STEP_SECONDS,
    )
    channels = []
    for node in _each(_keep(baked).nodes):
        for name in ("translation", "rotation", "scale"):
            keys = _keep(getattr(node, f"{name}_keys"))
            if len(keys):
                ends = getattr(node, f"constant_{name}") and [keys[0], keys[len(keys) - 1]]
                channels.append((node.typed_id, name, bool(ends), ends or keys))
    count = sum(len(keys) for *_, keys in channels)
    tracks = [(*facts, *_keys(list(keys))) for *facts, keys in channels if count <= most_keys]
    return {"key_count": count, "tracks": tracks}


def _keys(keys: list[Any]) -> tuple[bytes, bytes]:
    return _numbers("d", list(map(attrgetter("time"), keys))), _rows(
        f"{len(keys[0].value)}d", map(attrgetter("value"), keys)
    )


def read_meshes(path: str) -> list[dict[str, Any]]:
    """The skinned meshes, each with its polygons and the bones that pull on it."""
    scene, meshes = _load(path), []  # with its animation, on which the numbers of the nodes depend
    for node in _each(scene.nodes):
        mesh = node.mesh
        if mesh and mesh.num_triangles and (skins := _each(mesh.skin_deformers)):
            clusters = [each for each in _each(skins[0].clusters) if each.bone_node and each.num_weights]
            arrays = {
                "vertices": _rows("3d", _keep(mesh.vertices)),
                "vertex_indices": _numbers("I", _keep(mesh.vertex_indices)),
                "faces": _rows("2I", _keep(mesh.faces)),
            }
            meshes.append({**arrays, "to_world": _columns(node.geometry_to_world), "bones": list(map(_pull, clusters))})
    return meshes


def _pull(cluster: Any) -> dict[str, Any]:
    node = cluster.bone_node
    return {
        "node": _owner(node),
        "scale": list(node.local_transform.scale) if node.is_scale_helper else [1.0] * 3,
        "to_bone": _columns(cluster.geometry_to_bone),
        "vertices": _numbers("I", _keep(cluster.vertices)),
        "weights": _numbers("d", _keep(cluster.weights)),
    }


def _numbers(kind: str, numbers: Any) -> bytes:
    return Struct(f"{len(numbers)}{kind}").pack(*numbers)


def _rows(layout: str, rows: Any) -> bytes:
    return b"".join(starmap(Struct(layout).pack, rows))


def _columns(matrix: Any) -> list[list[float]]:
    return [list(column) for column in matrix]
