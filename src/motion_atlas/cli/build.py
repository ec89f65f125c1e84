"""Setting an atlas's folder up, and running the workflow in it."""

import json
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from tqdm import tqdm

from motion_atlas.errors import AtlasError, blame
from motion_atlas.files import PROJECT, write_bytes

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
    _refuse_to_overwrite(folder)
    settings = _settings_from_elsewhere(folder, configfile)
    if clips:
        settings["clips"] = str(clips.absolute())
    elif not settings and not (folder / _TEMPLATE.name).exists():
        raise AtlasError("name a folder of clips, or run `motion-atlas init` first")
    if labels:
        settings["labels"] = [str(path.absolute()) for path in labels]

    with TemporaryDirectory() as scratch:
        overrides = Path(scratch, "settings.json")  # not --config, which would parse the paths as YAML
        overrides.write_text(json.dumps(settings, default=str))
        command = [sys.executable, "-m", "snakemake", *snakemake_options, "--nocolor", "--directory", str(folder)]
        command += ["--snakefile", str(PROJECT / "workflow" / "Snakefile"), "--configfile", str(overrides)]
        command += [
            "--workflow-profile",
            str(PROJECT / "profiles" / "default"),
            *(["--config", *config] * bool(config)),
        ]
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


def _refuse_to_overwrite(folder: Path) -> None:
    is_an_atlas = any(
        (folder / sign).exists() for sign in (".snakemake/motion-atlas", "results/logs", "web/avatar-map.html")
    )
    for name in () if is_an_atlas else ("web", "results"):
        if any((folder / name).glob("*")):
            raise AtlasError(f"{folder / name} holds files that are not an atlas's; choose another folder with --out")


def _settings_from_elsewhere(folder: Path, configfile: Path | None) -> dict[str, Any]:
    """Those of a config outside the atlas's folder, whose paths are relative to where that config is."""
    here = Path(_TEMPLATE.name)
    if not configfile and here.is_file() and not (folder / here).exists():
        first_line = _TEMPLATE.read_bytes().splitlines()[0]
        configfile = here if first_line in here.read_bytes() else None  # not any other program's config.yaml
    if not configfile:
        return {}
    with blame(configfile):
        try:
            settings = dict(yaml.safe_load(configfile.read_bytes()) or {})
        except (yaml.YAMLError, TypeError, ValueError) as error:
            raise AtlasError(f"not a YAML file of settings: {error}") from error

    def anchored(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(anchored, value))
        return value and str(configfile.absolute().parent / Path(str(value)).expanduser())

    return settings | {key: anchored(settings[key]) for key in ("clips", "labels") if key in settings}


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
