"""The results as labelled tables, and the tree as Newick."""

import re

import pandas as pd

from motion_atlas.atlas.catalog import Json
from motion_atlas.atlas.labels import NAME_FIELDS, label_of, names_in


def display_name(movement: Json) -> str:
    """The id, which makes it unique, and then the clip's first name, unless that only repeats the id."""
    clip, names = str(movement["id"]), names_in(label_of(movement))
    return f"{clip} {names[0]}" if names and _words(names[0]) != _words(clip) else clip


def leaf_name(movement: Json) -> str:
    """In the Newick file, and in the annotations that must match it."""
    return " ".join(display_name(movement).split())


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s_,.-]+", text.casefold())


def newick(catalog: Json) -> str:
    """Branch lengths are differences of merge distance; an internal node's label is its support, from 0 to 1."""
    names = {movement["id"]: leaf_name(movement) for movement in catalog["movements"]}
    nodes = {node["id"]: node for node in catalog["lineage_tree"]["nodes"]}
    texts: dict[str, str] = {}
    for name, node in nodes.items():
        if node["type"] == "movement":
            text = "'{}'".format(names[node["movement_id"]].replace("'", "''"))
        else:
            support = "" if node["support"] is None or not node["parent"] else f"{node['support']:g}"
            text = f"({texts.pop(node['left'])},{texts.pop(node['right'])}){support}"
        texts[name] = text + (f":{nodes[node['parent']]['height'] - node['height']:.7f}" if node["parent"] else "")
    return f"{texts.popitem()[1]};\n"


def tables(catalog: Json) -> dict[str, pd.DataFrame]:
    movements = catalog["movements"]
    name_of = {each["id"]: display_name(each) for each in movements}
    identity = pd.DataFrame(movements)[["id", *NAME_FIELDS, "quality"]]

    def beside_names(*fields: str) -> pd.DataFrame:
        flat = pd.json_normalize([{field: _numbered(each[field]) for field in fields} for each in movements], sep="_")
        return pd.concat([identity, flat.rename(columns=lambda column: column.removeprefix("metrics_"))], axis=1)

    neighbors = [
        (each["id"], name_of[each["id"]], rank, neighbor["id"], name_of[neighbor["id"]], neighbor["distance"])
        for each in movements
        for rank, neighbor in enumerate(each["neighbors"], 1)
    ]
    return {
        "neighbors": pd.DataFrame(neighbors, columns=["id", "name", "rank", "neighbor_id", "neighbor", "distance"]),
        "embeddings": beside_names("map", "faithful_map", "embedding"),
        "metrics": beside_names("metrics", "metadata"),
    }


def _numbered(value: object) -> object:
    """Lists as dicts, so that each item gets a column."""
    if isinstance(value, list):
        return {str(number): item for number, item in enumerate(value, 1)}
    return {key: _numbered(item) for key, item in value.items()} if isinstance(value, dict) else value
