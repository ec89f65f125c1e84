"""The config, checked against its schema and completed from the defaults and the preset."""

import difflib
import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from motion_atlas.errors import AtlasError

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
    "ignore_repetitions": (False, False, False),
}
_ALSO_OF_THE_METHOD = (
    "sample_rate",
    "phase_frames",
    "region_weights",
    "mirror_invariant",
    "dtw_band",
    "umap_neighbors",
    "embedding_min_dist",
    "map_min_dist",
    "map_clip_percent",
    "linkage",
)
PRESETS: dict[str, Settings] = {
    name: {key: values[place] for key, values in _CONTROLLED.items()}
    for place, name in enumerate(("standard", "published", "dynamic"))
}
PRESETS["activities"] = PRESETS["dynamic"] | {
    "ignore_repetitions": True,
    "mean_pose_removed": 0.7,
    "spread_weight": 1.5,
    "duration_weight": 0,
}
SCHEMA = yaml.safe_load(Path(__file__).with_name("settings.schema.yaml").read_bytes())
DEFAULTS: Settings = {key: rule["default"] for key, rule in SCHEMA["properties"].items()}


def resolve(config: Mapping[str, Any]) -> Settings:
    """Every setting with its value, or an error that names every key at fault."""
    settings = DEFAULTS | {key: as_meant(key, value) for key, value in config.items() if key in DEFAULTS}
    if problems := [
        *map(_unknown_key, (key for key in config if key not in DEFAULTS)),
        *_bad_values(settings),
    ]:
        raise AtlasError("\n".join(f"config: {problem}" for problem in problems))
    if settings["preset"] == "auto":  # the clips decide later; only what they are read by is needed before
        agreed = {
            key: each
            for key, each in PRESETS["standard"].items()
            if each == PRESETS["dynamic"][key] == PRESETS["activities"][key]
        }
        return settings | {key: each for key, each in agreed.items() if settings[key] is None}
    return with_preset(settings, settings["preset"])


def with_preset(settings: Settings, preset: str) -> Settings:
    """The settings under that preset, which decides those that are None or absent."""
    return (
        settings
        | {"preset": preset}
        | {key: each for key, each in PRESETS[preset].items() if settings.get(key) is None}
    )


def departures(settings: Settings) -> Settings:
    """The settings that change the distances, the maps or the tree, and are not as their preset has them."""
    preset = DEFAULTS | PRESETS[settings["preset"]]
    return {
        key: {name: each for name, each in value.items() if each != preset[key].get(name)}
        if isinstance(value, dict)
        else value
        for key in (*_CONTROLLED, *_ALSO_OF_THE_METHOD)
        if (value := settings.get(key, preset[key])) != preset[key]
    }


def describe_method(settings: Settings) -> str:
    """For a caption, such as "standard preset, but with dtw_band 0.3"."""

    def words(values: Settings) -> str:
        return ", ".join(
            f"{key} ({words(value)})" if isinstance(value, dict) else f"{key} {str(value).lower()}"
            for key, value in values.items()
        )

    changes = words(departures(settings))
    body = " on the common body" * (settings["compare"] == "landmarks")
    return f"{settings['preset']} preset{body}" + (f", but with {changes}" if changes else "")


def as_meant(key: str, value: Any) -> Any:
    """The value in the type that its setting has, whether it came as text or as a parser's guess."""
    return _as_meant(value, SCHEMA["properties"].get(key, {}))


def _as_meant(value: Any, rule: dict[str, Any]) -> Any:
    types = rule.get("type", [])
    if "object" in types and isinstance(value, dict | None):
        entries = dict(rule.get("default", {}))
        for key, each in (value or {}).items():
            inner = rule.get("properties", {}).get(key, rule["additionalProperties"])
            # A single value under an unknown key is a misspelt entry. As a group of one, its error lists the keys.
            is_misspelt = "object" in inner.get("type", []) and not isinstance(each, dict)
            if each is not None:
                entries[str(key)] = _as_meant({key: each} if is_misspelt else each, inner)
        return entries
    if "array" in types:
        # One item needs no brackets, and a list whose items are all commented out is null.
        is_list = isinstance(value, list | tuple)
        items = value if is_list else [_as_meant(value, {"type": ["string", "null"]})]
        meant = [_as_meant(item, rule["items"]) for item in items if item is not None]
        return meant if meant or is_list else rule["default"]
    if isinstance(value, str):
        word = value.strip().lower()
        if "enum" in rule:
            return word
        if "null" in types and word in ("", "null", "none", "~"):
            return None
        if "boolean" in types:
            return {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}.get(word, value)
    if isinstance(value, bool) or not isinstance(value, str | int | float | Path):
        return value
    if "string" in types:
        return str(value)
    if "number" in types or "integer" in types:
        try:
            number = float(str(value))
        except ValueError:
            return value
        # 12 and 12.0 must compare equal as params, or retyping one would redo the work.
        return str(value) if not math.isfinite(number) else int(number) if number.is_integer() else number
    return value


def _unknown_key(key: object) -> str:
    guesses = difflib.get_close_matches(str(key).lower(), DEFAULTS, n=1)
    return f"there is no setting `{key}`" + (f"; did you mean `{guesses[0]}`?" if guesses else "")


def _bad_values(settings: Settings) -> Iterator[str]:
    import jsonschema  # slow to load, and a query needs none of it

    for fault in jsonschema.Draft202012Validator(SCHEMA).iter_errors(settings):
        yield f"`{fault.path[0]}`: {fault.message}"
    if isinstance(settings["region_weights"], dict) and not any(settings["region_weights"].values()):
        yield "`region_weights`: at least one must be above 0"
    if {"joint", "node"} <= {str(stream).partition("_")[0] for stream in settings["tensor_streams"]}:
        yield "`tensor_streams`: node and joint streams cannot be packed together, since nodes include end sites"
    try:
        "".encode(str(settings["labels_encoding"]))
    except LookupError:
        yield f"`labels_encoding`: {settings['labels_encoding']!r} is not a text encoding"
