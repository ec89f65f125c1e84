"""From a skeleton's limbs to its regions, body, landmarks and partners."""

from collections.abc import Mapping

from motion_atlas.errors import abridged
from motion_atlas.skeleton import vocabulary
from motion_atlas.skeleton.anatomy import KINDS, SIDES, find_limbs, is_on_all_fours, named_starts
from motion_atlas.skeleton.limbs import toe_of
from motion_atlas.skeleton.rig import Rig
from motion_atlas.skeleton.sides import find_partners
from motion_atlas.skeleton.tree import Tree
from motion_atlas.skeleton.trunk import find_hips, find_neck, head_above, named_head

_LANDMARKS = {"arm": ("shoulder", "elbow", "wrist"), "leg": ("hip", "knee", "ankle")}
_LIMB_KEYS = {f"{side}_{kind}": f"{side}-{kind}" for kind in KINDS for side in SIDES}


class Body:
    """All that a skeleton shows without a pose, given the joints that are set by their keys in the `rig` setting."""

    def __init__(self, tree: Tree, given: Mapping[str, int]) -> None:
        self.tree, self._given = tree, given
        named = named_starts(tree)
        self._starts = named | {region: [given[key]] for key, region in _LIMB_KEYS.items() if key in given}
        self.limbs = find_limbs(tree, self._starts)
        self._hips = given.get("hips", find_hips(tree, self.limbs))
        head = given.get("head", named_head(tree, self.limbs, self._hips))
        self._neck = given.get("neck", find_neck(tree, self.limbs, self._hips, head))
        self._head = head_above(tree, self.limbs, self._neck) if head < 0 <= self._neck else head
        by_name = {
            "hips": self._hips >= 0 and vocabulary.is_hips(tree.words[self._hips]),
            "head": head >= 0,
            "neck": self._neck >= 0 and bool(tree.words[self._neck] & vocabulary.NECK),
        } | {key: region in named for key, region in _LIMB_KEYS.items()}
        self.named = {key for key, is_named in by_name.items() if is_named}  # the keys that its own names settle
        self._rigs: dict[tuple[tuple[str, bool], ...], Rig] = {}

    def rig(self, first_is_left: Mapping[str, bool]) -> Rig:
        """The rig, once it is known for each kind of limb which of the two is the left."""
        key = tuple(first_is_left.items())
        if key not in self._rigs:
            self._rigs[key] = self._assemble(first_is_left)
        return self._rigs[key]

    def _assemble(self, first_is_left: Mapping[str, bool]) -> Rig:
        tree, starts, chains = self.tree, dict(self._starts), {}
        for kind, in_order in first_is_left.items():
            limbs = self.limbs[kind]
            for place, side in enumerate(SIDES if in_order else SIDES[::-1]):
                starts[f"{side}-{kind}"] = limbs.starts[place]
                chains[f"{side}-{kind}"] = limbs.pair.limbs[place].joints if limbs.pair else (-1, -1, -1)
        regions = self._regions(starts)
        landmarks = {name: joint for name, joint in (("hips", self._hips), ("head", self._head)) if joint >= 0}
        for region in sorted(starts):
            joints = [joint for joint in tree.order if regions[joint] == region]
            landmarks |= _limb_landmarks(tree, region, joints, chains.get(region, (-1, -1, -1)))
        body = self._body(set(landmarks.values()))
        twins = [(joint, landmarks.get(name.replace("left", "right"), joint)) for name, joint in landmarks.items()]
        partners = find_partners(tree, regions, [(one, other) for one, other in twins if one != other])
        return Rig(
            names=list(tree.bare),
            parents=tree.parents[: tree.count],
            regions=regions,
            body=body,
            landmarks=landmarks,
            fingers=_fingers(tree, regions, landmarks),
            partners=partners,
            unmatched=[tree.bare[joint] for joint in body if partners[joint] == joint and "-" in regions[joint]],
            problem=self._problem(landmarks, {regions[joint] for joint in body}),
            settings_used=sorted(self._given),
        )

    def _regions(self, starts: Mapping[str, list[int]]) -> list[str]:
        tree = self.tree
        started = {self._neck: "head", self._head: "head"}
        started |= {joint: region for region, joints in starts.items() for joint in joints}
        regions = ["torso"] * (tree.count + 1)  # the last is above the roots
        for joint in tree.order:
            regions[joint] = started.get(joint, regions[tree.parents[joint]])
        return regions[:-1]

    def _body(self, landmarks: set[int]) -> list[int]:
        """What hangs from the hips, and the parts that some rigs hang beside them."""
        tree = self.tree
        above_hips, bearing = tree.carriers([self._hips]), tree.carriers(landmarks)
        tops = {self._hips, self._neck, *(bearing - above_hips)}
        tops |= {joint for joint in tree.order if tree.words[joint] & vocabulary.SPINE and joint not in above_hips}
        inside: set[int] = set()
        for joint in tree.order:
            if joint in tops or (tree.parents[joint] >= 0 and tree.parents[joint] in inside):
                inside.add(joint)
        return [j for j in tree.order if j in landmarks or (j in inside and not tree.words[j] & vocabulary.HELPER)]

    def _problem(self, landmarks: Mapping[str, int], regions: set[str]) -> str:
        missing = [key for key in ("hips", "head") if key not in landmarks]
        missing += [key for key, region in _LIMB_KEYS.items() if region not in regions]
        if missing:
            only_sides = len(self.limbs) == len(KINDS) and all(key in _LIMB_KEYS for key in missing)
            cause = "neither its names nor its poses tell left from right" if only_sides else ""
        elif not self._given and is_on_all_fours(self.tree, self.limbs["arm"], self.limbs["leg"]):
            cause, missing = "it stands on four legs, and only human bodies are compared by default", ["hips"]
        else:
            return ""
        example = ", ".join(f"{key}: JOINT" for key in missing)
        return (
            f"its rig is not recognised{cause and f': {cause}'}. Name its joints in the config: `rig: {{{example}}}`. "
            f"It has {abridged(self.tree.names)}; `motion-atlas inspect` lists them all"
        )


def _limb_landmarks(tree: Tree, region: str, joints: list[int], chain: tuple[int, int, int]) -> dict[str, int]:
    """Those of the `chain` that was measured, completed by the names of the region's `joints` that hang apart."""
    side, _, kind = region.partition("-")
    found = [joint if joint < tree.count and "helper" not in tree.words[joint] else -1 for joint in chain]
    for meaning in (vocabulary.sure_place, vocabulary.places):
        for place in (2, 1, 0):
            named = [j for j in joints if j not in found and place in (meaning(kind, tree.words[j]) or ())]
            if found[place] < 0 and named and (meaning is vocabulary.sure_place or len(named) == 1):
                found[place] = named[0]
    landmarks = dict(zip(_LANDMARKS[kind], found, strict=True))
    if kind == "leg" and found[2] >= 0:
        landmarks["toe"] = toe_of(tree, found[1], found[2])
    return {f"{side}_{name}": joint for name, joint in landmarks.items() if joint >= 0}


def _fingers(tree: Tree, regions: list[str], landmarks: Mapping[str, int]) -> list[int]:
    """Those that are named so, or else all below the joint at which a hand forks."""
    if named := [j for j in tree.order if regions[j].endswith("arm") and tree.words[j] & vocabulary.FINGER]:
        return named
    fingers = []
    for wrist in (landmarks[name] for name in ("left_wrist", "right_wrist") if name in landmarks):
        forks = [joint for joint in tree.branch(wrist) if len(tree.joints_under(joint)) > 1]
        fingers += tree.branch(forks[0])[1:] if forks else []
    return fingers
