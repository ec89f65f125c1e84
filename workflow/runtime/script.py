"""Calling one of `scripts/` with a logger of its own."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from motion_atlas.errors import AtlasError, explained
from runtime import WORKFLOW


class Call(NamedTuple):
    """Plain values only, since another version of Python may receive them."""

    step: str
    log: str
    paths: dict[str, str | list[str]]
    values: dict[str, Any]


def script_of(step: str) -> Path:
    return WORKFLOW / "scripts" / f"{step}.py"


def load(step: str) -> dict[str, Any]:
    """A script's functions. By its path, because a workflow that uses this one has `scripts` of its own."""
    names: dict[str, Any] = {"__name__": f"motion_atlas_step_{step}"}
    exec(compile(script_of(step).read_bytes(), script_of(step), "exec"), names)
    return names


def run_script(call: Call) -> None:
    """Whatever goes wrong is raised as an `AtlasError`. The log keeps the traceback of what was unforeseen."""
    paths = {name: Path(each) if isinstance(each, str) else list(map(Path, each)) for name, each in call.paths.items()}
    try:
        with _logger(call.step, call.log) as log:
            load(call.step)["run"](log, **paths, **call.values)
    except AtlasError:
        raise
    except Exception as error:
        raise AtlasError(f"{explained(error)}, in the step `{call.step}`") from error


@contextmanager
def _logger(name: str, file: str) -> Iterator[logging.Logger]:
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
