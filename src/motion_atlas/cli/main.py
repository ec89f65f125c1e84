"""The subcommands and their options. Each loads its own code only when it is called."""

import argparse
import atexit
import gc
import importlib
import sys
from importlib.metadata import version
from pathlib import Path

from motion_atlas.errors import AtlasError, explained


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="motion-atlas", description="Build and explore an atlas of motion clips.")
    parser.add_argument("--version", action="version", version=version("motion-atlas"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, function: str, summary: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        subparser.set_defaults(function=function)
        return subparser

    def folder_option(subparser: argparse.ArgumentParser) -> None:
        subparser.add_argument(
            "--out", dest="folder", metavar="DIR", type=Path, default=Path(), help="the atlas's folder (default: here)"
        )

    def answer_options(subparser: argparse.ArgumentParser) -> None:
        folder_option(subparser)
        subparser.add_argument("--json", dest="as_json", action="store_true", help="answer in JSON")

    def workflow_options(subparser: argparse.ArgumentParser) -> None:
        folder_option(subparser)
        subparser.add_argument(
            "--config",
            metavar="KEY=VALUE",
            nargs="+",
            action="extend",
            default=[],
            help="settings; they are remembered",
        )
        subparser.set_defaults(snakemake_options=[])

    build = command("build", "build.build", "Build or update an atlas. Other options go to Snakemake.")
    build.add_argument("clips", type=Path, nargs="?", help="a folder of clips, or one file (default: as before)")
    build.add_argument(
        "--labels", metavar="FILE", type=Path, action="append", default=[], help="a table of labels; may be repeated"
    )
    workflow_options(build)
    build.add_argument(
        "--configfile", metavar="FILE", type=Path, help="settings (default: DIR/config.yaml, or the one here)"
    )

    figures = command("figures", "build.figures", "Draw the figures for a paper, and write the tables.")
    figures.add_argument(
        "--clip", dest="clips", metavar="ID", nargs="+", action="extend", default=[], help="draw its key poses too"
    )
    figures.add_argument(
        "--pair", dest="pairs", metavar="ID", nargs=2, action="append", default=[], help="draw two clips aligned too"
    )
    workflow_options(figures)

    for target, summary in {
        "evaluate": "Score the distances against labels and distortions, and write a train and test split.",
        "tensors": "Pack the clips into tensors for machine learning.",
    }.items():
        on_request = command(target, "build.make", summary)
        on_request.set_defaults(target=target)
        workflow_options(on_request)

    init = command("init", "build.init", "Write a commented config.yaml and an empty data/clips.")
    init.add_argument("folder", metavar="DIR", type=Path, nargs="?", default=Path())

    serve = command("serve", "serve.serve", "Serve an atlas to your browser.")
    serve.add_argument("folder", metavar="DIR", type=Path, nargs="?", default=Path())
    serve.add_argument("--port", type=int, default=8000)
    serve.add_argument("--host", default="127.0.0.1", help="default: this machine only")

    neighbors = command("neighbors", "query.neighbors", "List the clips that move most like one.")
    neighbors.add_argument("query", metavar="CLIP", help="an id, or a motion file")
    neighbors.add_argument("-n", "--count", type=int, default=5)
    answer_options(neighbors)

    compare = command("compare", "query.compare", "Say where and when two clips differ.")
    compare.add_argument("query", metavar="A", help="an id, or a motion file")
    compare.add_argument("other", metavar="B", help="the same")
    compare.add_argument("--plot", metavar="FILE", type=Path, help="draw it, as .png, .svg or .pdf")
    answer_options(compare)

    find = command("find", "query.find", "Search every moment of every clip for a phrase or a pose.")
    find.add_argument("query", metavar="CLIP", help="an id, or a motion file on any rig")
    find.add_argument("--from", dest="start", metavar="SECONDS", type=float, help="alone, it asks for that one pose")
    find.add_argument("--to", dest="end", metavar="SECONDS", type=float, help="with neither, the whole clip is sought")
    find.add_argument("--part", default="body", help="body (the default), upper_body, arms, hands or legs")
    find.add_argument("--mirror", action="store_true", help="look for its mirror image too")
    find.add_argument("-n", "--count", type=int, default=10)
    answer_options(find)

    diff = command("diff", "diff.diff", "Say how two atlases of the same clips differ.")
    diff.add_argument("first", metavar="A", type=Path, help="an atlas's folder")
    diff.add_argument("second", metavar="B", type=Path, help="the same")
    diff.add_argument("-n", "--count", type=int, default=5, help="neighbours to compare for each clip")
    diff.add_argument("--plot", metavar="FILE", type=Path, help="draw the trees face to face, as .png, .svg or .pdf")
    diff.add_argument("--json", dest="as_json", action="store_true", help="answer in JSON")

    export = command("export-csv", "query.export_csv", "Write one clip's time series as a long-form CSV.")
    export.add_argument("clip", metavar="ID")
    folder_option(export)

    inspect = command("inspect", "inspect.inspect", "Show a file's animations, joints, regions and problems.")
    inspect.add_argument("file", type=Path)
    inspect.add_argument("--fps", type=float, help="frames a second, if the file does not state them")
    inspect.add_argument("--layout", nargs="+", help="of an array: smpl, h36m, coco, mediapipe, or its joints' names")
    return parser


def main() -> None:
    atexit.register(gc.freeze)  # or a short command ends by searching all that it loaded for garbage
    parser = _parser()
    known, rest = parser.parse_known_args()
    options = vars(known)
    module, function = options.pop("function").split(".")
    if "snakemake_options" in options:
        options["snakemake_options"] = rest
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        getattr(importlib.import_module(f"{__package__}.{module}"), function)(**options)
    except (AtlasError, OSError, MemoryError) as error:
        sys.exit(f"Error: {explained(error)}")
    except KeyboardInterrupt:
        sys.exit(130)
