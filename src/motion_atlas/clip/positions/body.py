"""A human hierarchy over named points, with the joints of the trunk that they lack."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from motion_atlas.arrays import Floats, Ints, dot, length, unit
from motion_atlas.clip.positions.roles import SIDES, find_roles
from motion_atlas.errors import AtlasError, abridged

ARM = ("Shoulder", "UpperArm", "LowerArm", "Hand")
LEG = ("UpperLeg", "LowerLeg", "Foot", "Toes")
_NEEDED = dict(zip((*ARM[1:], *LEG[:3]), ("shoulder", "elbow", "wrist", "hip", "knee", "ankle"), strict=True))
# Where added joints go, as shares of the way from the hips to between the shoulders.
_SPINE, _CHEST, _NECK, _HEAD = 0.35, 0.8, 1.08, 1.35
_LOWEST_CHEST = 0.58  # arms that hung from lower down would look like branches
_PROBES = 200


class Body(NamedTuple):
    """The given joints keep their places, and those that were added follow them."""

    names: list[str]
    positions: Floats  # (time, joint, xyz)
    parents: Ints
    roles: dict[str, int]  # by VRM's names, with `nose`, `leftEar` and `leftHeel` besides
    trunk: list[int]  # from the hips to the head

    def at(self, role: str) -> Floats:
        return self.positions[:, self.roles[role]]

    def across(self, part: str) -> Floats:
        """(time, xyz) from the right one of a pair to the left."""
        return self.at(f"left{part}") - self.at(f"right{part}")

    def middle(self, part: str) -> Floats:
        return (self.at(f"left{part}") + self.at(f"right{part}")) / 2

    def has_both(self, part: str) -> bool:
        return all(side + part in self.roles for side in SIDES)

    def limb(self, side: str, parts: Sequence[str]) -> list[str]:
        return [side + part for part in parts if side + part in self.roles]


def build_body(positions: Floats, names: Sequence[str]) -> Body:
    """From (time, joint, xyz) with no gaps."""
    roles, spine = find_roles(names)
    missing = [f"{side} {word}" for part, word in _NEEDED.items() for side in SIDES if side + part not in roles]
    if missing:
        raise AtlasError(
            f"it has no positions for the {abridged(missing, 4)}; its joints are {abridged(names)}. "
            "Names such as left_elbow, LeftForeArm and LElbow are understood"
        )
    body = _with_trunk(Body(list(names), positions, np.zeros(0, int), roles, []), spine)
    parents = {child: parent for parent, child in pairwise([-1, *body.trunk])}
    for side in SIDES:
        for top, parts in ((body.trunk[-3], ARM), (body.trunk[0], LEG)):
            chain = [top, *(body.roles[role] for role in body.limb(side, parts))]
            parents |= {child: parent for parent, child in pairwise(chain)}
    return body._replace(parents=_attach_the_rest(body, parents))


def _with_trunk(body: Body, spine: list[int]) -> Body:
    names, roles, added = list(body.names), dict(body.roles), list[Floats]()

    def add(name: str, position: Floats) -> int:
        names.append(name + "_" * sum(each.startswith(name) for each in names) * (name in names))
        added.append(position)
        return len(names) - 1

    hips = body.at("hips") if "hips" in roles else body.middle("UpperLeg")
    rise = body.middle("UpperArm") - hips
    if not length(rise).mean() > 0:
        raise AtlasError("its joints do not form a body: the shoulders and the hips are in one place")
    heights = {joint: dot(body.positions[:, joint] - hips, rise).sum() / dot(rise, rise).sum() for joint in spine}
    spine = sorted(spine, key=heights.__getitem__)
    needs_chest = max(heights.values(), default=0) < _LOWEST_CHEST
    if "hips" not in roles:
        roles["hips"] = add("Hips", hips)
    spine = spine or [add("Spine", hips + _SPINE * rise)]
    if needs_chest:
        spine.append(add("Chest", hips + _CHEST * rise))
    neck = body.at("neck") if "neck" in roles else hips + _NECK * rise
    if "neck" not in roles:
        roles["neck"] = add("Neck", neck)
    if "head" not in roles:
        head: Floats = neck + (_HEAD - _NECK) * rise
        if body.has_both("Ear"):
            head = body.middle("Ear")
        elif "nose" in roles:
            head = (head + body.at("nose")) / 2
        roles["head"] = add("Head", head)
    roles |= zip(("spine", "chest", "upperChest"), spine[:2] + spine[2:][-1:], strict=False)
    positions = np.concatenate([body.positions, *(each[:, None] for each in added)], axis=1)
    return Body(names, positions, body.parents, roles, [roles["hips"], *spine, roles["neck"], roles["head"]])


def _attach_the_rest(body: Body, parents: dict[int, int]) -> Ints:
    """The face hangs from the head, and any other joint, such as a finger, from the one that it stays closest to."""
    for role, owner in {"nose": "head", "leftEar": "head", "rightEar": "head"}.items():
        if role in body.roles:
            parents[body.roles[role]] = body.roles[owner]
    for side in SIDES:
        if f"{side}Heel" in body.roles:
            parents[body.roles[f"{side}Heel"]] = body.roles[f"{side}Foot"]
    face = {joint for joint, parent in parents.items() if parent == body.roles["head"]}
    placed, probes = list(parents), body.positions[:: 1 + len(body.positions) // _PROBES]
    for joint in set(range(len(body.names))) - set(placed):
        nearest = placed[length(probes[:, placed] - probes[:, joint, None]).mean(axis=0).argmin()]
        parents[joint] = body.roles["head"] if nearest in face else nearest
    return np.array([parents[joint] for joint in range(len(body.names))])


def is_mirrored(body: Body) -> bool:
    """Whether the axes are left-handed: knees, toes and nose then point to what the two sides say is the back."""
    signs = []
    for side in SIDES:
        hip, knee, ankle = (body.at(side + part) for part in LEG[:3])
        signs.append(dot(np.cross(unit(knee - hip), unit(ankle - knee)), unit(body.across("UpperLeg"))))
        if f"{side}Toes" in body.roles:
            forward = unit(np.cross(body.across("UpperLeg"), knee - ankle))
            signs.append(dot(unit(body.at(f"{side}Toes") - ankle), forward))
    if "nose" in body.roles:
        forward = unit(np.cross(body.across("UpperArm"), body.at("head") - body.at("hips")))
        signs.append(dot(unit(body.at("nose") - body.at("neck")), forward))
    # Each sign must agree for most of the time, since straight knees or a turned head show little.
    return all((sign < 0).mean() > 0.7 for sign in signs) and bool(np.mean(signs) < -0.15)
