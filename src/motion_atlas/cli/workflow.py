"""Running Snakemake in this process, on the workflow that the package carries."""

import hashlib
import json
import logging
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path

from snakemake import cli
from snakemake.exceptions import print_exception
from snakemake.logging import logger
from snakemake_interface_logger_plugins.common import LogEvent

from motion_atlas.files import PROJECT, write_bytes
from motion_atlas.settings import Settings


def run_workflow(folder: Path, settings: Settings, options: list[str], *, remember: Callable[[], None]) -> bool:
    """Exit if it fails, and else say whether it built the atlas. A dry run, or a refused one, does not `remember`."""
    text = json.dumps(settings, ensure_ascii=False).encode()  # not --config, which would parse the paths as YAML
    # A cluster's jobs read it for as long as the build lasts, so other settings go into another file.
    config = folder.absolute() / ".snakemake" / "motion-atlas" / f"config-{hashlib.sha256(text).hexdigest()[:12]}.json"
    write_bytes(config, text)
    parser, arguments = _parse([*options, "--directory", str(folder), "--configfile", str(config)])
    events = set[LogEvent | None]()

    def follow(record: logging.LogRecord) -> bool:
        event = vars(record).get("event")
        if event == LogEvent.JOB_STARTED and event not in events and not arguments.dryrun:
            remember()
        events.add(event)
        return True

    logger.addFilter(follow)
    try:
        succeeded = cli.args_to_api(arguments, parser)
    except Exception as error:
        print_exception(error)
        succeeded = False
    finally:
        # Once the jobs are listed, the first one starts unless the build is refused.
        if LogEvent.RUN_INFO not in events and not arguments.dryrun:
            remember()
    if not succeeded:
        sys.exit(1)
    has_built = LogEvent.WORKFLOW_STARTED in events and not (arguments.dryrun or arguments.until or arguments.omit_from)
    return has_built and "atlas" in (arguments.targets or ["atlas"])


def _parse(options: list[str]) -> tuple[ArgumentParser, Namespace]:
    """With our profile and our progress bar, unless the user chose others. `slurm` names the profile that we carry."""
    options = [*options, "--snakefile", str(PROJECT / "workflow" / "Snakefile")]
    given = cli.get_argument_parser().parse_args(options)
    profile = given.workflow_profile or "default"
    is_users = given.workflow_profile and (Path(profile).exists() or Path("profiles", profile).exists())
    if not is_users and (PROJECT / "profiles" / profile).is_dir():
        options += ["--workflow-profile", str(PROJECT / "profiles" / profile)]
    try:
        with redirect_stderr(StringIO()) as remarks:  # on which profile it uses
            parser, arguments = cli.parse_args(options)
    except SystemExit:
        sys.exit(remarks.getvalue())
    if not (arguments.logger or arguments.dryrun):
        arguments.logger = ["motion-atlas"]
    return parser, arguments
