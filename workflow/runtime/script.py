"""Calling one of `scripts/` with a logger of its own."""

import importlib
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from motion_atlas.errors import AtlasError, explained


def run_script(name: str, log_file: Path, arguments: dict[str, Any]) -> None:
    """Whatever goes wrong is raised as an `AtlasError`. The log keeps the traceback of what was unforeseen."""
    try:
        with _logger(name, log_file) as log:
            importlib.import_module(f"scripts.{name}").run(log, **arguments)
    except AtlasError:
        raise
    except Exception as error:
        raise AtlasError(f"{explained(error)}, in the step `{name}`") from error


@contextmanager
def _logger(name: str, file: Path) -> Iterator[logging.Logger]:
    log = logging.Logger(name)  # outside the registry, so that each job has its own
    handler = logging.FileHandler(file, "w", encoding="utf-8", errors="backslashreplace")
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log.addHandler(handler)
    try:
        yield log
    except Exception as error:
        log.error("%s", error, exc_info=not isinstance(error, AtlasError))
        raise
    finally:
        handler.close()
