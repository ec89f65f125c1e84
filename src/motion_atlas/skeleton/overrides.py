"""The `rig` setting: joints that users name, for all skeletons that need them or for the clips of one folder."""

import unicodedata
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import PurePath, PurePosixPath

from motion_atlas.errors import AtlasError
from motion_atlas.skeleton.rig import Rig

Joints = Mapping[str, str | None]
RigSettings = Mapping[str, str | Joints | None]

EVERY_CLIP = "*"


def settings_for(setting: RigSettings, path: str | PurePath) -> RigSettings:
    """The part of the `rig` setting that concerns the clip at `path` in the clips folder.

    A key that holds joints of its own is a subfolder, a file or a pattern, and a later one wins over an earlier.
    Such joints always apply, and are returned under "*". The others apply only to a skeleton that needs them.

    Example:
        >>> settings_for({"head": "Neck1", "old": {"hips": "Root"}, "new": {"hips": "Base"}}, "old/walk.bvh")
        {'head': 'Neck1', '*': {'hips': 'Root'}}
    """
    binding = {
        key: name
        for place, joints in setting.items()
        if isinstance(joints, Mapping) and covers(place, path)
        for key, name in joints.items()
        if name
    }
    general: dict[str, str | Joints] = {key: name for key, name in setting.items() if name and isinstance(name, str)}
    return general | {EVERY_CLIP: binding} if binding else general


def covers(place: str, path: str | PurePath) -> bool:
    """Whether a key of the setting names the clip at `path`: by a folder that holds it, its name, or a pattern."""
    file = _plain(str(path))
    ends = (file, file.with_suffix(""), *file.parents[:-1])
    names = {"/".join(each.parts[start:]) for each in ends for start in range(len(each.parts))}
    return any(fnmatchcase(name, str(_plain(place)).replace("[", "[[]")) for name in names)


def require_used(setting: RigSettings, rigs: Mapping[str, Rig]) -> None:
    """Refuse an entry of the setting that names no clip or no joint. `rigs` are by path in the clips folder."""
    groups = {place: joints for place, joints in setting.items() if isinstance(joints, Mapping)}
    general = {key: name for key, name in setting.items() if isinstance(name, str)}
    for place, joints in ((EVERY_CLIP, general), *groups.items()):
        named = {key: name for key, name in joints.items() if name}
        covered = [rig for path, rig in rigs.items() if named and covers(place, path)]
        if named and not covered:
            raise AtlasError(f"config: `rig`: {place!r} names no subfolder and no clip")
        for key, name in named.items():
            if not any(key in rig.settings_used + rig.settings_unneeded for rig in covered):
                where = "" if place == EVERY_CLIP else f" of {place!r}"
                raise AtlasError(f"config: `rig`: no clip{where} has the joint {name!r} that `{key}` names")


def needless_settings(rigs: Sequence[Rig]) -> list[str]:
    """A sentence on each joint of the setting that no skeleton took."""
    keys = {key for rig in rigs for key in rig.settings_unneeded} - {key for rig in rigs for key in rig.settings_used}
    return [
        f'No skeleton needs the `{key}` of the `rig` setting; to insist on it, put it under "{EVERY_CLIP}".'
        for key in sorted(keys)
    ]


def _plain(path: str) -> PurePosixPath:
    return PurePosixPath(unicodedata.normalize("NFC", path).casefold().replace("\\", "/").strip().strip("/"))
