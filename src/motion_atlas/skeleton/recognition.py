"""Making out what a skeleton's joints are."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from motion_atlas.arrays import Ints
from motion_atlas.errors import abridged
from motion_atlas.motion.kinematics import parents_first
from motion_atlas.skeleton import vocabulary
from motion_atlas.skeleton.rig import REGIONS, Rig

# The setting that names the joint at which each region starts.
_STARTS = {"head": "neck", **{region: region.replace("-", "_") for region in REGIONS[1:5]}}

RigSettings = Mapping[str, str | None]


def read_rig(names: Sequence[str] | np.ndarray, parents: Ints, settings: RigSettings | None = None) -> Rig:
    """Make out what can be made out of any skeleton. `settings` name joints, and win over the names' own meaning."""
    given = tuple(sorted((key, name) for key, name in (settings or {}).items() if name))
    return _read_rig(tuple(map(str, names)), tuple(parents.tolist()), given)


@lru_cache(maxsize=256)
def _read_rig(names: tuple[str, ...], parents: tuple[int, ...], settings: tuple[tuple[str, str], ...]) -> Rig:
    order = parents_first(np.array(parents))
    bare, words = vocabulary.parse(names, order)
    # A folder may mix rigs, so a setting applies to the skeletons that have its joint.
    aliases = [{name, plain, name.rpartition(":")[2]} for name, plain in zip(names, bare, strict=True)]
    given = {key: j for key, name in settings for j in reversed(order) if {name, name.casefold()} & aliases[j]}

    regions = ["torso"] * len(names)
    set_starts = {given[key]: region for region, key in _STARTS.items() if key in given}
    for joint in order:
        above = regions[parents[joint]] if parents[joint] >= 0 else "torso"
        named = vocabulary.region_started(words[joint], above)
        regions[joint] = set_starts.get(joint, above if named in set_starts.values() else named)

    hips = given.get("hips", next((j for j in order if vocabulary.is_hips(words[j])), -1))
    if hips < 0:
        hips = _root_that_is_the_hips(order, parents, regions, words)
    head = given.get("head", next((j for j in order if vocabulary.is_head(words[j])), -1))
    below_hips, below_head = {hips}, {head}
    for joint in order:
        for below in (below_hips, below_head):
            if parents[joint] in below and parents[joint] >= 0:
                below.add(joint)
        if joint in below_head and regions[joint] == "torso":
            regions[joint] = "head"
    body = [
        joint
        for joint in order
        if not words[joint] & vocabulary.HELPER
        and (joint in below_hips or regions[joint] != "torso" or words[joint] & vocabulary.SPINE)
    ]
    landmarks = {name: joint for name, joint in (("hips", hips), ("head", head)) if joint >= 0}
    for joint in body:
        side, _, limb = regions[joint].partition("-")
        if landmark := vocabulary.landmark(limb, words[joint]):
            landmarks.setdefault(f"{side}_{landmark}", joint)
    fingers = [j for j in order if regions[j].endswith("arm") and words[j] & vocabulary.FINGER]
    partners = _partners(regions, words, body)
    parent_of = [*partners, -1]
    unmatched = [
        bare[joint]
        for joint, partner in enumerate(partners)
        if parents[partner] != parent_of[parents[joint]] or (partner == joint and "-" in regions[joint])
    ]
    missing = [key for key in ("hips", "head") if key not in landmarks]
    missing += [key for region, key in _STARTS.items() if region != "head" and region not in regions]
    example = ", ".join(f"{key}: JOINT" for key in missing)
    problem = (
        f"its rig is not recognised. Name its joints in the config: `rig: {{{example}}}`. "
        f"It has {abridged(names)}; `motion-atlas inspect` lists them all"
    ) * bool(missing)
    return Rig(
        list(bare), list(parents), regions, body, landmarks, fingers, partners, unmatched, problem, sorted(given)
    )


def _partners(regions: list[str], words: tuple[frozenset[str], ...], body: list[int]) -> list[int]:
    named = {(region.rpartition("-")[2], each): j for j, (region, each) in enumerate(zip(regions, words, strict=True))}
    partners = list(range(len(regions)))
    for joint in body:
        if (opposite := vocabulary.other_side(words[joint])) != words[joint]:
            partners[joint] = named.get((regions[joint].rpartition("-")[2], opposite), joint)
    for limb in ("arm", "leg"):
        left, right = ([j for j in body if regions[j] == f"{side}-{limb}"] for side in ("left", "right"))
        if len(left) == len(right) and all(partners[joint] == joint for joint in left):  # nameless sides: by order
            for one, other in zip(left, right, strict=True):
                partners[one], partners[other] = other, one
    return partners


def _root_that_is_the_hips(
    order: list[int], parents: tuple[int, ...], regions: list[str], words: tuple[frozenset[str], ...]
) -> int:
    """CMU skeletons call it `root`. One that only lies under the body does not carry both legs itself."""
    carried = {(parents[joint], regions[joint]) for joint in order}
    return next((j for j in order if "root" in words[j] and {(j, "left-leg"), (j, "right-leg")} <= carried), -1)
