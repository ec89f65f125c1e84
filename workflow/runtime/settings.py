"""The config, checked against its schema and completed from the defaults and the preset."""

import difflib
import math
from collections.abc import Iterator, Mapping
from typing import Any

import jsonschema
import yaml

from motion_atlas.errors import AtlasError
from runtime import WORKFLOW

Settings = dict[str, Any]

_CONTROLLED = {  # standard, published, dynamic
    "trim_rest_pose": (True, False, True),
    "standardize": (True, True, False),
    "deviation_floor": (0.01, 0, 0.01),
    "remove_facing": (False, False, True),
    "rotation_weight": (1, 1, 0.4),
    "mean_pose_removed": (0, 0, 0.4),
    "velocity_weight": (0, 0, 0.7),
    "spread_weight": (0, 0, 0.75),
    "asymmetry_weight": (0, 0, 0.4),
    "root_motion_weight": (0, 0, 0.7),
    "travel_weight": (0, 0, 1.2),
    "pca_components": (24, 24, 32),
    "duration_weight": (0.12, 0.12, 0.25),
    "duration_relative": (False, False, True),
}
PRESETS: dict[str, Settings] = {
    name: {key: values[place] for key, values in _CONTROLLED.items()}
    for place, name in enumerate(("standard", "published", "dynamic"))
}
SCHEMA = yaml.safe_load((WORKFLOW / "schemas" / "config.schema.yaml").read_bytes())
DEFAULTS: Settings = {key: rule["default"] for key, rule in SCHEMA["properties"].items()}


def resolve(config: Mapping[str, Any]) -> Settings:
    """Every setting with its value, or an error that names every key at fault."""
    known = {key: _as_meant(value, SCHEMA["properties"][key]) for key, value in config.items() if key in DEFAULTS}
    settings = DEFAULTS | known
    if problems := [
        *map(_unknown_key, (key for key in config if key not in DEFAULTS)),
        *_bad_values(settings),
    ]:
        raise AtlasError("\n".join(f"config: {problem}" for problem in problems))
    return settings | {key: value for key, value in PRESETS[settings["preset"]].items() if settings[key] is None}


def _as_meant(value: Any, rule: dict[str, Any]) -> Any:
    """Undo what parsers guess: YAML reads 1e-6 as text, and `--config` reads null as text and 2024 as a number."""
    types = rule.get("type", [])
    if "object" in types and isinstance(value, dict | None):
        return rule["default"] | {
            key: _as_meant(each, rule["additionalProperties"])
            for key, each in (value or {}).items()
            if each is not None
        }
    if "array" in types:
        # One item needs no brackets, and a list whose items are all commented out is null.
        items = value if isinstance(value, list) else [_as_meant(value, {"type": ["string", "null"]})]
        return [_as_meant(item, rule["items"]) for item in items if item is not None] or rule["default"]
    if isinstance(value, str):
        word = value.strip().lower()
        if "enum" in rule:
            return word
        if "null" in types and word in ("", "null", "none", "~"):
            return None
        if "boolean" in types:
            return {"true": True, "yes": True, "false": False, "no": False}.get(word, value)
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return value
    if "string" in types:
        return str(value)
    if "number" in types or "integer" in types:
        try:
            number = float(value)
        except ValueError:
            return value
        # 12 and 12.0 must compare equal as params, or retyping one would redo the work.
        return str(value) if not math.isfinite(number) else int(number) if number.is_integer() else number
    return value


def _unknown_key(key: object) -> str:
    guesses = difflib.get_close_matches(str(key).lower(), DEFAULTS, n=1)
    return f"there is no setting `{key}`" + (f"; did you mean `{guesses[0]}`?" if guesses else "")


def _bad_values(settings: Settings) -> Iterator[str]:
    for fault in jsonschema.Draft202012Validator(SCHEMA).iter_errors(settings):
        yield f"`{fault.path[0]}`: {fault.message}"
    if isinstance(settings["region_weights"], dict) and not any(settings["region_weights"].values()):
        yield "`region_weights`: at least one must be above 0"
    if settings["tensor_streams"] != DEFAULTS["tensor_streams"]:
        from motion_atlas.tensors.layout import check_streams

        try:
            check_streams(list(map(str, settings["tensor_streams"])))
        except ValueError as error:
            yield f"`tensor_streams`: {error}"
    try:
        "".encode(str(settings["labels_encoding"]))
    except LookupError:
        yield f"`labels_encoding`: {settings['labels_encoding']!r} is not a text encoding"
