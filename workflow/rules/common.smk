# Takes: config.yaml and the clips folder.
# Makes: the checked `settings`, the `plan` of the collection, its `steps`, and the paths that several stages share.

import sys
from pathlib import Path

from snakemake.io import flag
from snakemake.path_modifier import PATH_MODIFIER_FLAG

WORKFLOW = Path(str(workflow.current_basedir)).parent
sys.path.insert(0, str(WORKFLOW))

from motion_atlas.atlas.collection.reading import READING_SETTINGS
from motion_atlas.atlas.method import METHOD_SETTINGS
from motion_atlas.atlas.survey import cuts_itself, found_cuts, segment_labels
from motion_atlas.settings import resolve
from runtime import batches
from runtime.config import atlas_folder, config_as_typed
from runtime.failures import stop_on_error
from runtime.hooks import Hooks
from runtime.leftovers import leftovers
from runtime.plan import DATA, DEMO_CLIPS, DEMO_LABELS, FETCHABLE, make_plan
from runtime.steps import Steps

with stop_on_error():
    FOLDER = atlas_folder(workflow)
    settings = resolve(config_as_typed(workflow, config, FOLDER))
    plan = make_plan(FOLDER, settings, clips_named="clips" in workflow.config_settings.config)
    steps, LEFTOVERS = Steps(plan), leftovers(plan)

ENVIRONMENT = str(WORKFLOW.parent / "envs" / "steps.yaml")

# A job that asks for every core waits until no other runs, which a small collection does not repay.
THREADS = 8 if plan.is_large or plan.chunks > 2 else 1

CLIP_RECEIPT, BATCH_RECEIPT = f"{plan.state}/clips/{{clip}}", f"{plan.state}/batches/{{batch}}"

if workflow.is_main_process:
    Hooks(workflow, steps).install()
    for batch, keys in plan.batches.items():
        written = (file for key in keys for file in plan.files(key).values())
        batches.withdraw_if_untrue(Path(BATCH_RECEIPT.format(batch=batch)), written)


def as_is(path):
    """A path from the working directory, in front of which a module's prefix must not be put."""
    return flag(str(path), PATH_MODIFIER_FLAG)


def files_of(clip):
    """The paths of all that a clip's own job writes."""
    return {kind: str(path) for kind, path in plan.files(clip).items()} | {"receipt": CLIP_RECEIPT.format(clip=clip)}


def extracted(clip, kind="archive"):
    """One of a clip's files, or the receipt of its batch."""
    plan.clip(clip)  # names the clips that there are, if this is not one
    return as_is(BATCH_RECEIPT.format(batch=plan.batch_of[clip]) if clip in plan.batch_of else files_of(clip)[kind])


# A step gets the clips' files, in the order of the matrix, for inputs named `archives`, `records` and `previews`.
ONE_OF_EACH_JOB = [clip for clip in plan.clips if clip not in plan.batch_of] + [
    keys[0] for keys in plan.batches.values()
]
ARCHIVES, RECORDS, PREVIEWS, RECEIPTS = (
    [extracted(clip, kind) for clip in ONE_OF_EACH_JOB] for kind in ("archive", "record", "preview", "receipt")
)


def memory(matrices=0, per_clip=0):
    """The megabytes that a job asks of a cluster: for the libraries, copies of the matrix, and each clip."""
    return round(1000 + matrices * 4e-6 * len(plan.clips) ** 2 + per_clip * len(plan.clips))


def made_before(*paths):
    """Outputs that are made on request are kept up to date from then on, so that none goes stale."""
    names = (str(path).removeprefix(f"{FOLDER}/") for path in paths)
    return [name for name in names if name in plan.ownership and (FOLDER / name).exists()]


def declarable(*paths):
    """Snakemake takes braces for a wildcard. Such a file, or a broken link, is tracked by its digest alone."""
    return [as_is(path) for path in paths if "{" not in str(path) and (plan.synthetic or Path(path).exists())]


wildcard_constraints:
    clip="[^/]+",
    chunk="[0-9]+",
    batch="[0-9a-f]+",
