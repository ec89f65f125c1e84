"""Setting an atlas's folder up, and running the workflow in it."""

import json
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from motion_atlas.cli import memory
from motion_atlas.config_file import read_assignments
from motion_atlas.errors import AtlasError
from motion_atlas.files import PROJECT, write_bytes
from motion_atlas.settings import resolve

_TEMPLATE = PROJECT / "config.yaml"


def init(folder: Path) -> None:
    config = folder / _TEMPLATE.name
    if config.exists():
        raise AtlasError(f"{config} already exists, and was left as it is")
    write_bytes(config, _TEMPLATE.read_bytes())
    (folder / "data" / "clips").mkdir(parents=True, exist_ok=True)
    print(f"Wrote {config}. Put your clips in {folder / 'data' / 'clips'}, or name their folder in it.")
    print(f"Then run: motion-atlas build --out {shlex.quote(str(folder))}")


def build(
    clips: Path | None,
    folder: Path,
    labels: list[Path],
    config: list[str],
    configfile: Path | None,
    snakemake_options: list[str],
) -> None:
    given = read_assignments(config)
    if clips:
        given["clips"] = str(clips.absolute())
    if labels:
        given["labels"] = [str(path.absolute()) for path in labels]
    settings, remembered, notices = memory.combine(folder, memory.recall(folder), configfile, given)
    if not ("clips" in settings or remembered.configfile or (folder / memory.CONFIG).exists()):
        raise AtlasError("name a folder of clips, or run `motion-atlas init` first")
    resolve(settings)  # a mistake is not worth remembering
    if missing := [str(path) for path in (clips, *labels) if path and not path.exists()]:
        raise AtlasError(f"{', '.join(missing)} does not exist")
    for notice in notices:
        print(notice, file=sys.stderr)
    if not {"-n", "--dry-run", "--dryrun"} & {*snakemake_options}:
        remembered.save(folder)

    with TemporaryDirectory() as scratch:
        overrides = Path(scratch, "settings.json")  # not --config, which would parse the paths as YAML
        overrides.write_text(json.dumps(settings, ensure_ascii=False), "utf-8")
        command = [sys.executable, "-m", "snakemake", *snakemake_options, "--nocolor", "--directory", str(folder)]
        command += ["--snakefile", str(PROJECT / "workflow" / "Snakefile"), "--configfile", str(overrides)]
        command += ["--workflow-profile", str(PROJECT / "profiles" / "default")]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, errors="replace") as process:
            log = _follow(process.stderr or [])

    ours = [line for line in log if line.startswith(("Error: ", "To build without", "exclude:", "  - "))]
    if process.returncode:
        sys.exit("".join(ours or log).rstrip())
    if "(Rule: atlas)" in "".join(log) or any(line.startswith("Nothing to be done") for line in log):
        summary = folder / "results" / "summary.txt"
        print(summary.read_text("utf-8") if summary.exists() else "Nothing to be done.\n", end="")
        print(
            f"The results are in {folder / 'results'}. To see the atlas: motion-atlas serve {shlex.quote(str(folder))}"
        )
    else:
        sys.stderr.writelines(log)  # a dry run, a report or another target: Snakemake's words are the answer


def _follow(lines: Iterable[str]) -> list[str]:
    """Turn Snakemake's log into a progress bar, and keep it."""
    log = []
    with tqdm(desc="Building", unit="job", leave=False, delay=0.1) as bar:
        for line in lines:
            log.append(line)
            if progress := re.match(r"(\d+) of (\d+) steps", line):
                bar.total = int(progress[2])
                bar.update(int(progress[1]) - bar.n)
            elif line.startswith("Compiling"):
                bar.write(line.rstrip(), file=sys.stderr)
    return log
