"""One short-lived interpreter for each call.

Nothing is shared or left running, so threads, notebooks and the daemon workers of a DataLoader can all call it, which
`multiprocessing` does not allow. The child skips `site` and this package, and so starts in hundredths of a second.
"""

import marshal
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from motion_atlas.errors import AtlasError
from motion_atlas.readers.source import check_file

_CHILD = Path(__file__).with_name("child.py")
# A damaged count can make a library loop or allocate without end. Sound files need a small part of these.
_SECONDS, _SECONDS_PER_BYTE = 10, 1e-6
_MEMORY, _MEMORY_PER_BYTE = 2**30, 100


def run_apart(script: Path, function: str, kind: str, path: Path, *arguments: Any) -> Any:
    """What `function(path, *arguments)` of `script` returns. Both sides hold only built-in types.

    Whatever it raises, and its death, become an `AtlasError` which says that the file is not a readable `kind`.
    """
    size = check_file(path)
    limits = round(_SECONDS + size * _SECONDS_PER_BYTE), _MEMORY + size * _MEMORY_PER_BYTE
    places = [str(place) for place in sys.path if place]
    child = subprocess.run(
        [sys.executable, "-S", "-P", _CHILD],
        input=marshal.dumps((places, limits, str(script), function, (str(path), *arguments))),
        capture_output=True,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # each thread's buffers would count as memory
        check=False,
    )
    outcome, value = marshal.loads(child.stdout) if child.returncode == 0 else ("damaged", "its reader crashed on it")
    if outcome == "unavailable":
        raise AtlasError(f"the library that reads {kind} files cannot be loaded: {value}")
    if outcome == "damaged":
        raise AtlasError(f"not a valid {kind} file, or a damaged one: {value}")
    return value
