"""What a page knows of the collection before it loads any motion. It holds no path of the machine that built it."""

import re
from collections.abc import Collection
from itertools import takewhile

from motion_atlas.arrays import rounded
from motion_atlas.atlas.audit import for_visitors
from motion_atlas.atlas.catalog import Json
from motion_atlas.atlas.labels import NAME_FIELDS
from motion_atlas.atlas.tree.hierarchy import Hierarchy
from motion_atlas.clip.upright import TO_Y_UP
from motion_atlas.export.site import colorings
from motion_atlas.export.site.crown import grow_crown
from motion_atlas.export.site.folds import Fold, fold_tree
from motion_atlas.names import ClipId

_LAYOUTS = {"umap": "map", "faithful": "faithful_map"}


def page_data(catalog: Json, extras: list[Json], columns: Collection[str]) -> Json:
    """`extras` has more fields for each movement, such as the names of its files. Of the labels, only `columns` go."""
    movements = [_with_only(columns, movement) for movement in catalog["movements"]]
    collection, framing = catalog["collection"], catalog["avatar_framing"]
    row_of = {movement["id"]: row for row, movement in enumerate(movements)}
    nodes = catalog["lineage_tree"]["nodes"]
    tree = Hierarchy.from_nodes(nodes)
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
        "upright": TO_Y_UP[catalog["up_axis"]],
        "regions": catalog["body_groups"],
        "dances": [
            _dance(movement, row_of) | more | {"shortId": short}
            for movement, more, short in zip(movements, extras, _short_ids(list(row_of)), strict=True)
        ],
        "nodes": [
            {
                "children": tree.children[index],
                "height": rounded(node["height"], 4),
                "support": node.get("support"),
                "medoid": row_of[node["medoid"]],
                "energy": rounded(list(node["body_energy"].values()), 3),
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


def _short_ids(ids: list[ClipId]) -> list[str]:
    """Numbers with two digits or more; names without the words that all of them start with."""
    names = [re.findall(r"[^-_@ .]*[-_@ .]", clip) for clip in ids if isinstance(clip, str)]
    columns = zip(*names, strict=False) if len(names) > 1 else []
    shared = "".join(words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns))
    return [f"{clip:02}" if isinstance(clip, int) else clip.removeprefix(shared) or clip for clip in ids]


def _dance(movement: Json, row_of: Json) -> Json:
    metrics = movement["metrics"]
    return {
        "id": str(movement["id"]),
        **{field: movement[field] for field in NAME_FIELDS},
        "metadata": movement["metadata"],
        "verified": movement["quality"] == "verified",
        "findings": list(map(for_visitors, movement["findings"])),
        "animation": movement["animation_name"],
        "duration": metrics["duration_seconds"],
        "symmetry": metrics["symmetry_balance"],
        "places": {name: [movement[field]["x"], movement[field]["y"]] for name, field in _LAYOUTS.items()},
        "neighbors": [[row_of[each["id"]], rounded(each["distance"], 3)] for each in movement["neighbors"]],
    }


def _colorings(movements: list[Json], regions: list[str], tree: Hierarchy) -> dict[str, colorings.Coloring]:
    metrics = [movement["metrics"] for movement in movements]
    columns = dict.fromkeys(column for movement in movements for column in movement["metadata"])
    return {
        "branch": colorings.by_branch_group(tree),
        "clade": colorings.by_clade(tree),
        "region": colorings.by_category([each["dominant_group"] for each in metrics], regions),
        "duration": colorings.by_column([f"{each['duration_seconds']:.1f}" for each in metrics]),
        **{
            f"column:{column}": colorings.by_column([movement["metadata"].get(column, "") for movement in movements])
            for column in columns
        },
    }
