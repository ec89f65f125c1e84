"""The process that may die. It runs as a script, and imports nothing of this package."""

import gc
import marshal
import os
import sys
from importlib.machinery import SourceFileLoader
from types import ModuleType
from typing import Any


def _limit(seconds: int, memory: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    for kind, most in ((resource.RLIMIT_CPU, seconds), (resource.RLIMIT_DATA, memory), (resource.RLIMIT_CORE, 0)):
        try:
            resource.setrlimit(kind, (most, most))
        except (ValueError, OSError):  # a stricter limit holds already, or the system has none of this kind
            continue


def _call(script: str, function: str, arguments: tuple[Any, ...]) -> tuple[str, Any]:
    module = sys.modules["script"] = ModuleType("script")
    try:
        SourceFileLoader("script", script).exec_module(module)
        return "read", getattr(module, function)(*arguments)
    except ImportError as error:
        return "unavailable", str(error)
    except Exception as error:
        return "damaged", " ".join(str(error).split())[:200] or type(error).__name__


def _main() -> None:
    gc.disable()
    sys.path[:], limits, script, function, arguments = marshal.load(sys.stdin.buffer)
    _limit(*limits)
    with os.fdopen(os.dup(1), "wb") as reply:
        os.dup2(2, 1)  # what a library prints must not end up in the reply
        marshal.dump(_call(script, function, arguments), reply)
    os._exit(0)  # without freeing a library's objects, which is where ufbx crashes


if __name__ == "__main__":
    _main()
