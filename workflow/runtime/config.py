"""The config, read again from where Snakemake takes it, because Snakemake's parsers read the id `010` as eight."""

from pathlib import Path
from typing import Any

from motion_atlas.config_file import merged, read_assignments, read_config
from motion_atlas.errors import AtlasError
from motion_atlas.settings import Settings


def atlas_folder(workflow: Any) -> Path:
    """The working directory, or the `prefix` of a module."""
    results, web = (Path(workflow.modifier.modify_path(f"{part}/file")).parent for part in ("results", "web"))
    if (results.name, web) != ("results", results.with_name("web")):
        raise AtlasError("results/ and web/ must stay side by side, so give the module `prefix`, not `replace_prefix`")
    return results.parent


def config_as_typed(workflow: Any, config: Settings, folder: Path) -> Settings:
    """`config` is what Snakemake has so far: from the command line, or from a workflow that uses this one."""
    if workflow.modifier.skip_configfile:  # a module that was handed its config
        return dict(config)
    own = read_config(folder / "config.yaml") if (folder / "config.yaml").exists() else {}
    if folder != Path():  # the other config files, and the command line, are for the workflow that uses this one
        return own
    from_command = workflow.config_settings.configfiles
    files = [*(file for file in workflow.configfiles if file not in from_command), *from_command]
    assignments = read_assignments(workflow.config_settings.config_args or [])
    return merged(config, merged(own, *(read_config(Path(file)) for file in files), assignments))
