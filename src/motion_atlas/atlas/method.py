"""How a collection is compared: what the settings say, and what suits the clips where they say `auto`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from motion_atlas.arrays import Floats, length, unit
from motion_atlas.atlas.records import Record
from motion_atlas.clip import Clip
from motion_atlas.clip.upright import TO_Y_UP, up_axes
from motion_atlas.files import read_json, write_json
from motion_atlas.model.dtw.pairs import band_radius, pair_distances
from motion_atlas.model.encoder import Encoder
from motion_atlas.model.features import Features
from motion_atlas.model.fitting import Fit, fit_model
from motion_atlas.model.model import Model
from motion_atlas.model.recipe import Recipe
from motion_atlas.settings import Settings, with_preset
from motion_atlas.skeleton import Rig, needless_settings, require_used
from motion_atlas.skeleton.common import LANDMARKS
from motion_atlas.skeleton.matching import have_same_axes, joints_by_name, match_joints

METHOD_SETTINGS = ("preset", "rig", *Recipe.__dataclass_fields__)

# A staged collection is of whole pieces, danced about one spot and towards one audience.
_MOSTLY = 0.75
_FACING_ALIKE = np.cos(np.radians(50))
_ON_THE_SPOT = 4.0  # body sizes of travel, which is nearly three metres
_WHOLE_PIECE = 10.0  # seconds
_SAMPLED_FOR_THE_SCALE = 60  # clips


@dataclass(frozen=True)
class Method:
    preset: str
    compare: str
    up_axes: list[str]  # by clip
    reasons: list[str]  # a sentence on each choice

    @property
    def usual_up_axis(self) -> str:
        return Counter(self.up_axes).most_common(1)[0][0]

    def settled(self, settings: Settings) -> Settings:
        """The settings with nothing left to choose."""
        return with_preset(settings | {"compare": self.compare}, self.preset)

    def save(self, path: Path) -> None:
        write_json(path, asdict(self))

    @classmethod
    def load(cls, path: Path) -> "Method":
        return cls(**read_json(path))


def choose_method(records: Sequence[Record], settings: Settings) -> Method:
    """`settings` needs those of METHOD_SETTINGS."""
    rigs = [Rig.from_json(record["rig"]) for record in records]
    require_used(settings["rig"], {record["file"]: rig for record, rig in zip(records, rigs, strict=True)})
    ups = choose_up_axes(records, settings["up_axis"])
    compare, what = _what_to_compare(records, rigs, settings["compare"])
    preset, why = _suitable_preset(records, ups) if settings["preset"] == "auto" else (settings["preset"], "as set")
    return Method(preset, compare, ups, [f"The preset is {preset}, {why}.", what, *needless_settings(rigs)])


def choose_up_axes(records: Sequence[Record], setting: str) -> list[str]:
    if setting != "auto":
        return [setting] * len(records)
    return up_axes([Rig.from_json(each["rig"]) for each in records], [each["posture_direction"] for each in records])


def fit_collection(
    records: Sequence[Record], clips: Iterable[Clip], method: Method, settings: Settings, scratch: Path | None = None
) -> Fit:
    """The model and every clip's features. `scratch` is the folder that holds the frames meanwhile."""
    settled = method.settled(settings)
    recipe = Recipe(**{key: settled[key] for key in Recipe.__dataclass_fields__})
    axes = records[0]["bone_axes"] if all(record["bone_axes"] for record in records) else None
    encoder = Encoder.for_rig(recipe, Rig.from_json(records[0]["rig"]), axes, method.usual_up_axis)
    return fit_model(encoder, clips, [record["source"] for record in records], method.up_axes, scratch)


def fit_for_any_rig(
    records: Sequence[Record], clips: Iterable[Clip], settings: Settings, scratch: Path | None = None
) -> tuple[Model, Features]:
    """A second model, on the common body, for takes on another rig. Those face any way, so it is `dynamic`."""
    common = Method("dynamic", "landmarks", choose_up_axes(records, settings["up_axis"]), [])
    own = {key: settings[key] for key in ("phase_frames", "region_weights", "mirror_invariant", "dtw_band")}
    settled = common.settled(own | {"up_axis": "auto"})
    model, features, *_ = fit_collection(records, clips, common, settled, scratch)
    some = features.take(range(0, len(features), 1 + len(features) // _SAMPLED_FOR_THE_SCALE))
    warped = pair_distances(some.sequences, len(some), band_radius(settled["phase_frames"], settled["dtw_band"]))
    return model.with_measure(warped, settled), features


def facings(records: Sequence[Record], ups: Sequence[str]) -> Floats:
    """For each clip, the cosine between its mean facing and the collection's; 1 for one that turns all round."""
    lines = _level(records, ups, "hip_line")
    return np.where(length(lines) > 0.5, unit(lines) @ unit(lines.sum(axis=0)), 1)


def _level(records: Sequence[Record], ups: Sequence[str], field: str) -> Floats:
    turns = np.array([TO_Y_UP[axis] for axis in ups], float)
    return np.einsum("cij,cj->ci", turns, np.array([record[field] for record in records]))[:, ::2]


def _suitable_preset(records: Sequence[Record], ups: Sequence[str]) -> tuple[str, str]:
    durations = np.array([record["metrics"]["duration_seconds"] for record in records])
    staged = {
        "face different ways": facings(records, ups) > _FACING_ALIKE,
        "travel across the floor": length(_level(records, ups, "travel")) < _ON_THE_SPOT,
        "are short actions": durations >= _WHOLE_PIECE,
    }
    if against := [reason for reason, holds in staged.items() if holds.mean() < _MOSTLY]:
        if np.mean([record["is_segment"] for record in records]) > 0.5:
            return "activities", "because the clips are segments, which repeat their action any number of times"
        return "dynamic", f"because many clips {' and '.join(against)}"
    return "standard", "because the clips are staged: long, about one spot, and facing one way"


def _what_to_compare(records: Sequence[Record], rigs: Sequence[Rig], setting: str) -> tuple[str, str]:
    distinct = {id(rig): rig for rig in rigs}.values()
    skeletons = {frozenset(joints_by_name(rig)) for rig in distinct}
    axes = [record["bone_axes"] for record in records if record["bone_axes"]]
    is_shared = len(skeletons) == 1 and (not axes or have_same_axes(axes[0], axes))
    if setting == "landmarks" or (setting == "auto" and not is_shared):
        why = "as set" if setting == "landmarks" else "because the skeletons differ"
        return "landmarks", f"Clips are compared on a common body of {len(LANDMARKS)} joints, without fingers, {why}."
    if len(skeletons) > 1:
        match_joints({record["source"]: rig for record, rig in zip(records, rigs, strict=True)})  # names the odd ones
    by = "positions and rotations" if len(axes) == len(records) else "positions"
    return "joints", f"Clips are compared by the {by} of the {len(rigs[0].body)} joints that they share."
