"""A skeleton, understood: its body, regions, landmarks and two sides."""

import json
from dataclasses import dataclass, field
from functools import lru_cache

from motion_atlas.errors import AtlasError, abridged

REGIONS = ("head", "left-arm", "left-leg", "right-arm", "right-leg", "torso")


@dataclass(frozen=True)
class Rig:
    """Joints are given by index. It is plain data, so that an archive can keep it."""

    names: list[str]  # without any prefix, in lower case: equal for the same joint in another export
    parents: list[int]
    regions: list[str]
    body: list[int]  # all joints but helpers, such as a root on the floor or an IK target; parents first
    landmarks: dict[str, int]  # those that it has of hips, head, left_shoulder, right_knee and so on
    fingers: list[int]
    partners: list[int]  # for each joint, the one on the other side of the body, or itself
    unmatched: list[str]  # the joints that keep the skeleton from being mirrored
    problem: str  # why it cannot be compared as a human body, and what to set; empty if it can
    settings_used: list[str]  # the keys of the `rig` setting whose joints it took
    up_axis: str = ""  # of the scene, such as "y" or "-z"; empty where this clip alone does not show it
    settings_unneeded: list[str] = field(
        default_factory=list
    )  # those whose joints it has, but names one of its own for

    @property
    def hips(self) -> int:
        return self.landmarks.get("hips", -1)

    @property
    def head(self) -> int:
        return self.landmarks.get("head", -1)

    def joints_in(self, region: str) -> list[int]:
        return [joint for joint in self.body if self.regions[joint] == region]

    def hand(self, side: str) -> list[int]:
        """The wrist and all below it; on a rig with no wrist, the end of the arm."""
        arm = self.joints_in(f"{side}-arm")
        hand = [self.landmarks.get(f"{side}_wrist", arm[-1])]
        for joint in arm:
            if self.parents[joint] in hand:
                hand.append(joint)
        return hand

    def require_human(self) -> None:
        if self.problem:
            raise AtlasError(self.problem)

    def require_symmetry(self) -> None:
        self.require_human()
        if self.unmatched:
            raise AtlasError(f"it cannot be mirrored: the other side has no match for {abridged(self.unmatched, 5)}")

    def to_json(self) -> str:
        return json.dumps(vars(self), separators=(",", ":"))

    @staticmethod
    @lru_cache(maxsize=256)
    def from_json(text: str) -> "Rig":
        return Rig(**json.loads(text))
