# Takes: config.yaml and the clips folder.
# Makes: the checked `settings`, the `plan` of the collection, and the paths that several stages share.

import sys
from pathlib import Path

WORKFLOW = Path(str(workflow.current_basedir)).parent
sys.path.insert(0, str(WORKFLOW))

from motion_atlas.atlas.method import METHOD_SETTINGS
from motion_atlas.settings import resolve
from runtime import batches, hooks, software
from runtime.config import config_as_typed
from runtime.plan import make_plan
from runtime.steps import run_step

with hooks.stop_on_error():
    settings = resolve(config_as_typed(workflow, config))
    plan = make_plan(settings, clips_named="clips" in workflow.config_settings.config)

if plan.synthetic and workflow.is_main_process:
    logger.warning(hooks.SYNTHETIC_NOTICE)

BATCHES = expand(batches.LIST, batch=range(len(plan.batches)))
ARCHIVES, RECORDS, PREVIEWS = (BATCHES or expand(files, clip=plan.clips) for files in batches.FILES_OF_A_CLIP.values())


def extracted(clip):
    """The output of the job that extracts a clip."""
    plan.clip(clip)  # names the clips that there are, if this is not one
    listing = (path for path, keys in zip(BATCHES, plan.batches) if clip in keys)
    return next(listing, batches.files_of(clip)["archive"])


def pick(*keys, **more):
    """Settings as one dict: Snakemake compares separate params without their names."""
    return {key: settings[key] for key in keys} | more


def memory(matrices=0, per_clip=0):
    """The megabytes that a job asks of a cluster: for the libraries, copies of the matrix, and each clip."""
    return round(1000 + matrices * 4e-6 * len(plan.clips) ** 2 + per_clip * len(plan.clips))


def made_before(*paths):
    """Outputs that are made on request are kept up to date from then on, so that none goes stale."""
    return [path for path in paths if path in plan.ownership and Path(path).exists()]


def declarable(*paths):
    """Snakemake takes braces for a wildcard. Such a file, or a broken link, is tracked by its digest alone."""
    return [path for path in paths if "{" not in str(path) and (plan.synthetic or Path(path).exists())]


wildcard_constraints:
    clip="[^/]+",
    chunk="[0-9]+",
    batch="[0-9]+",
