"""What a page knows of the collection before it loads any motion. It holds no path of the machine that built it."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath

import numpy as np

from motion_atlas.arrays import rounded
from motion_atlas.atlas.audit import for_visitors
from motion_atlas.atlas.catalog import Json
from motion_atlas.atlas.labels import NAME_FIELDS, USUAL_CLASS_COLUMNS, Label, label_of
from motion_atlas.atlas.tree.hierarchy import Hierarchy
from motion_atlas.clip.upright import TO_Y_UP
from motion_atlas.export.site import colorings
from motion_atlas.export.site.crown import grow_crown
from motion_atlas.export.site.folds import Fold, fold_tree
from motion_atlas.export.site.titles import name_kinds, short_ids, titles

_LAYOUTS = {"umap": "map", "faithful": "faithful_map"}
_FAR = 1.1  # times the mean distance between two clips


def page_data(catalog: Json, extras: list[Json], columns: Collection[str], label_column: str | None = None) -> Json:
    """The index of the site, which web/js/data.js describes.

    Args:
        catalog: The content of `embedding.json`.
        extras: More fields for each movement, such as the names of its files.
        columns: Those of the labels that may be published.
        label_column: The column of classes, if it has none of the usual names.
    """
    movements = [_with_only(columns, movement) for movement in catalog["movements"]]
    collection, framing = catalog["collection"], catalog["avatar_framing"]
    row_of = {str(movement["id"]): row for row, movement in enumerate(movements)}
    nodes = catalog["lineage_tree"]["nodes"]
    tree = Hierarchy.from_nodes(nodes)
    ids, labels = [movement["id"] for movement in movements], list(map(label_of, movements))
    titled = {kind: titles(ids, labels, kind) for kind in name_kinds(labels)}
    return {
        "collection": {
            **{field: collection[field] for field in ("title", "credit", "synthetic")},
            "excluded": len(collection["excluded"]),
        },
        "framing": {
            "playbackSpeed": framing["playback_speed"],
            "cameraDistance": framing["camera_distance_multiplier"],
            "fieldOfView": framing["field_of_view_degrees"],
        },
        "opening": _opening(catalog["preset"], labels, label_column),
        "nameKinds": list(titled),
        "closeness": _closeness(movements, nodes, tree),
        "clipCount": len(movements),
        "upright": TO_Y_UP,
        "regions": catalog["body_groups"],
        "dances": [
            _dance(movement, row_of)
            | more
            | {"shortId": short, "titles": {kind: each[row] for kind, each in titled.items()}}
            for row, (movement, more, short) in enumerate(zip(movements, extras, short_ids(ids), strict=True))
        ],
        "nodes": [
            {
                "children": tree.children[index],
                "height": node["height"],
                "support": None if index == tree.root else node.get("support"),  # every tree holds the whole
                "medoid": row_of[str(node["medoid"])],
                "energy": whole_percents(node["body_energy"]),
            }
            for index, node in enumerate(nodes)
        ],
        "fidelity": {name: catalog["map_fidelity"][field] for name, field in _LAYOUTS.items()},
        "leafOrder": tree.leaf_order,
        "folds": list(map(_fold, fold_tree(tree))),
        "colorings": _colorings(movements, catalog["body_groups"], tree),
    }


def _with_only(columns: Collection[str], movement: Json) -> Json:
    names = {field: movement[field] if field in columns else "" for field in NAME_FIELDS}
    return movement | names | {"metadata": {key: cell for key, cell in movement["metadata"].items() if key in columns}}


def _fold(fold: Fold) -> Json:
    crown = grow_crown(fold.tree)
    return {
        "nodes": fold.nodes,
        "leafOrder": fold.tree.leaf_order,
        "curves": rounded(crown.curves, 2),
        "trunk": crown.trunk,
    }


def _opening(preset: str, labels: list[Label], label_column: str | None) -> Json:
    """The truest view, or the original atlas's."""
    kinds = name_kinds(labels)
    if preset == "published":
        names = {"en": kinds[0], "th": kinds[0]}
        return {"layout": "umap", "coloring": "branch", "names": names, "spreadMerges": False}
    present = {column for label in labels for column in label} - set(NAME_FIELDS)
    wanted = (" ".join((label_column or "").split()).casefold(), *USUAL_CLASS_COLUMNS)
    return {
        "layout": "faithful",
        "coloring": next((f"column:{column}" for column in wanted if column in present), "clade"),
        "names": {"en": next((kind for kind in kinds if kind != "thai"), "thai"), "th": kinds[0]},
        "spreadMerges": True,
    }


def _closeness(movements: list[Json], nodes: list[Json], tree: Hierarchy) -> list[float]:
    """The greatest distances that are very close, close and ordinary.

    They run from a clip's usual distance to its nearest, to the mean over all pairs. Under average linkage a merge's
    height is the mean over the pairs that meet there, so the tree gives that exactly.
    """
    if len(movements) < 2:
        return []
    nearest = float(np.median([movement["neighbors"][0]["distance"] for movement in movements]))
    merges = range(tree.leaf_count, len(nodes))
    pairs = [np.prod([tree.sizes[child] for child in tree.children[merge]]) for merge in merges]
    mean = max(float(np.average([nodes[merge]["height"] for merge in merges], weights=pairs)), nearest)
    return [nearest, (nearest + mean) / 2, _FAR * mean]


def whole_percents(shares: dict[str, float]) -> list[int]:
    return [round(100 * share) for share in shares.values()]


def measures_of(movement: Json) -> Json:
    """What the pages know of a clip and of a guest alike."""
    metrics = movement["metrics"]
    return {
        "id": str(movement["id"]),
        "file": PurePosixPath(movement["glb"]).name,
        "animation": movement["animation_name"],
        "upAxis": movement["up_axis"],
        "duration": metrics["duration_seconds"],
        # In body sizes a second, since files differ in their units.
        "speed": round(metrics["mean_speed"] / movement["skeleton"]["head_to_hips_distance"], 3),
        "symmetry": metrics["symmetry_balance"],
        "places": {name: [movement[field]["x"], movement[field]["y"]] for name, field in _LAYOUTS.items()},
    }


def _dance(movement: Json, row_of: Json) -> Json:
    return measures_of(movement) | {
        "metadata": movement["metadata"],
        "verified": movement["quality"] == "verified",
        "findings": [_without_advice(for_visitors(each)) for each in movement["findings"]],
        "copyOf": next((row_of[each["other_id"]] for each in movement["findings"] if "other_id" in each), None),
        "neighbors": [[row_of[str(each["id"])], each["distance"]] for each in movement["neighbors"]],
    }


def _without_advice(finding: dict[str, str]) -> dict[str, str]:
    """A last clause that names a setting is for whoever builds the atlas."""
    return finding | {"text": re.sub(r"; [^;]*`[^;]*$", ".", finding["text"])}


def _colorings(movements: list[Json], regions: list[str], tree: Hierarchy) -> dict[str, colorings.Coloring]:
    metrics = [movement["metrics"] for movement in movements]
    columns = dict.fromkeys(column for movement in movements for column in movement["metadata"])
    return {
        "branch": colorings.by_branch_group(tree),
        "clade": colorings.by_clade(tree),
        "region": colorings.by_category([each["dominant_group"] for each in metrics], regions),
        "duration": colorings.by_column([f"{each['duration_seconds']:.1f}" for each in metrics]),
        **{
            f"column:{column}": colorings.by_label([movement["metadata"].get(column, "") for movement in movements])
            for column in columns
        },
    }
