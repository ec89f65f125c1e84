"""What an animation's channels aim at."""

import re
from collections.abc import Collection
from typing import Any

from motion_atlas.errors import AtlasError

POINTER = "KHR_animation_pointer"

_MOVES = ("translation", "rotation", "scale")
_NODE_POINTER = re.compile(r"/nodes/([0-9]+)/(.+)")


def node_channels(animation: dict[str, Any], paths: Collection[str] = _MOVES) -> list[dict[str, Any]]:
    """The channels that move, turn or scale a node, or set its other `paths`, each with a plain target."""
    channels = [each | {"target": _plain(each["target"])} for each in animation.get("channels", [])]
    return [each for each in channels if "node" in each["target"] and each["target"]["path"] in paths]


def moved_nodes(animation: dict[str, Any]) -> set[int]:
    return {channel["target"]["node"] for channel in node_channels(animation)}


def _plain(target: dict[str, Any]) -> dict[str, Any]:
    pointer = target.get("extensions", {}).get(POINTER, {}).get("pointer", "")
    if not (found := _NODE_POINTER.fullmatch(pointer)):
        return target
    if found[2] not in _MOVES and found[2].startswith((*_MOVES, "matrix")):
        raise AtlasError(f"it animates {pointer[:80]!r} by {POINTER}; only a whole {', '.join(_MOVES)} can be read")
    return {"node": int(found[1]), "path": found[2]}
