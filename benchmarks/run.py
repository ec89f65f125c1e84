"""Measure every speed figure that the docs give, each beside its baseline, and print them as one table."""

import argparse
import importlib
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import ROOT, Bench, Figure

PARTS = (
    "builds",
    "guests",
    "commands",
    "reading",
    "dtw",
    "search",
    "cuts",
    "packers",
    "views",
    "finder",
    "large",
    "large_site",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--clips", type=Path, help="a folder of GLB clips (default: data/clips, or else the demo)")
    parser.add_argument("--labels", type=Path, help="their labels")
    parser.add_argument("--bvh", type=Path, help="a folder of short BVH clips (default: cuts of the demo)")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {', '.join(unknown)}")
    clips = options.clips or next((path.parent for path in (ROOT / "data" / "clips").glob("*.glb")), None)

    print("| Task | Measured | Baseline | Ratio | Also |\n| --- | --- | --- | --- | --- |", flush=True)
    with TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), clips, options.labels, options.bvh, options.repeats)
        for part in options.parts or PARTS:
            for figure in importlib.import_module(part).measure(bench):
                print("|", " | ".join(_row(figure)), "|", flush=True)


def _row(figure: Figure) -> list[str]:
    ours, theirs, ratio = (f"{float(f'{number:.3g}'):g}" for number in (*figure.values, figure.ratio))
    return [figure.task, f"{ours} {figure.unit}", f"{figure.baseline}: {theirs}", ratio, figure.remark]


if __name__ == "__main__":
    main()
