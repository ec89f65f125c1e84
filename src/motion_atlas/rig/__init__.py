"""What a skeleton's joints are: the hips, the head, the six body regions, and the landmarks that rigs share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from motion_atlas.arrays import Ints
from motion_atlas.errors import AtlasError, abridged
from motion_atlas.motion.kinematics import parents_first
from motion_atlas.rig import vocabulary

REGIONS = ("head", "left-arm", "left-leg", "right-arm", "right-leg", "torso")
# The setting that names the joint at which each region starts.
_STARTS = {"head": "neck", **{region: region.replace("-", "_") for region in REGIONS[1:5]}}

RigSettings = Mapping[str, str | None]


@dataclass(frozen=True)
class Rig:
    names: tuple[str, ...]  # without any prefix, in lower case
    parents: tuple[int, ...]
    regions: tuple[str, ...]
    body: list[int]  # all joints but helpers, such as a root on the floor or an IK target; parents first
    hips: int  # -1 where not found, as for the head
    head: int
    words: tuple[frozenset[str], ...]
    settings_used: frozenset[str]

    @property
    def missing(self) -> list[str]:
        """The settings that this skeleton needs before it can be compared."""
        found = {"hips": self.hips >= 0, "head": self.head >= 0}
        found |= {key: region in self.regions for region, key in _STARTS.items() if region != "head"}
        return [key for key, is_found in found.items() if not is_found]

    def joints_in(self, region: str) -> list[int]:
        return [joint for joint in self.body if self.regions[joint] == region]

    def is_finger(self, joint: int) -> bool:
        return self.regions[joint].endswith("arm") and bool(self.words[joint] & vocabulary.FINGER)

    def hand(self, side: str) -> list[int]:
        """The wrist and all below it; on a rig with no wrist, the end of the arm."""
        arm = self.joints_in(f"{side}-arm")
        hand = [self.landmarks().get(f"{side} wrist", arm[-1])]
        for joint in arm:
            if self.parents[joint] in hand:
                hand.append(joint)
        return hand

    def partners(self, *, strict: bool = True) -> list[int]:
        """For each joint, the one on the other side of the body, or itself. `strict` refuses sides that differ."""
        named = {
            (region.rpartition("-")[2], words): j
            for j, (region, words) in enumerate(zip(self.regions, self.words, strict=True))
        }
        partners = list(range(len(self.names)))
        for joint in self.body:
            opposite = vocabulary.other_side(self.words[joint])
            if opposite != self.words[joint]:
                partners[joint] = named.get((self.regions[joint].rpartition("-")[2], opposite), joint)
        for left, right in (
            (self.joints_in(f"left-{limb}"), self.joints_in(f"right-{limb}")) for limb in ("arm", "leg")
        ):
            if len(left) == len(right) and all(partners[joint] == joint for joint in left):  # nameless sides: by order
                for one, other in zip(left, right, strict=True):
                    partners[one], partners[other] = other, one
        parent_of = [*partners, -1]
        odd = [
            self.names[joint]
            for joint, partner in enumerate(partners)
            if self.parents[partner] != parent_of[self.parents[joint]]
            or (partner == joint and "-" in self.regions[joint])
        ]
        if odd and strict:
            raise AtlasError(f"it cannot be mirrored: the other side has no match for {abridged(odd, 5)}")
        return partners

    def landmarks(self) -> dict[str, int]:
        """The joints that mean the same on any human rig."""
        found = {"hips": self.hips, "head": self.head}
        for joint in self.body:
            side, _, limb = self.regions[joint].partition("-")
            if landmark := vocabulary.landmark(limb, self.words[joint]):
                found.setdefault(f"{side} {landmark}", joint)
        return found


def read_rig(names: Sequence[str] | np.ndarray, parents: Ints, settings: RigSettings | None = None) -> Rig:
    """Make out what can be made out of any skeleton. `settings` name joints, and win over the names' own meaning."""
    given = tuple(sorted((key, name) for key, name in (settings or {}).items() if name))
    return _read_rig(tuple(map(str, names)), tuple(parents.tolist()), given)


def find_rig(names: Sequence[str] | np.ndarray, parents: Ints, settings: RigSettings | None = None) -> Rig:
    """The rig of a human skeleton, or an error that shows what to set."""
    rig = read_rig(names, parents, settings)
    if rig.missing:
        example = ", ".join(f"{key}: JOINT" for key in rig.missing)
        raise AtlasError(
            f"its rig is not recognised. Name its joints in the config: `rig: {{{example}}}`. "
            f"It has {abridged(list(names))}; `motion-atlas inspect` lists them all"
        )
    return rig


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
    return Rig(bare, parents, tuple(regions), body, hips, head, words, frozenset(given))


def _root_that_is_the_hips(
    order: list[int], parents: tuple[int, ...], regions: list[str], words: tuple[frozenset[str], ...]
) -> int:
    """CMU skeletons call it `root`. One that only lies under the body does not carry both legs itself."""
    carried = {(parents[joint], regions[joint]) for joint in order}
    return next((j for j in order if "root" in words[j] and {(j, "left-leg"), (j, "right-leg")} <= carried), -1)
