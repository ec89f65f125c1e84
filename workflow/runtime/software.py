"""The code that makes a result: a module, all that it imports, the runtime, and the versions of the packages."""

import hashlib
import platform
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path

import motion_atlas
from runtime import WORKFLOW

LIBRARY = Path(motion_atlas.__file__).parent

_PACKAGES = (
    "motion-atlas",
    "snakemake",
    "numpy",
    "scipy",
    "numba",
    "scikit-learn",
    "tslearn",
    "umap-learn",
    "pandas",
    "DracoPy",
    "meshopt",
    "ufbx",
    "ezc3d",
    "python-calamine",
    "matplotlib",
)
# Parsing every module would add a fifth to a build with nothing to do. A test holds this to what the parser finds.
_IMPORT = re.compile(r"^ *(?:from|import) motion_atlas([\w.]*)(?: import (\([^)]*\)|.*))?", re.MULTILINE)
_LOADS_BY_NAME = re.compile("import_module|__file__|__package__")


@cache
def versions() -> dict[str, str]:
    return {"python": platform.python_version()} | {name: version(name) for name in _PACKAGES}


@cache
def code_digest(module: Path) -> str:
    """Changes when the code that `module` can run does, and with no other module of the library."""
    files = sorted(files_behind(module) | {*(WORKFLOW / "runtime").glob("*.py")})
    return hashlib.sha256(repr((versions(), sorted(map(_digest, files)))).encode()).hexdigest()[:16]


def files_behind(module: Path) -> set[Path]:
    """The module and the library's files that it uses, directly or not."""
    found, waiting = set[Path](), {module}
    while waiting:
        found |= waiting
        waiting = {used for file in waiting for used in _used_by(file)} - found
    return found


@cache
def _used_by(file: Path) -> list[Path]:
    text, used = file.read_text("utf-8") if file.suffix == ".py" else "", list[Path]()
    for dotted, names in _IMPORT.findall(text):
        place = LIBRARY.joinpath(*dotted.split("."))
        for each in (place, *(place / name for name in re.findall(r"\w+", names) if place.is_dir())):
            used += filter(Path.is_file, (each.with_suffix(".py"), each / "__init__.py"))
    if file.is_relative_to(LIBRARY) and _LOADS_BY_NAME.search(text):
        # It may load any module or data of its own package. The top package's modules load only data.
        beside = file.parent.glob("*.[!p]*") if file.parent == LIBRARY else file.parent.rglob("[!.]*.*")
        used += (each for each in beside if "__pycache__" not in each.parts and each.is_file())
    return used


@cache
def _digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()
