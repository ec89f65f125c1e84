from logging import Logger
from pathlib import Path

import numpy as np

from motion_atlas.atlas.validation import check_archive, check_embedding, check_matrix
from motion_atlas.clip import Clip
from motion_atlas.errors import AtlasError
from motion_atlas.files import read_json, write_json


def run(log: Logger, *, archives: list[Path], schema: Path, matrix: Path, embedding: Path, report: Path) -> None:
    catalog, documented = read_json(embedding), set(read_json(schema)["arrays"])
    distances = np.load(matrix, mmap_mode="r")
    problems = [f"{matrix}: {problem}" for problem in check_matrix(distances, len(catalog["movements"]))]
    if not problems:
        problems += [f"{embedding}: {problem}" for problem in check_embedding(catalog, distances)]
    for archive, movement in zip(archives, catalog["movements"], strict=True):
        clip = Clip.load(archive)
        problems += [f"{archive}: {problem}" for problem in check_archive(clip, movement["metrics"])]
        problems += [f"{archive}: {name} is not in {schema}" for name in vars(clip).keys() - documented]
    if problems:
        raise AtlasError("\n".join(problems))
    released = [report.with_name(each.name) for each in (matrix, embedding)]
    checked = [path.relative_to(report.parents[1]).as_posix() for path in (*archives, schema, *released)]
    write_json(report, {"valid": True, "checked": checked}, indent=1)
    log.info("%d files are sound and agree with each other.", len(checked))
