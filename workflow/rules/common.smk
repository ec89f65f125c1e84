# Takes: config.yaml and the clips folder.
# Makes: the checked `settings`, the `plan` of the collection, and the paths that several stages share.

import sys
from pathlib import Path

WORKFLOW = Path(str(workflow.current_basedir)).parent
sys.path.insert(0, str(WORKFLOW))

from motion_atlas.features.recipe import Recipe
from runtime import hooks, software
from runtime.plan import make_plan
from runtime.settings import resolve
from runtime.steps import run_step


configfile: "config.yaml" if Path("config.yaml").exists() else WORKFLOW.parent / "config.yaml"


with hooks.stop_on_error():
    settings = resolve(config)
    plan = make_plan(settings, clips_named="clips" in workflow.config_settings.config)

if plan.synthetic and workflow.is_main_process:
    logger.warning(hooks.SYNTHETIC_NOTICE)

ARCHIVES = expand("results/timeseries/{clip}.npz", clip=plan.clips)
RECORDS = expand("results/work/records/{clip}.json", clip=plan.clips)
PREVIEWS = expand("results/work/previews/{clip}.bin", clip=plan.clips)


def pick(*keys, **more):
    """Settings as one dict: Snakemake compares separate params without their names."""
    return {key: settings[key] for key in keys} | more


RECIPE = pick(*Recipe.__dataclass_fields__)
LAYOUT = pick("seed", "umap_neighbors", "map_min_dist", "map_clip_percent")


def made_before(*paths):
    """Outputs that are made on request are kept up to date from then on, so that none goes stale."""
    return [path for path in paths if Path(path).exists()]


def declarable(*paths):
    """Snakemake takes braces for a wildcard. Such a file, or a broken link, is tracked by its digest alone."""
    return [path for path in paths if "{" not in str(path) and (plan.synthetic or Path(path).exists())]


wildcard_constraints:
    clip="[^/]+",
    chunk="[0-9]+",
