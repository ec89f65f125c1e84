"""Settings as they were typed, in a YAML file or as `key=value`.

YAML guesses types, and takes the id `010` for eight. Here every value stays text until the schema gives it its type.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from motion_atlas.errors import AtlasError, blame
from motion_atlas.settings import DEFAULTS, Settings, as_meant


class _AsTyped(yaml.SafeLoader):
    pass


_AsTyped.yaml_implicit_resolvers = {
    first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
    for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
}


def read_config(path: Path) -> Settings:
    """The keys of a config file with their values, not yet checked."""
    with blame(path):
        try:
            return _settings_in(_AsTyped(path.read_bytes()))
        except yaml.MarkedYAMLError as error:
            cause = "it has a tab, and YAML allows only spaces" if "'\\t'" in str(error.problem) else error.problem
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise AtlasError(f"line {line} cannot be read: {cause}") from error
        except yaml.YAMLError as error:
            raise AtlasError("it is not plain text in UTF-8; save it again in that encoding") from error


def read_assignments(assignments: Iterable[str]) -> Settings:
    """From `key=value`, where a value in brackets or braces is a YAML list or mapping."""
    settings: Settings = {}
    for assignment in assignments:
        key, is_assignment, text = assignment.partition("=")
        if not is_assignment:
            raise AtlasError(f"config: write {assignment!r} as key=value")
        value: Any = text
        if text.lstrip().startswith(("[", "{", "'", '"')):
            with suppress(yaml.YAMLError):  # then it is text, such as a title that opens with a bracket
                value = yaml.load(text, _AsTyped)
        settings = merged(settings, {key.strip(): value})
    return settings


def merged(*layers: Settings) -> Settings:
    """Later layers win. Mappings, such as `rig`, are merged key by key, as Snakemake merges them."""
    result: Settings = {}
    for key, value in (item for layer in layers for item in layer.items()):
        both_mappings = isinstance(value, dict) and isinstance(result.get(key), dict)
        result[key] = merged(result[key], value) if both_mappings else value
    return result


def _settings_in(loader: _AsTyped) -> Settings:
    root = loader.get_single_node()
    if root is None:
        return {}
    if not isinstance(root, yaml.MappingNode):
        raise AtlasError("it does not hold settings, which are written as `key: value`")
    loader.flatten_mapping(root)
    settings: Settings = {}
    for key_node, value_node in root.value:
        key, value = str(key_node.value), loader.construct_object(value_node, deep=True)
        settings[key] = _of_both(key, settings[key], value, key_node.start_mark.line + 1) if key in settings else value
    return settings


def _of_both(key: str, first: Any, second: Any, line: int) -> Any:
    """People add a line without seeing that the file has the key already. YAML would silently keep the last."""
    changed = [value for value in (first, second) if as_meant(key, value) != DEFAULTS.get(key)]
    if len(changed) < 2 or as_meant(key, first) == as_meant(key, second):
        return (changed or [second])[0]
    if key == "exclude":  # a failed build's advice, pasted below an earlier list
        return list(dict.fromkeys(as_meant(key, first) + as_meant(key, second)))
    raise AtlasError(f"line {line} sets `{key}` a second time, to another value; keep one of the two")
