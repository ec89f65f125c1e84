"""The config, read again from where Snakemake takes it, because Snakemake's parsers read the id `010` as eight."""

from pathlib import Path
from typing import Any

from motion_atlas.config_file import merged, read_assignments, read_config
from motion_atlas.settings import Settings


def config_as_typed(workflow: Any, config: Settings) -> Settings:
    """`config` is what Snakemake has so far: from the command line, or from a workflow that uses this one."""
    if workflow.modifier.skip_configfile:  # a module that was handed its config
        return dict(config)
    own, from_command = Path("config.yaml"), workflow.config_settings.configfiles
    from_snakefile = [file for file in workflow.configfiles if file not in from_command]
    files = [*[own] * own.exists(), *from_snakefile, *from_command]
    typed = merged(
        *(read_config(Path(file)) for file in files), read_assignments(workflow.config_settings.config_args or [])
    )
    return merged(config, typed)
