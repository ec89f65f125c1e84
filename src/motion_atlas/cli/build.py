"""Setting an atlas's folder up, and running the workflow in it."""

import shlex
import sys
from functools import partial
from pathlib import Path

from motion_atlas.cli import memory
from motion_atlas.config_file import read_assignments
from motion_atlas.errors import AtlasError
from motion_atlas.files import PROJECT, write_bytes
from motion_atlas.settings import Settings, resolve

_TEMPLATE = PROJECT / "config.yaml"
_MADE_BY = {"figures": ["figures", "tables"], "evaluate": ["evaluation.html", "split.csv"], "tensors": ["tensors.npz"]}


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
    if missing := [str(path) for path in (clips, *labels) if path and not path.exists()]:
        raise AtlasError(f"{', '.join(missing)} does not exist")
    if _run(folder, configfile, given, snakemake_options):
        print((folder / "results" / "summary.txt").read_text("utf-8"), end="")
        print(
            f"The results are in {folder / 'results'}. To see the atlas: motion-atlas serve {shlex.quote(str(folder))}"
        )


def make(target: str, folder: Path, config: list[str], snakemake_options: list[str]) -> None:
    """Bring the atlas up to date, as its last build was told to, and make one of the outputs on request."""
    if _run(folder, None, read_assignments(config), ["atlas", target, *snakemake_options]):
        print(f"See {' and '.join(str(folder / 'results' / name) for name in _MADE_BY[target])}")


def figures(
    folder: Path, clips: list[str], pairs: list[list[str]], config: list[str], snakemake_options: list[str]
) -> None:
    """The figures that every atlas has, and those of the clips and pairs that are named."""
    from motion_atlas.atlas.collection import ClipFile  # slow to load, and `init` needs none of it

    names = [("poses", clip) for clip in clips] + [("pairs", "+".join(pair)) for pair in pairs]
    files = [f"results/figures/{kind}/{ClipFile(name, Path()).key}.pdf" for kind, name in names]
    make("figures", folder, config, [*files, *snakemake_options])


def _run(folder: Path, configfile: Path | None, given: Settings, options: list[str]) -> bool:
    """Whether the atlas was built, which it is not by a dry run, a report or another target."""
    from motion_atlas.cli.workflow import run_workflow  # Snakemake takes a while to load

    settings, remembered, notices = memory.combine(folder, memory.recall(folder), configfile, given)
    if not ("clips" in settings or remembered.configfile or (folder / memory.CONFIG).exists()):
        raise AtlasError("name a folder of clips for `motion-atlas build`, or run `motion-atlas init` first")
    resolve(settings)  # a mistake is not worth remembering
    for notice in notices:
        print(notice, file=sys.stderr)
    return run_workflow(folder, settings, options, remember=partial(remembered.save, folder.absolute()))
