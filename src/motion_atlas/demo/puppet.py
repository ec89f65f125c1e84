"""The demo's skeleton, and the joint rotations that put it in a posture."""

import numpy as np

from motion_atlas.arrays import Floats, dot, length, unit
from motion_atlas.demo import DemoClip
from motion_atlas.demo.families import FAMILIES, SIDE, Posture, Triple
from motion_atlas.motion import rotations
from motion_atlas.motion.animation import Animation
from motion_atlas.motion.kinematics import Transforms
from motion_atlas.motion.tracks import Track

KEY_RATE = 12
INFLUENCE = 0.24
_SIDES = ("Left", "Right")
_FINGERS = {  # where each leaves the wrist, and each of its three bones
    "Thumb": ((0.03, -0.01, 0.035), (0.024, -0.004, 0.02)),
    "Index": ((0.095, 0, 0.032), (0.031, 0, 0.004)),
    "Middle": ((0.1, 0, 0.01), (0.034, 0, 0)),
    "Ring": ((0.095, 0, -0.012), (0.031, 0, -0.003)),
    "Pinky": ((0.085, 0, -0.033), (0.025, 0, -0.006)),
}
_ANKLE_HEIGHT = 0.08


def _skeleton() -> dict[str, tuple[str | None, Floats]]:
    """Each joint's parent and its offset from it, in a T-pose with no rotations."""
    joints: dict[str, tuple[str | None, Floats]] = {}

    def chain(parent: str | None, prefix: str, sign: float, offsets: dict[str, Triple]) -> None:
        for name, offset in offsets.items():
            joints[prefix + name] = parent, np.multiply(offset, (sign, 1.0, 1.0))
            parent = prefix + name

    chain(None, "", 1, {"Hips": (0, 0.98, 0), "Spine": (0, 0.16, 0), "Chest": (0, 0.18, 0)})
    chain("Chest", "", 1, {"Neck": (0, 0.17, 0), "Head": (0, 0.09, 0.01)})
    for side, sign in zip(_SIDES, SIDE, strict=True):
        leg = {
            "UpLeg": (0.085, -0.05, 0),
            "Leg": (0, -0.43, 0),
            "Foot": (0, -0.42, 0),
            "Toe": (0, -0.04, 0.1),
        }
        arm = {
            "Shoulder": (0.05, 0.11, 0),
            "Arm": (0.13, 0, 0),
            "ForeArm": (0.28, 0, 0),
            "Hand": (0.26, 0, 0),
        }
        chain("Hips", side, sign, leg)
        chain("Chest", side, sign, arm)
        for finger, (knuckle, bone) in _FINGERS.items():
            chain(f"{side}Hand", f"{side}Hand{finger}", sign, {"1": knuckle, "2": bone, "3": bone})
    return joints


_SKELETON = _skeleton()
_NAMES = list(_SKELETON)


def standing(name: str = "", tracks: list[Track] | None = None) -> Animation:
    """The skeleton with `tracks`; with none, one key of the T-pose."""
    offsets = np.array([offset for _, offset in _SKELETON.values()])
    return Animation(
        name=name,
        node_parents=np.array([_NAMES.index(parent) if parent else -1 for parent, _ in _SKELETON.values()]),
        rest=Transforms(offsets, np.tile(rotations.IDENTITY, (len(_NAMES), 1)), np.ones_like(offsets)),
        tracks=tracks or [Track(0, "translation", np.zeros(1), offsets[:1])],
        joint_nodes=np.arange(len(_NAMES)),
        joint_names=_NAMES,
        end_site_parents=np.zeros(0, int),
        end_site_offsets=np.zeros((0, 3)),
    )


def perform(clip: DemoClip) -> Animation:
    """Two rounds of the clip's family, with its own tempo, timing and carriage. It loops without a jump."""
    random = np.random.default_rng(clip.id)
    duration = random.uniform(24, 28) - 5 * clip.vigour
    times = np.arange(round(duration * KEY_RATE) + 1) / KEY_RATE
    loop = 2 * np.pi * times[:, None] / times[-1]
    beat = 2 * loop + random.uniform(-0.5, 0.5) * np.sin(loop)
    size = 0.72 + 0.28 * clip.vigour
    posture = FAMILIES[clip.family](beat, size).towards(FAMILIES[clip.influence](beat, size), INFLUENCE)
    sway = 0.06 * np.sin(loop * random.integers(1, 4, 3) + random.uniform(0, 2 * np.pi, 3))

    hips, turns = _solve(posture, sway)
    tracks = [Track(_NAMES.index(joint), "rotation", times, rotations.unwrap(keys)) for joint, keys in turns.items()]
    return standing(clip.english, [Track(0, "translation", times, hips), *tracks])


def _solve(posture: Posture, sway: Floats) -> tuple[Floats, dict[str, Floats]]:
    """The hips' position and the moving joints' local rotations at every time."""

    def vectors(triple: Triple) -> Floats:
        """(left | right, time, xyz)"""
        return np.stack([np.broadcast_to(axis, (len(sway), 2)) for axis in triple], axis=-1).swapaxes(0, 1)

    about = rotations.from_rotation_vector
    facing = about(vectors((0, posture.turn, 0))[0])
    hips = vectors(posture.hips)[0] + _SKELETON["Hips"][1]
    bend = vectors(posture.bend)[0] + sway
    turns = {"Hips": facing, "Spine": about(bend * 0.55), "Chest": about(bend * 0.45)}
    turns |= {"Neck": about(bend * 0.15), "Head": about(sway - bend * 0.3)}
    for index, (side, sign) in enumerate(zip(_SIDES, SIDE, strict=True)):
        mirror = np.array([sign, 1, 1])
        ankle = vectors(posture.feet)[index] * mirror + (0, _ANKLE_HEIGHT, 0) - hips - _SKELETON[f"{side}UpLeg"][1]
        thigh, shin = _reach(ankle, f"{side}Leg", f"{side}Foot", mirror * (0.45, 0, 1), (0, 0, 1))
        wrist = vectors(posture.hands)[index] * mirror + sway * 0.2
        upper, lower = _reach(wrist, f"{side}ForeArm", f"{side}Hand", mirror * (0.6, -0.5, -0.8), (0, 0, -1))
        foot = rotations.to_matrix(about(np.array([0, sign * 0.35, 0])))
        in_parent = {
            "UpLeg": thigh,
            "Leg": thigh.mT @ shin,
            "Foot": shin.mT @ foot,
            "Arm": upper,
            "ForeArm": upper.mT @ lower,
        }
        turns |= {side + joint: rotations.from_matrix(matrix) for joint, matrix in in_parent.items()}
        turns[f"{side}Hand"] = about(vectors((0, 0, posture.wrists))[index] * sign)
        curl = about(vectors((0, 0, posture.curl))[index] * -sign)
        turns |= {f"{side}Hand{finger}{bone}": curl for finger in list(_FINGERS)[1:] for bone in "123"}
    return (rotations.to_matrix(facing) @ hips[..., None])[..., 0], turns


def _reach(target: Floats, middle: str, end: str, bulge: Floats, rest_bulge: Triple) -> tuple[Floats, Floats]:
    """The rotations of a limb's two bones that put its end at `target`, with the middle joint towards `bulge`."""
    first, second = _SKELETON[middle][1], _SKELETON[end][1]
    a, b = length(first), length(second)
    distance, direction = length(target).clip(0.1, 0.995 * (a + b))[:, None], unit(target)
    outward = unit(bulge - direction * dot(direction, bulge)[:, None])
    along = (a * a - b * b + distance**2) / (2 * distance)
    joint = direction * along + outward * np.sqrt(a * a - along**2)
    hinge = np.cross(direction, outward)

    def frame(bone: Floats, axis: Floats) -> Floats:
        return np.stack([unit(bone), unit(axis), unit(np.cross(bone, axis))], axis=-1)

    rest = frame(first, np.cross(first, rest_bulge)).T
    return frame(joint, hinge) @ rest, frame(direction * distance - joint, hinge) @ rest
