"""The code that makes the results: its packages' versions, and a digest that changes whenever any of it does."""

import hashlib
import platform
from importlib.metadata import version
from pathlib import Path

import motion_atlas
from runtime import WORKFLOW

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
    "matplotlib",
)
VERSIONS = {"python": platform.python_version()} | {name: version(name) for name in _PACKAGES}


def code_digest() -> str:
    digest = hashlib.sha256(repr(VERSIONS).encode())
    for folder in (Path(motion_atlas.__file__).parent, WORKFLOW / "scripts"):
        for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.html")]):
            digest.update(path.read_bytes())
    return digest.hexdigest()
