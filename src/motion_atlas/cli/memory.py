"""What the command was told for an atlas, kept in its folder so that the next build repeats it."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import yaml

from motion_atlas.config_file import merged, read_config
from motion_atlas.errors import AtlasError
from motion_atlas.files import read_json, write_bytes
from motion_atlas.settings import DEFAULTS, PRESETS, Settings, as_meant

CONFIG = "config.yaml"
FILE = "last-build.yaml"

_HEADING = "# `motion-atlas build` wrote this, and repeats it. Delete the file to go back to config.yaml alone.\n"
_PATHS = ("clips", "labels", "segments", "guests", "keep_map")


@dataclass
class Memory:
    configfile: str | None = None  # one outside the atlas's folder
    settings: Settings = field(default_factory=dict)  # from the command line
    in_config_then: Settings = field(default_factory=dict)  # for each of those, what the config files said

    def save(self, folder: Path) -> None:
        text = yaml.safe_dump(asdict(self), allow_unicode=True, sort_keys=False)
        write_bytes(folder / FILE, (_HEADING + text).encode())


def recall(folder: Path) -> Memory:
    path = folder / FILE
    if not path.exists():
        return Memory(settings=_settings_of_an_earlier_build(folder))
    try:
        if not (text := path.read_text("utf-8")).startswith(_HEADING):
            raise AtlasError(f"{path}: not an atlas's, and would be overwritten. Move it away, or choose another --out")
        return Memory(**yaml.safe_load(text))
    except (yaml.YAMLError, TypeError, UnicodeError) as error:
        raise AtlasError(f"{path}: it cannot be read; delete it, and give the clips and settings again") from error


def combine(folder: Path, last: Memory, configfile: Path | None, given: Settings) -> tuple[Settings, Memory, list[str]]:
    """All settings of this build, what to remember of it, and a sentence on each thing that the user did not say now.

    What is given now wins over what is remembered, and that over the config files, unless they were edited since.
    """
    here, notices = Path(CONFIG), []
    given = given | {key: each for key, each in anchored(given, Path.cwd()).items() if key in _PATHS and _exists(each)}
    if not configfile and last.configfile:
        configfile = Path(last.configfile)
    elif not configfile and here.is_file() and not (folder / CONFIG).exists():
        configfile = here if _is_for_an_atlas(here) else None
        notices += [f"{CONFIG} here has no setting of Motion Atlas, so it is not used."] * (not configfile)
    in_config = read_config(folder / CONFIG) if (folder / CONFIG).exists() else {}
    as_typed = in_config  # so that a default does not pass for an edit when it is read from another folder
    if configfile:
        other = read_config(configfile)
        as_typed, in_config = merged(as_typed, other), merged(in_config, anchored(other, configfile.absolute().parent))
        notices.append(f"Settings are from {configfile}.")

    def configured(key: str) -> Any:
        return as_meant(key, as_typed.get(key, DEFAULTS.get(key)))

    kept = {
        key: each
        for key, each in last.settings.items()
        if configured(key) == last.in_config_then.get(key, configured(key))
    }
    were_at = folder / Path((DEFAULTS | in_config | kept)["clips"]).expanduser()
    if were_at.resolve() != (folder / given.get("clips", were_at)).resolve():
        for key in sorted({"labels", "segments"} & kept.keys() - given.keys()):
            notices.append(f"The clips are others, so the last build's {key} are not used: {_typed(kept.pop(key))}")
    if repeated := [f"{key}={_typed(value)}" for key, value in kept.items() if key not in given]:
        notices.append(f"As in the last build ({folder / FILE}): {' '.join(repeated)}")
    told = merged(kept, given)
    memory = Memory(str(configfile.absolute()) if configfile else None, told, {key: configured(key) for key in told})
    return merged(in_config, told), memory, notices


def anchored(settings: Settings, folder: Path) -> Settings:
    """With the paths among them, which are relative to `folder`, made absolute."""

    def absolute(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(absolute, value))
        return value if not value or str(value).lower() == "auto" else str(folder / Path(str(value)).expanduser())

    return settings | {key: absolute(as_meant(key, settings[key])) for key in _PATHS if key in settings}


def _exists(paths: Any) -> bool:
    """A path on the command line is from where it was typed, and failing that from the atlas's folder."""
    return bool(paths) and all(Path(path).exists() for path in (paths if isinstance(paths, list) else [paths]))


def _is_for_an_atlas(config: Path) -> bool:
    """Many programs have a config.yaml. One that names any of our settings is used, and its other keys are errors."""
    lines = config.read_text("utf-8-sig", "replace").splitlines()
    return any(line.partition(":")[0].strip(" \t\"'{") in DEFAULTS for line in lines)


def _settings_of_an_earlier_build(folder: Path) -> Settings:
    """Where an atlas has no config and no memory, its provenance says how it was built."""
    provenance = folder / "results" / "provenance.json"
    if (folder / CONFIG).exists() or not provenance.exists():
        return {}
    try:
        settings = read_json(provenance)["settings"]
        usual = DEFAULTS | PRESETS.get(settings["preset"], {})
        return {key: value for key, value in settings.items() if value != usual[key]}
    except (ValueError, LookupError, TypeError):
        return {}  # another program's file, which the build will refuse to overwrite


def _typed(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
