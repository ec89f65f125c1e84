"""Labels as an array of objects in a TypeScript or JavaScript file, which is parsed and never run."""

import re

import json5

from motion_atlas.atlas.labels.table import Label, to_label
from motion_atlas.errors import AtlasError


def read_script(text: str) -> dict[str, Label]:
    """The entries label clips 1, 2, 3 and so on."""
    start = re.search(r"(?:=|export\s+default)\s*\[", text)
    if not start:
        raise AtlasError("there is no list in it such as `export const names = [{ english: '...' }]`")
    # The same number of lines in front keeps the parser's line numbers true.
    literal = "\n" * text.count("\n", 0, start.end()) + text[start.end() - 1 :]
    try:
        entries = json5.loads(literal, consume_trailing=False)
    except ValueError as error:
        raise AtlasError(f"its list cannot be read: {str(error).replace('<string>:', 'line ')}") from error
    if not all(isinstance(entry, dict) for entry in entries):
        raise AtlasError("every entry of its list must be an object such as { english: '...' }")
    return {str(number): to_label(entry.items()) for number, entry in enumerate(entries, 1)}
