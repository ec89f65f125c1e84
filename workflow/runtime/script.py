"""Calling one of `scripts/` with a logger of its own."""

import importlib
import logging
from pathlib import Path
from typing import Any

from motion_atlas.errors import AtlasError


def run_script(name: str, log_file: Path, arguments: dict[str, Any]) -> None:
    log = logging.Logger(name)  # outside the registry, so that each job has its own
    handler = logging.FileHandler(log_file, "w", encoding="utf-8", errors="backslashreplace")
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log.addHandler(handler)
    try:
        importlib.import_module(f"scripts.{name}").run(log, **arguments)
    except Exception as error:
        log.error("%s", error, exc_info=not isinstance(error, AtlasError))
        raise
    finally:
        handler.close()
