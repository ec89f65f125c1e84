"""The earlier map that `keep_map` names, as an input of the build."""

from pathlib import Path
from typing import Any

from motion_atlas.errors import AtlasError, blame
from motion_atlas.files import sha256
from runtime.plan import Plan, located


def kept_map(plan: Plan) -> dict[str, Any]:
    """The `umap` step's `keep_map`, the `ids` to look for in it, and a `digest`, which notices an older file too."""
    if not plan.settings["keep_map"]:
        return {"keep_map": None, "ids": [], "digest": None}
    path = located(plan.settings["keep_map"], plan.folder)
    rewritten = (plan.folder / name / "embedding.json" for name in ("results", "results/work"))
    with blame(f"config: `keep_map`: {path}"):
        if path.resolve() in map(Path.resolve, rewritten):
            raise AtlasError("the build rewrites this file; copy it, for example to data/map.json, and name the copy")
        return {"keep_map": str(path), "ids": [clip.id for clip in plan.clips.values()], "digest": sha256(path)}
